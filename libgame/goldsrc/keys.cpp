#include "libgame/goldsrc/tables.h"

namespace maplint {
namespace {

/// The game ignores a model or sound in any other key.
KeyTable<FileKey> half_life_file_keys() {
    return {
        {"monster_generic monster_furniture cycler cycler_weapon cycler_sprite cycler_wreckage env_sprite "
         "env_glow "
         "env_spritetrain item_generic hostage_entity",
         "model", FileKey::model},
        {"func_breakable func_pushable", "gibmodel", FileKey::model},
        {"env_shooter", "shootmodel", FileKey::model},
        {"env_beam env_lightning env_laser", "texture", FileKey::model},
        {"env_laser", "EndSprite", FileKey::model},
        {"func_tank func_tanklaser func_tankrocket func_tankmortar", "spritesmoke spriteflash",
         FileKey::model},
        {"ambient_generic func_rotating", "message", FileKey::sound},
        {"env_message", "messagesound", FileKey::sound},
        {"func_tank func_tanklaser func_tankrocket func_tankmortar", "rotatesound", FileKey::sound},
        {"worldspawn", "skyname", FileKey::sky},
        {"monster_*", "UseSentence UnUseSentence", FileKey::sentence},
        {"scripted_sentence", "sentence", FileKey::sentence},

        {"*", "targetname target killtarget master globalname", FileKey::none},
        {"trigger_once trigger_multiple worldspawn env_message path_corner path_track", "message",
         FileKey::none},
        {"infodecal", "texture", FileKey::none},
    };
}

KeyTable<LinkKey> half_life_link_keys() {
    using namespace link_meanings;
    return {
        {"*", "target", fires},
        {"*", "killtarget", {LinkKind::kills}},
        {"*", "master", refers},

        {"light light_* info_sunlight worldspawn", "target", {.is_link = false}},
        {"trigger_changetarget trigger_setorigin trigger_camera env_render func_tankcontrols "
         "func_traincontrols "
         "func_vehiclecontrols info_intermission",
         "target", refers},
        {"game_counter_set game_team_set", "target", hands_on},
        {"trigger_teleport", "target", {LinkKind::refers, LinkImportance::essential, true}},
        {"monster_* info_bigmomma", "target", leads_to},
        {"path_corner path_track", "target", next_stop},
        {"func_train func_tracktrain func_vehicle env_spritetrain func_guntarget",
         "target",
         {LinkKind::path, LinkImportance::essential}},

        {"monster_* monstermaker cycler_weapon", "TriggerTarget", fires},
        {"monster_bigmomma", "netname", leads_to},
        {"path_corner path_track func_guntarget", "message", fires},
        {"path_track func_door func_door_rotating func_water", "netname", fires},
        {"path_track", "altpath", leads_to},
        {"func_trackchange func_trackautochange", "train toptrack bottomtrack", needs},
        {"env_beam", "LightningStart LightningEnd", needs},
        {"env_laser", "LaserTarget", needs},
        {"func_tanklaser", "laserentity", needs},
        {"func_mortar_field", "m_iszXController m_iszYController", refers},
        {"func_rot_button", "changetarget", hands_on},
        {"trigger_changelevel", "changetarget landmark", {.is_link = false}},
        {"game_zone_player", "intarget outtarget", fires},
        {"game_zone_player", "incount outcount", hands_on},
        {"scripted_sequence aiscripted_sequence", "m_iszEntity", needs},
        {"scripted_sentence", "entity", needs},
        {"trigger_camera", "moveto", leads_to},
        {"trigger_changetarget", "m_iszNewTarget", hands_on},
        {"trigger_setorigin", "copypointer", needs},
        {"trigger_random*",
         "target1 target2 target3 target4 target5 target6 target7 target8 target9 target10 target11 target12 "
         "target13 target14 target15 target16",
         fires},
        {"info_bigmomma", "reachtarget", fires},
    };
}

} // namespace

KeyTables goldsrc_keys() {
    return {.links = half_life_link_keys(),
            .files = half_life_file_keys(),
            .universal = word_set("angle compiler convertto light_origin mapversion style wad"),
            .class_names = word_set("m_iszEntity entity LightningStart LightningEnd"),
            .common = word_set("delay killtarget lip master sounds triggerstate"),
            .own_names = {
                {"monster_nihilanth", "n_dead n_draw* n_leaving*"},
                {"monster_nihilanth", "n_ending n_teleport*", true},
                {"monster_geneworm",
                 "GeneWormDead GeneWormWallHit GeneWormLeftSlash GeneWormRightSlash GeneWormCenterSlash"},
                {"monster_geneworm", "GeneWormTeleport", true}}};
}

} // namespace maplint
