#pragma once

#include "libmap/base/view_map.h"

#include <array>
#include <cstdint>
#include <string_view>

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

/// The settings that name a map or a file.
inline constexpr auto known_settings = std::to_array<KnownSetting>({

    {"nextmap", SettingValue::next_map},
    {"mp_survival_nextmap", SettingValue::next_map},

    {"globalmodellist", SettingValue::model_list, true, "models"},
    {"globalsoundlist", SettingValue::sound_list, true, "sound"},
    {"materials_file", SettingValue::materials, true, "sound"},
    {"sentence_file", SettingValue::sentences, true},
    {"forcepmodels", SettingValue::player_models, true},
});

/// Players get these only while the map's cfg has no command at all.
inline constexpr std::array default_weapons{"weapon_crowbar", "weapon_9mmhandgun"};

/// How the game reads a setting's value.
enum class SettingType : std::uint8_t { text, whole_number, no_value };

/// By name in lower case. The classes of equipment are among them. The game may have further settings.
const ViewMap<SettingType>& setting_types();

inline bool is_skill_setting(std::string_view name) {
    return istarts_with(name, "sk_");
}

} // namespace maplint
