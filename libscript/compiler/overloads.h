#pragma once

#include "libscript/compiler/remarks.h"

namespace maplint::script {

/// What the game's compiler does with a call that fits several functions equally well for ours.
enum class Tie : std::uint8_t { stays, broken, unknown };

/// Makes the call fit nothing, so that the compiler lists all the functions of its name.
void ask_for_overloads(Section& section, const Remark& tie);

/// Where the game picks one of `overloads`, this casts the arguments so that ours picks it too.
Tie break_tie(Section& section, const Remark& tie, std::span<const std::string> overloads);

} // namespace maplint::script
