#include "libmap/base/folder_listings.h"

#include "libmap/base/text.h"

#include <algorithm>

namespace maplint {

const std::vector<DiskEntry>& FolderListings::of(const fs::path& folder) const {
    // With its closing slash, so that maps and maps/ are one.
    return known_.get(to_utf8(folder / ""), [&folder] {
        std::vector<DiskEntry> entries = list_folder(folder.empty() ? "." : folder);
        std::ranges::sort(entries, {}, &DiskEntry::name);
        return entries;
    });
}

std::optional<fs::path> FolderListings::find(const fs::path& folder, std::string_view name) const {
    std::error_code failure;
    if (fs::path as_spelt = folder / to_path(name); fs::exists(as_spelt, failure)) {
        return as_spelt;
    }
    try {
        const std::vector<DiskEntry>& entries = of(folder);
        const auto found = std::ranges::find_if(
            entries, [name](const DiskEntry& entry) { return iequals(entry.name, name); });
        return found != entries.end() ? std::optional(folder / to_path(found->name)) : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace maplint
