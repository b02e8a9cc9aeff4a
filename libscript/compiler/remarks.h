#pragma once

#include "libscript/compiler/engine.h"
#include "libscript/compiler/section.h"

#include <span>

namespace maplint::script {

/// An error or a warning of AngelScript, with its place in a script and the notes that belong to it.
struct Remark {
    bool is_error = true;
    std::optional<std::size_t> section; ///< None where it is about no script.
    std::uint32_t token = 0;
    SourceLocation location;
    std::string text;
    /// An error just before it that has no place, such as one inside a default argument or a template.
    std::string cause;
    std::vector<std::string> candidates; ///< The functions that a call could mean.

    /// The text between its first and last single quote, or else nothing.
    std::string_view quoted() const;
};

/// `sections` are as they were compiled.
std::vector<Remark> place_messages(std::span<const EngineMessage> messages,
                                   std::span<const Section> sections);

} // namespace maplint::script
