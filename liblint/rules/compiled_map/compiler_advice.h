#pragma once

#include <string_view>

// What to do about the messages of the compilers of the ZHLT family.
namespace maplint {

struct CompilerAdvice {
    std::string_view mark; ///< A part of the compiler's text, in lower case.
    std::string_view help;
    std::string_view effect; ///< For a warning: what players will see.
};

/// Null for a message that we know nothing of, and for a warning that players will not notice.
const CompilerAdvice* advice_on_error(std::string_view text);
const CompilerAdvice* advice_on_warning(std::string_view text);

} // namespace maplint
