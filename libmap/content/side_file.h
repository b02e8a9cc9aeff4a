#pragma once

#include "libmap/base/diagnostic.h"

#include <memory>
#include <vector>

namespace maplint {

/// What the small text files that the game reads have in common.
struct SideFile {
    std::shared_ptr<const Source> source;
    std::vector<Diagnostic> diagnostics;
    bool readable = true; ///< False when the game cannot read it as saved, and nothing was taken from it.

    /// Notes a way of saving that the game cannot read.
    explicit SideFile(std::shared_ptr<const Source> text);

    /// Empty when the file is not readable.
    std::string_view text() const { return readable ? source->text() : std::string_view{}; }
    void warn(std::string_view part, std::string message, std::string help);
    /// For the formats whose reader in the game neither skips a byte order mark nor ends a line at a lone CR.
    void warn_of_mark_and_line_endings(std::string_view first_entry);
};

} // namespace maplint
