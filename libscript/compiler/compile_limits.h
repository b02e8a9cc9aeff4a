#pragma once

#include "libscript/module.h"

namespace maplint::script {

/// Throws LimitError for a module on which the compiler would run out of stack or time. All its files were
/// read.
void enforce_compile_limits(const Module& module);

} // namespace maplint::script
