#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace maplint {

/// What a setting's value names.
enum class SettingValue : std::uint8_t {
    other,
    next_map,
    model_list,
    sound_list,
    materials,
    sentences,
    player_models
};

struct KnownSetting {
    std::string_view name;
    SettingValue value = SettingValue::other;
    bool in_worldspawn_too = false;
    std::string_view top_folder; ///< A path starts at the map's folder in this one, or else at the root.
};

/// Not all that a cfg may hold: the classes of equipment are settings too, and many others are not judged.
inline constexpr auto known_settings = std::to_array<KnownSetting>({
    {"map_script"},
    {"nextmap", SettingValue::next_map},
    {"mp_survival_nextmap", SettingValue::next_map},
    {"nomaptrans"},
    {"weaponmode_9mmhandgun"},
    {"weapon_9mmar"},
    {"ammo_9mmar"},
    {"ammo_argrenades"},
    {"globalmodellist", SettingValue::model_list, true, "models"},
    {"globalsoundlist", SettingValue::sound_list, true, "sound"},
    {"materials_file", SettingValue::materials, true, "sound"},
    {"sentence_file", SettingValue::sentences, true},
    {"forcepmodels", SettingValue::player_models, true},
});

} // namespace maplint
