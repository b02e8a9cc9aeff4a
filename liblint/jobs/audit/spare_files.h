#pragma once

#include "liblint/analysis/release/server_facts.h"
#include "liblint/jobs/audit/files_in_use.h"

namespace maplint {

/// A file that nothing is known to need.
struct SpareFile {
    const File* file = nullptr;
    std::string doubt; ///< Why it may be needed all the same. Empty when it surely is not.
};

/// `in_use` has the server's maps. It gains the rest: plugins, settings, and whatever a kept file needs.
std::vector<SpareFile> find_spare_files(const Surroundings& around, const ServerFacts& server,
                                        FilesInUse& in_use);

} // namespace maplint
