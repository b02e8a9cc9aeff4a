#pragma once

#include "libscript/compiler/compile.h"

namespace maplint::script {

/// Wrong code on which AngelScript crashes before it says anything.
std::vector<CompilerMessage> find_fatal_slips(const Module& module);

} // namespace maplint::script
