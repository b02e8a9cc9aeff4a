#include "libmap/content/folder_content.h"

#include <algorithm>

namespace maplint {

std::vector<FolderEntry> FolderContent::list(std::string_view folder) const {
    std::vector<FolderEntry> entries;
    std::error_code failure;
    const fs::path path = folder_.empty() && folder.empty() ? "." : folder_ / to_path(folder);
    for (fs::directory_iterator it(path, failure), end; it != end; it.increment(failure)) {
        std::error_code ignored;
        FolderEntry entry{to_utf8(*--it->path().end()), it->is_directory(ignored)};
        if ((bounds_ || entry.is_folder) && is_link(*it)) {
            entry.leads_out = leads_out(it->path());
            entry.target = entry.is_folder ? identity_of(it->path()) : std::nullopt;
            entry.loops = entry.target && is_on_the_way(*entry.target, folder);
        }
        // What cannot even be looked at is listed as a file, which then cannot be read.
        if (entry.is_folder || entry.leads_out || it->is_regular_file(ignored) ||
            ignored == std::errc::permission_denied) {
            entries.push_back(std::move(entry));
        }
    }
    if (failure && failure != std::errc::no_such_file_or_directory && failure != std::errc::not_a_directory) {
        throw FileError(to_utf8(path), "cannot be read: " + failure.message());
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
