#pragma once

#include "liblint/jobs/pack/pack.h"
#include "liblint/jobs/sync/prepare.h"
#include "liblint/output/console.h"

#include <string_view>

namespace maplint {

/// What the command line says. Each command reads its own part.
struct Arguments : Request {
    std::string format = "text";
    std::string output;
    std::string pointfile;
    bool verbose = false;
    bool strict = false;
    SyncOptions sync;
    PackOptions pack;
    bool syncs_first = false;
    bool all = false;
    bool markdown = false;
    std::string name; ///< The entity to trace or fire, or the rule to explain.
    double seconds = 30;
    std::vector<std::string> classes;
    std::string editor = "hammer";
    std::string from_script;
};

/// The exit statuses, from best to worst.
enum class Status : std::uint8_t { success, problems, unusable };

/// One call of a command.
class Invocation {
    ReadWatch output_watch_; ///< It comes first, since the session reads files as it starts.

public:
    Invocation(const Arguments& given, Console& out);

    Status status_of(const Outcome& outcome) const;
    /// Without -o, the output is named after the first map, and lies in the working folder. Throws when a
    /// file is there already, unless `may_replace` takes its first bytes.
    void name_output(std::string_view extension, bool (*may_replace)(std::string_view start) = nullptr);
    /// To the output file, or else to stdout.
    void deliver(std::string_view text) const;
    /// Throws when the file that -o names is one that this run has read.
    void protect_inputs() const;

    const Arguments& arguments;
    Console& console;
    Session session;
    std::string output = arguments.output;
};

/// A line on stderr.
void log_step(std::string_view text);

} // namespace maplint
