#pragma once

#include "liblint/analysis/surroundings.h"
#include "libmap/content/map_cfg.h"

namespace maplint {

/// A script that the cfg or an entity loads.
struct EntryScript {
    Resolved target;
    SourceLocation location;
    const Entity* entity = nullptr;
};

/// A file of entities that a script adds to the map.
struct LoadedEntities {
    const File* file = nullptr;
    const Map* map = nullptr; ///< Null when the file is damaged.
};

struct MapScripts {
    std::vector<EntryScript> entries;   ///< In the order of the module's entries.
    std::vector<EntryScript> malformed; ///< Those that name no place in a root.
    std::vector<EntryScript> repeated;  ///< Those that name an earlier one again.
    const script::Module* module = nullptr;
    std::vector<LoadedEntities> loaded;

    /// Paths of scripts that do not exist.
    std::vector<std::string> missing;
    /// Paths of scripts that the game has or may have, and whose text is not known; or of such a cfg.
    std::vector<std::string> unread;
    bool only_stock_is_unread = true;
    /// The map may have entities that were not read.
    bool loads_unknown_entities = false;

    const script::Effects& effects() const { return module->effects(); }
    bool all_read() const { return missing.empty() && unread.empty() && malformed.empty(); }
    std::vector<std::string> entry_paths() const;
};

MapScripts find_scripts(const MapSite& site, const Map& map, const MapCfg* cfg, const Obstacle* cfg_obstacle);

/// The file that a map_script or m_iszScriptFile value names.
Resolved resolve_script(const SearchOrder& search, std::string_view value);

/// The path of a file that a script uses, for this map.
std::string value_for_map(const script::FileUse& use, std::string_view map_name);

} // namespace maplint
