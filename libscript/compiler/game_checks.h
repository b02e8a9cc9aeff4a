#pragma once

#include "libscript/module.h"

namespace maplint::script {

/// What the game refuses once a module has compiled, by the reconstruction of its code.
std::vector<Diagnostic> find_refused_declarations(const Module& module);

} // namespace maplint::script
