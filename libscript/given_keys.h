#pragma once

#include "libscript/effects.h"
#include "libscript/string_values.h"

namespace maplint::script {

/// The keys that a module puts in dictionaries for CreateEntity, or sets on entities one by one.
std::vector<GivenKey> find_given_keys(const Symbols& symbols, StringEvaluator& evaluator);

} // namespace maplint::script
