#pragma once

#include "liblint/findings/reporter.h"

// Rules that other families than their own come upon. Such a family names them in `also_reports`.
namespace maplint {

extern const Rule check_incomplete;
extern const Rule file_case;
extern const Rule master_invalid;
extern const Rule syntax;

void report_damaged_tree(std::string_view reason, Reporter& report);

} // namespace maplint
