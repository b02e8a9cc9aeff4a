#pragma once

#include "liblint/findings/rule.h"

namespace maplint {

const std::vector<RuleFamily>& rule_families();
/// What breaks play comes first.
const RuleList& all_rules();

} // namespace maplint
