#pragma once

#include "libgame/folders.h"
#include "libmap/base/view_map.h"

namespace maplint {

/// What a setting's value names.
enum class SettingValue : std::uint8_t {
    next_map,
    model_list,
    sound_list,
    materials,
    sentences,
    player_models
};

struct KnownSetting {
    std::string_view name;
    SettingValue value;
    bool in_worldspawn_too = false;
    std::string_view top_folder; ///< A path starts at the map's folder in this one, or else at the root.
};

/// How the game reads a setting's value.
enum class SettingType : std::uint8_t { text, whole_number, no_value };

/// What a map's cfg may hold.
struct CfgTable {
    /// By name in lower case. The classes of equipment are among them. The game may have further settings.
    ViewMap<SettingType> types;
    std::vector<KnownSetting> known; ///< The settings that name a map or a file.
    Names default_weapons;           ///< Players get these only while the map's cfg has no command at all.
    std::string_view skill_prefix;

    bool is_skill_setting(std::string_view name) const { return istarts_with(name, skill_prefix); }
};

} // namespace maplint
