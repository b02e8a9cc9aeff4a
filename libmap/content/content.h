#pragma once

#include "libmap/base/system.h"

#include <algorithm>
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

/// What one folder holds, from an ordered map whose keys are the paths of all files.
template <class ByPath>
std::vector<FolderEntry> list_sorted_paths(const ByPath& files, const std::string& folder) {
    std::vector<FolderEntry> entries;
    for (auto it = files.lower_bound(folder); it != files.end() && it->first.starts_with(folder);) {
        const std::size_t slash = it->first.find('/', folder.size());
        const bool is_folder = slash != std::string::npos;
        entries.push_back({it->first.substr(folder.size(), slash - folder.size()), is_folder});
        // '0' follows '/', so this skips all that the folder holds.
        it = is_folder ? files.lower_bound(it->first.substr(0, slash) + '0') : std::next(it);
    }
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return entries;
}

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
