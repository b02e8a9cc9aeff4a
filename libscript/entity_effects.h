#pragma once

#include "libscript/effects.h"
#include "libscript/values.h"

// The names of entities that a module computes. Those that it has as one literal are among its strings.
namespace maplint::script {

std::vector<ComputedText> find_given_names(const Symbols& symbols, StringEvaluator& evaluator);
/// Those that it fires or looks up.
std::vector<ComputedText> find_sought_names(const Symbols& symbols, StringEvaluator& evaluator);

/// The keys that a module puts in dictionaries for CreateEntity, or sets on entities one by one.
std::vector<GivenKey> find_given_keys(const Symbols& symbols, StringEvaluator& evaluator);

} // namespace maplint::script
