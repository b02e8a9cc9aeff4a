#pragma once

#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

namespace maplint {

constexpr std::string_view documented_catch_script = "scripts/maps/fall_catch.as";
/// Where `sync --install-script` writes ours.
constexpr std::string_view installed_catch_script = "scripts/maps/maplint/fall_catch.as";

/// Whether the file has the name of trigger_fall_catch's script, in whatever folder.
inline bool is_catch_script(std::string_view path) {
    return iequals(file_name_of(path), file_name_of(documented_catch_script));
}

} // namespace maplint
