#pragma once

#include "libscript/compiler/compile.h"
#include "libscript/compiler/remarks.h"

namespace maplint::script {

/// Words the remarks for a reader: the first error and warning of each line, with what may help to fix them.
/// `names` are all that the module has.
std::vector<CompilerMessage> messages_from(std::span<const Remark> remarks, const Module& module,
                                           const ViewSet& names, const GameApi& api);

} // namespace maplint::script
