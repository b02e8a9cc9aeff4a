#pragma once

#include <string_view>

// Each reason is known by its address, as a rule is. Its words are only ever shown.
namespace maplint {

/// Why the game may never load a file.
struct Doubt {
    std::string_view words;
    bool is_hardly_loaded = false; ///< So a fault in the file is only a note.
};

namespace doubts {
inline constexpr Doubt unplayed{"the map may never play the animation that names it"};
inline constexpr Doubt preview{"it is only the model's preview", true};
inline constexpr Doubt detail_image{"it is loaded only if the map shows that texture"};
inline constexpr Doubt small_screens{"it is for the smallest screens only", true};
inline constexpr Doubt no_original{"the file that it replaces does not exist either", true};
inline constexpr Doubt idle_original{"maybe the map does not load the file that it replaces"};
inline constexpr Doubt replaced{"a replacement list replaces it"};
inline constexpr Doubt odd_sentence{"the game may read this sentence in another way", true};
inline constexpr Doubt unspoken{"no entity names its sentence", true};
inline constexpr Doubt monster_voice{
    "no entity names its sentence, and only a monster that a script makes may say it", true};
inline constexpr Doubt spoken_unseen{
    "no entity names its sentence, though a monster or script of the map may say it", true};
inline constexpr Doubt sentence_mark{"with its ! the game may take it for a sentence"};
inline constexpr Doubt sky_bitmap{"the game may take the .bmp of that name"};
inline constexpr Doubt second_overview{"the overview has a .bmp too", true};
inline constexpr Doubt only_an_overview{"only the overview shows it"};
inline constexpr Doubt other_base{"the game may look for it from the content folder too"};
inline constexpr Doubt unknown_class{"what this class does with the key is not known"};
inline constexpr Doubt dropped_class{"the game removes the entity, whose class it does not know", true};
inline constexpr Doubt unknown_key{"maybe this class does not read the key", true};
inline constexpr Doubt repeated_key{"the key comes again, and the last one counts", true};
inline constexpr Doubt other_kind{"the key is for another kind of file", true};
inline constexpr Doubt no_extension{"the game may ignore a value without a known extension"};
inline constexpr Doubt weapon_alias{"the weapon may go by another name", true};
inline constexpr Doubt unused_weapon{"nothing gives players that weapon", true};
inline constexpr Doubt stored_name{"the game may take the other name of this sequence file", true};
inline constexpr Doubt loaded_entity{"maybe the script does not load this entity"};
inline constexpr Doubt created_entity{"maybe the script does not make this entity"};
inline constexpr Doubt conditional_line{"maybe the script does not run this line"};
inline constexpr Doubt only_a_string{"maybe the script does not load it", true};
inline constexpr Doubt only_a_match{"it only fits a path that the script builds"};
inline constexpr Doubt saved_here{"a fresh server starts without it"};
inline constexpr Doubt only_declared{"only maplint.toml says that the map loads it"};
inline constexpr Doubt earlier_wad{"an earlier WAD, which was not read, may have its textures"};
inline constexpr Doubt unseen_wad{"it may have none of the textures"};
inline constexpr Doubt idle_wad{"the .bsp holds all its textures, so the game opens no WAD", true};
inline constexpr Doubt other_game{"only another game needs it, and the game is a guess", true};
inline constexpr Doubt only_a_briefing{"players can do without it", true};
} // namespace doubts

/// What a file is needed as, where no key or setting names it.
struct Purpose {
    std::string_view words;
};

namespace purposes {
inline constexpr Purpose texture_file{"texture file"};
inline constexpr Purpose sequence_file{"sequence file"};
inline constexpr Purpose event_sound{"event sound"};
inline constexpr Purpose muzzle_flash{"muzzle flash"};
inline constexpr Purpose flash_sprite{"sprite"};
inline constexpr Purpose preview{"preview"};
inline constexpr Purpose detail_image{"detail image"};
inline constexpr Purpose hud_sprite{"HUD sprite"};
inline constexpr Purpose substitute{"substitute"};
inline constexpr Purpose word{"word"};
inline constexpr Purpose include{"#include"};
inline constexpr Purpose precache{"precache"};
inline constexpr Purpose weapon_hud{"weapon HUD file"};
inline constexpr Purpose entity_file{"entity file"};
inline constexpr Purpose entity_key{"entity key"};
inline constexpr Purpose data_file{"data file"};
inline constexpr Purpose string{"string"};
inline constexpr Purpose map{"the map"};
inline constexpr Purpose side_file{"the map's name"};
inline constexpr Purpose motd{"the map's message of the day"};
inline constexpr Purpose briefing{"the map's briefing"};
inline constexpr Purpose detail_list{"the map's detail textures"};
inline constexpr Purpose overview{"the map's overview"};
inline constexpr Purpose overview_image{"image"};
inline constexpr Purpose declared{"extra files in maplint.toml"};
} // namespace purposes

} // namespace maplint
