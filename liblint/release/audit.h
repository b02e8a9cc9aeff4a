#pragma once

#include "liblint/outcome.h"
#include "liblint/release/files_in_use.h"

namespace maplint {

struct AuditedMap {
    std::string path;
    std::string name;
    std::size_t errors = 0;
    std::size_t warnings = 0;
    std::string first_error;
    std::uint64_t download_bytes = 0;
    std::vector<std::string> listed_in; ///< mapcycle.txt, mapvote.cfg
};

struct MissingFile {
    std::string path;
    std::vector<std::size_t> maps; ///< Indexes in Audit::maps.
};

struct UnusedFile {
    const File* file = nullptr;
    std::uint64_t bytes = 0;
};

/// The state of a server.
struct Audit {
    std::vector<AuditedMap> maps;
    std::vector<MissingFile> missing; ///< What most maps need comes first.
    std::vector<UnusedFile> unused;   ///< The largest comes first.
    std::map<std::string, std::set<std::uint32_t>> blind_lines;
    /// Further reasons why a file that is called unused may be needed.
    std::vector<std::string> doubts;
    std::vector<Finding> findings; ///< Those about no one map.
};

/// `unreadable` has the maps that the outcome lacks.
Audit make_audit(const ServerFacts& server, const Outcome& outcome, const FilesInUse& in_use,
                 std::vector<AuditedMap> unreadable);

} // namespace maplint
