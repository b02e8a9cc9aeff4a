#pragma once

#include "libmap/content/side_file.h"

#include <optional>

namespace maplint {

struct ResEntry {
    std::string_view path;
    std::string_view written; ///< With its quotes, if it has them.
    std::string_view line;    ///< From the first entry of its line to the last.

    /// The file that it means, with doubled slashes merged.
    std::string file() const;
    bool shares_line() const { return line.size() != written.size(); }
};

/// A map's .res: the files that a joining player downloads.
struct ResFile : SideFile {
    explicit ResFile(std::shared_ptr<const Source> text);

    std::vector<ResEntry> entries;
    std::size_t end = 0; ///< Where the game stops reading, which may be before the end of the file.
};

/// Why the game refuses to send a file of that name.
std::optional<std::string_view> why_never_sent(std::string_view path);

/// The path as one entry, in quotes where it needs them. None when no entry can hold it.
std::optional<std::string> as_res_entry(std::string_view path);

} // namespace maplint
