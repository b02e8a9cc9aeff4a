#pragma once

#include "liblint/finding.h"
#include "liblint/output/console.h"

namespace maplint {

struct CheckedMap {
    std::string path;
    std::size_t entities = 0;
};

/// What one run of `check` found.
struct Outcome {
    std::vector<CheckedMap> maps;
    std::vector<Finding> findings;
    std::vector<std::string> failures; ///< One for each input that could not be read.

    std::size_t count(Severity severity) const;
};

void write_text(const Outcome& outcome, Console& console);
void write_json(const Outcome& outcome, Console& console);
void write_sarif(const Outcome& outcome, Console& console);
void write_github(const Outcome& outcome, Console& console);

/// `trigger_fall_catch "catch" at 0 0 -128`
std::string describe(const EntityLabel& entity);
/// The message, with how many more places have the same fault.
std::string full_message(const Finding& finding);
/// The message, the entity and the help, for formats that have one field for all.
std::vector<std::string> message_lines(const Finding& finding);
/// "2 errors and 1 warning"
std::string tally(const std::vector<const Finding*>& findings);

} // namespace maplint
