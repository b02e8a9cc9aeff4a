#pragma once

#include "liblint/reporter.h"
#include "libmap/content/root.h"

// Findings that one family comes upon, under a rule that another family owns.
namespace maplint {

void report_damaged_tree(std::string_view reason, Reporter& report);
void report_res_case(std::string_view entry, const File& file, SourceLocation location, Reporter& report);

} // namespace maplint
