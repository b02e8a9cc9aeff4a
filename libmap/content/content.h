#pragma once

#include "libmap/base/bytes.h"

#include <memory>
#include <string>
#include <vector>

namespace maplint {

struct FolderEntry {
    std::string name;
    bool is_folder = false;
    bool is_link = false;
    bool leads_out = false; ///< A link to somewhere outside the content, which is never followed.
};

/// A tree of files: a folder, an archive or memory. Paths use / and are spelt as list() gives them.
/// Safe to share between threads.
class Content {
public:
    Content() = default;
    Content(const Content&) = delete;
    Content& operator=(const Content&) = delete;
    virtual ~Content() = default;

    /// `folder` is empty for the top, and otherwise ends with /.
    virtual std::vector<FolderEntry> list(std::string_view folder) const = 0;
    /// Throws FileError.
    virtual std::unique_ptr<FileReader> open(std::string_view path) const = 0;
    /// What messages call the file.
    virtual std::string display(std::string_view path) const = 0;
};

} // namespace maplint
