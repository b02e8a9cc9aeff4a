#pragma once

#include "liblint/findings/rule.h"

namespace maplint {

std::string rule_list();
std::string rule_help(const Rule& rule);
/// The text of docs/rules.md.
std::string rules_markdown();

} // namespace maplint
