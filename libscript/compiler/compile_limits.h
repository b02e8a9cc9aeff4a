#pragma once

#include "libscript/compiler/compile.h"

namespace maplint::script {

/// The limits that show in the text, so that nobody has to wait for the one on time. All the module's files
/// were read.
std::optional<CompileGap> find_passed_limit(const Module& module);

} // namespace maplint::script
