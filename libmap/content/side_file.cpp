#include "libmap/content/side_file.h"

#include "libmap/base/text.h"

#include <fmt/core.h>

namespace maplint {

SideFile::SideFile(std::shared_ptr<const Source> text) : source(std::move(text)) {
    if (const auto encoding = foreign_encoding(source->text())) {
        readable = false;
        diagnostics.push_back({Severity::warning,
                               {source.get(), 0},
                               fmt::format("this file is saved as {}, which the game cannot read", *encoding),
                               "save it as plain text: ANSI, or UTF-8 without a byte order mark"});
    }
}

void SideFile::warn(std::string_view part, std::string message, std::string help) {
    // A file of another kind altogether would give one for every line.
    constexpr std::size_t enough = 10;
    if (diagnostics.size() < enough) {
        diagnostics.push_back(
            {Severity::warning, source->location_of(part), std::move(message), std::move(help)});
    }
}

void SideFile::warn_of_mark_and_line_endings(std::string_view first_entry) {
    const std::string_view all = text();
    if (bom_size(all) != 0 && !first_entry.empty() &&
        source->position(source->location_of(first_entry).offset).line == 1) {
        warn(first_entry,
             "a UTF-8 byte order mark stands before this line, so maybe the game does not recognise it",
             "save the file as UTF-8 without a byte order mark, or start it with a blank line");
    }
    if (contains(trim(all), "\r") && !contains(all, "\n")) {
        warn(all, "the lines of this file end with a lone CR, so the game reads them as one",
             "save it with Windows (CRLF) or Unix (LF) line endings");
    }
}

} // namespace maplint
