#pragma once

#include "libgame/publishing.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/analysis/not_checked.h"
#include "liblint/site/archive_listing.h"
#include "liblint/site/file_cache.h"
#include "liblint/site/layout.h"
#include "libmap/base/diagnostic.h"

#include <map>
#include <span>

// What the rules see that are about more than one map.
namespace maplint {

/// By path in the archive.
using PackList = std::map<std::string, const File*>;

/// By path in its root.
using HeldBackFiles = std::map<std::string, const HoldReason*>;

/// The little that is kept of a map once it has been checked.
struct MapSummary {
    std::string path;
    std::string name;
    std::size_t entities = 0;
    std::vector<NotChecked> not_checked;
    std::string game;

    // The rest is worked out only where a release or a server is judged.
    std::vector<std::string> next_maps; ///< In lower case. One is empty for an exit that names none.
    bool is_compiled = false;
    bool is_released = false;             ///< The map itself lies in the earlier release.
    PackList files;                       ///< What its release must hold.
    PackList downloads;                   ///< Those of them that players get.
    std::vector<std::string> absent;      ///< What it needs, and was not found.
    std::vector<std::string> unreachable; ///< What it may have to hold too, and lies behind an access fault.
    HeldBackFiles held_back;              ///< What it names, and is on disk, but is not published.
    std::vector<std::string> blind_lines; ///< Each line of a script whose files cannot be looked for.
};

/// A file that serves many maps and belongs to none, as an FGD does.
struct FileFacts {
    const Source* source = nullptr;
    std::vector<Diagnostic> diagnostics;
};

/// One archive.
struct ReleaseFacts {
    const ArchiveListing& listing;
    const Layout& layout;
    const FileCache& files;
    std::vector<const MapSummary*> maps;
    bool all_maps_were_read = true;
};

/// The maps of one archive, or those that are packed together.
struct CampaignFacts {
    std::vector<const MapSummary*> maps;
};

struct RunFacts {
    std::span<const MapSummary> maps;
};

/// Its files are the custom ones on disk that the map needs, and those that its .res lists by hand, as far as
/// they may be published.
MapSummary full_summary_of(const MapFacts& facts);

} // namespace maplint
