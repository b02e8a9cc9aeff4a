#pragma once

#include "libscript/string_folder.h"

// The names of entities that a module computes. Those that it has as one literal are among its strings.
namespace maplint::script {

std::vector<ComputedText> find_given_names(const Symbols& symbols, StringFolder& folder);
/// Those that it fires or looks up.
std::vector<ComputedText> find_sought_names(const Symbols& symbols, StringFolder& folder);

} // namespace maplint::script
