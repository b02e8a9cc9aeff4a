#pragma once

#include "liblint/jobs/sync/prepare.h"
#include "liblint/site/workspace.h"

namespace maplint {

/// What the command line says. Each command reads its own part.
struct Arguments {
    std::vector<std::string> paths;
    ContentPaths content_paths;
    std::string format = "text";
    std::string output;
    unsigned jobs = 0; ///< 0 for one on each core.
    bool verbose = false;

    bool strict = false;
    bool notes = false;
    std::vector<std::string> ignore;
    std::vector<std::string> select;
    std::string baseline;
    std::string write_baseline;

    std::string against;
    bool patch = false;

    SyncOptions sync;
    std::string old_name;
    bool only_check = false;
    bool force = false;
    bool packs = false;
    bool syncs_first = false;
    bool campaign = false;
    std::vector<std::string> added_files;
    bool all = false;
    bool markdown = false;

    std::string name; ///< The entity to trace, or the rule to explain.
    std::vector<std::string> classes;
    std::string editor = "hammer";
    std::string from_script;
};

/// The exit statuses, from best to worst.
enum class Status : std::uint8_t { success, problems, unusable };

/// A command line that cannot be carried out.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace maplint
