#include "libmap/content/folder_content.h"

#include <algorithm>

namespace maplint {

std::vector<FolderEntry> FolderContent::list(std::string_view folder) const {
    std::vector<FolderEntry> entries;
    const fs::path path = folder_ / to_path(folder);
    const std::vector<DiskEntry>& on_disk = listings_->of(path);
    entries.reserve(on_disk.size());
    for (const DiskEntry& found : on_disk) {
        FolderEntry entry{found.name, found.kind == DiskEntry::Kind::folder};
        if (found.is_link) {
            const fs::path link = path / to_path(entry.name);
            entry.is_link = true;
            entry.leads_out = leads_out(link);
            entry.target = entry.is_folder ? identity_of(link) : std::nullopt;
            entry.loops = entry.target && is_on_the_way(*entry.target, folder);
        }
        if (found.kind != DiskEntry::Kind::other || entry.leads_out) {
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

bool FolderContent::leads_out(const fs::path& link) const {
    if (!bounds_) {
        return false;
    }
    std::error_code ignored;
    const fs::path target = real_path(link.parent_path() / fs::read_symlink(link, ignored));
    return std::ranges::none_of(*bounds_, [&](const fs::path& folder) {
        const fs::path way = target.lexically_relative(folder);
        return !way.empty() && *way.begin() != "..";
    });
}

bool FolderContent::is_on_the_way(const FileIdentity& target, std::string_view folder) const {
    for (std::size_t size = 0; size <= folder.size(); ++size) {
        if ((size == 0 || folder[size - 1] == '/') &&
            identity_of(folder_ / to_path(folder.substr(0, size)) / ".") == target) {
            return true;
        }
    }
    return false;
}

std::unique_ptr<FileReader> FolderContent::open(std::string_view path) const {
    return open_file(folder_ / to_path(path));
}

std::string FolderContent::display(std::string_view path) const {
    const std::string start = to_utf8(folder_);
    return start + (start.empty() || start.ends_with('/') ? "" : "/") + std::string(path);
}

} // namespace maplint
