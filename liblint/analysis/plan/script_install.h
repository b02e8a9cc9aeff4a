#pragma once

#include "liblint/analysis/map_facts.h"

namespace maplint {

/// What `sync --install-script` does for one map.
struct ScriptInstall {
    enum class Copy : std::uint8_t {
        absent, ///< So it is written.
        ours,
        edited,  ///< It still registers the catch.
        useless, ///< It no longer does, or cannot be read. Nothing is changed.
    };
    Copy copy = Copy::absent;
    fs::path path;
    std::string cfg_text;
};

/// None for a map without a catch, and where a script that it loads registers the catch, or may do so.
std::optional<ScriptInstall> plan_install(const MapFacts& facts, const ScriptLibrary& library);

} // namespace maplint
