#pragma once

#include "liblint/findings/outcome.h"
#include "liblint/output/console.h"
#include "liblint/output/json.h"

namespace maplint {

/// One finding as `check` prints it. `other_maps` have it too.
std::string finding_text(const Finding& finding, std::size_t other_maps, const Console& console);
void write_text(const Outcome& outcome, Console& console);
void write_json(const Outcome& outcome, Console& console);
/// `top`, with the findings as its last field.
void write_json_with_findings(Json top, const std::vector<Finding>& findings, Console& console);
void write_sarif(const Outcome& outcome, Console& console);
void write_github(const Outcome& outcome, Console& console);

struct ShownFindings {
    std::vector<const Finding*> findings;
    std::vector<std::size_t> other_maps; ///< For each, how many more maps have it.
};

/// A fault in a script or list that many maps share comes once.
ShownFindings without_repeats(const std::vector<Finding>& findings);

/// `trigger_fall_catch "catch" at 0 0 -128`
std::string describe(const EntityLabel& entity);
/// The message, with how many more places have the same fault.
std::string full_message(const Finding& finding);
/// The message, the entity and the help, for formats that have one field for all.
std::vector<std::string> message_lines(const Finding& finding);
/// "Not checked: geometry (check the .bsp); 2 findings hidden by ...". Empty when a run has left nothing out.
std::string what_was_left_out(const Outcome& outcome);
void write_what_was_left_out(const Outcome& outcome, Console& console);
/// "2 errors and 1 warning"
std::string tally(const std::vector<const Finding*>& findings);
std::string tally(const std::vector<Finding>& findings);

} // namespace maplint
