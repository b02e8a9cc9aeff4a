#pragma once

#include "libscript/compiler/section.h"

#include <optional>
#include <span>

namespace maplint::script {

// The game has AngelScript 2.36.1, and Debian 2.35.1, which refuses three things that the game takes.

/// Whether the function whose head starts at that token returns on every path, once a switch counts too.
bool always_returns(const Tokens& tokens, std::uint32_t head);

/// The tokens of `condition ? first : second`.
struct Choice {
    std::uint32_t question = 0;
    std::uint32_t colon = 0;
    std::uint32_t end = 0;
};
std::optional<Choice> choice_at(const Tokens& tokens, std::uint32_t start);
/// Makes it `condition ? 0 : (first) - (second)`, which compiles only where both are numbers.
void rewrite_for_numbers(Section& section, const Choice& choice);

/// The shared interface that is declared around that token, if it was declared before in one of the files.
std::optional<Range> repeated_interface(std::span<const Section> sections, std::size_t section,
                                        std::uint32_t token);

} // namespace maplint::script
