#pragma once

#include "libscript/compiler/compile.h"
#include "libscript/compiler/section.h"

#include <span>

namespace maplint::script {

/// The game has AngelScript 2.36.1, and Debian 2.35.1. This rewrites what only the newer one can read: some
/// parameters of lambdas, a type named from an outer namespace, and a shared interface that is declared
/// twice. It gives the first place where ours cannot see a mistake that the game would find.
std::optional<CompileGap> rewrite_newer_syntax(std::span<Section> sections, const GameApi& api);

} // namespace maplint::script
