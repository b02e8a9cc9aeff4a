#pragma once

#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

#include <array>

namespace maplint {

/// The global functions that the game calls. A module can have each only once.
inline constexpr std::array<std::string_view, 3> script_entry_points{"MapInit", "MapActivate", "MapStart"};

/// A value of a trigger_script's "m_iMode", and the parameters that its function must then have.
struct TriggerMode {
    int value;
    std::string_view name;
    std::string_view parameters;
};
inline constexpr std::array<TriggerMode, 2> trigger_modes{{
    {1, "Trigger", "CBaseEntity@ activator, CBaseEntity@ caller, USE_TYPE type, float value"},
    {2, "Think", "CBaseEntity@ script"},
}};

constexpr std::string_view documented_catch_script = "scripts/maps/fall_catch.as";
/// Where `sync --install-script` writes ours.
constexpr std::string_view installed_catch_script = "scripts/maps/maplint/fall_catch.as";

/// Whether the file has the name of trigger_fall_catch's script, in whatever folder.
inline bool is_catch_script(std::string_view path) {
    return iequals(file_name_of(path), file_name_of(documented_catch_script));
}

/// A word before a bracket that a script needs in order to register a class, and that does nothing else.
inline bool is_part_of_registering(std::string_view word) {
    return is_one_of(word, {"RegisterCustomEntity", "IsCustomEntity", "RegisterWeapon", "RegisterItem",
                            "PrecacheOther", "AlertMessage", "for", "while"});
}

} // namespace maplint
