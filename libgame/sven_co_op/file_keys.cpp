#include "libgame/sven_co_op/tables.h"

namespace maplint {

KeyTable<FileKey> sven_co_op_file_keys() {
    return {
        {"monster_* ammo_* item_* cycler cycler_weapon weaponbox world_items env_beverage "
         "trigger_changemodel env_sprite env_glow env_spritetrain cycler_sprite cycler_wreckage",
         "model", FileKey::model},
        {"weapon_* monster_satchel squadmaker world_items", "wpn_v_model wpn_w_model wpn_p_model",
         FileKey::model},
        {"squadmaker monster_handgrenade", "new_model", FileKey::model},
        {"func_breakable func_pushable func_door func_door_rotating momentary_door func_water", "gibmodel",
         FileKey::model},
        {"env_shooter", "shootmodel", FileKey::model},
        {"item_healthcharger item_recharge", "model_juice", FileKey::model},
        {"env_weather", "drop_model splash_model", FileKey::model},
        {"env_beam env_laser", "texture", FileKey::model},
        {"env_laser", "EndSprite", FileKey::model},
        {"env_funnel", "sprite", FileKey::model},
        {"func_tank func_tanklaser func_tankrocket func_tankmortar", "spritesmoke spriteflash",
         FileKey::model},
        {"trigger_camera", "cursor_sprite", FileKey::model},
        {"custom_precache", "model_1 model_2 model_3 model_4 model_5 model_6 model_7 model_8 model_9",
         FileKey::model},

        {"trigger_fall_catch", "sound", FileKey::sound},
        {"ambient_generic ambient_music func_rotating", "message", FileKey::sound},
        {"env_message", "messagesound", FileKey::sound},
        {"func_door func_door_rotating momentary_door func_water",
         "noise1 noise2 locked_sound_override unlocked_sound_override", FileKey::sound},
        {"func_button func_rot_button", "noise locked_sound_override unlocked_sound_override",
         FileKey::sound},
        {"momentary_rot_button", "noise", FileKey::sound},
        {"func_plat func_platrot func_train env_spritetrain", "noise noise1", FileKey::sound},
        {"func_tracktrain func_trackchange func_trackautochange", "noise noise1 noise2", FileKey::sound},
        {"func_healthcharger func_recharge", "CustomDeniedSound CustomStartSound CustomLoopSound",
         FileKey::sound},
        {"func_tank func_tanklaser func_tankrocket func_tankmortar", "rotatesound", FileKey::sound},
        {"trigger_track_goal", "m_iszSoundNoPath", FileKey::sound},
        {"custom_precache", "sound_1 sound_2 sound_3 sound_4 sound_5 sound_6 sound_7 sound_8 sound_9",
         FileKey::sound},

        {"item_inventory", "item_icon", FileKey::icon},
        {"*", "soundlist SoundList", FileKey::sound_list},
        {"worldspawn trigger_changesky", "skyname", FileKey::sky},
        {"custom_precache", "sky_1 sky_2 sky_3 sky_4 sky_5 sky_6 sky_7 sky_8 sky_9", FileKey::sky},
        {"weapon_* monster_satchel world_items", "CustomSpriteDir customspritedir", FileKey::hud_folder},
        {"weapon_custom", "sprite_directory", FileKey::custom_hud_folder},
        {"monster_* squadmaker", "UseSentence UnUseSentence", FileKey::sentence},
        {"scripted_sentence", "sentence", FileKey::sentence},

        // Names and prose, whatever they end in.
        {"*", "targetname target killtarget master globalname description displayname", FileKey::none},
        {"trigger_once trigger_multiple trigger_vote worldspawn env_message path_corner path_track",
         "message", FileKey::none},
        {"infodecal", "texture", FileKey::none},
    };
}

} // namespace maplint
