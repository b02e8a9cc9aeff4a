#pragma once

#include "libscript/lexer.h"

namespace maplint::script {

/// Whether the game's compiler finds that the function whose head starts at that token returns on every path.
/// Unlike ours, it looks into a switch. None when the statements are nested too deeply to follow.
std::optional<bool> always_returns(const Tokens& tokens, std::uint32_t head);

} // namespace maplint::script
