#pragma once

#include "liblint/findings/outcome.h"
#include "liblint/jobs/audit/files_in_use.h"
#include "liblint/jobs/session.h"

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
    std::string doubt; ///< Why it may be needed.
};

/// The state of a server.
struct Audit {
    std::vector<AuditedMap> maps;
    std::vector<MissingFile> missing; ///< What most maps need comes first.
    std::vector<UnusedFile> unused;   ///< Surely not needed. The largest comes first.
    std::vector<UnusedFile> doubtful; ///< The same order.
    std::map<std::string, std::set<std::uint32_t>> blind_lines;
    /// What the audit could not know.
    std::vector<std::string> doubts;
    std::vector<Finding> findings; ///< Those about no one map.
};

/// `unreadable` has the maps that the outcome lacks.
Audit make_audit(const Surroundings& around, const ServerFacts& server, const Outcome& outcome,
                 FilesInUse& in_use, std::vector<AuditedMap> unreadable);

/// Of the folder that the request names. None, with a failure, when it has no custom map. Throws FileError.
std::optional<std::pair<Audit, Outcome>> audit_server(Session& session);

} // namespace maplint
