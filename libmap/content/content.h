#pragma once

#include "libmap/base/system.h"

#include <memory>
#include <string>
#include <vector>

namespace maplint {

struct FolderEntry {
    std::string name;
    bool is_folder = false;
    bool leads_out = false;             ///< A link that may not be followed.
    bool loops = false;                 ///< A link to a folder on the way to itself.
    std::optional<FileIdentity> target; ///< Of a link to a folder.
    bool is_link = false;
};

/// A tree of files: a folder, an archive or memory. Paths use / and are spelt as list() gives them.
/// Safe to share between threads.
class Content {
public:
    Content() = default;
    Content(const Content&) = delete;
    Content& operator=(const Content&) = delete;
    virtual ~Content() = default;

    /// `folder` is empty for the top, and otherwise ends with /. The entries are in the order of their names.
    /// Throws FileError when it cannot be read.
    virtual std::vector<FolderEntry> list(std::string_view folder) const = 0;
    /// Throws FileError.
    virtual std::unique_ptr<FileReader> open(std::string_view path) const = 0;
    /// What messages call the file.
    virtual std::string display(std::string_view path) const = 0;
};

} // namespace maplint
