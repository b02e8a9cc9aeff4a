#pragma once

#include "liblint/site/map_site.h"
#include "liblint/site/resolve.h"
#include "liblint/site/script_library.h"
#include "libplay/map/script_reach.h"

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

struct MapScripts : ScriptReach {
    std::vector<EntryScript> entries;   ///< In the order of the module's entries.
    std::vector<EntryScript> malformed; ///< Those that name no place in a root.
    std::vector<EntryScript> repeated;  ///< Those that name an earlier one again.
    std::vector<LoadedEntities> loaded;

    /// Paths of scripts that do not exist.
    std::vector<std::string> missing;
    /// Paths of scripts that the game has or may have, and whose text is not known; or of such a cfg.
    std::vector<std::string> unread;
    bool only_stock_is_unread = true;

    bool all_read() const { return missing.empty() && unread.empty() && malformed.empty(); }
    std::vector<std::string> entry_paths() const;
    std::vector<const Map*> loaded_maps() const;
    /// The line that computes a class's name, and may make this one. With `or_blind`, also one with no
    /// constant part.
    std::optional<SourceLocation> computes_class(std::string_view classname, bool or_blind = true) const;
};

MapScripts find_scripts(const MapSite& site, const ScriptLibrary& library, const FileCache& files,
                        const Map& map, const MapCfg* cfg, const AccessFault* cfg_access_fault);

/// The path of a file that a script uses, for this map.
std::string value_for_map(const script::FileUse& use, std::string_view map_name);

/// Whether a file that a script opens may be the map's own. The server's files are not, nor is what scripts
/// have saved there.
bool may_be_own_data(const Game& game, std::string_view path);

} // namespace maplint
