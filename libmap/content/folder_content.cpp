#include "libmap/content/folder_content.h"

namespace maplint {

std::vector<FolderEntry> FolderContent::list(std::string_view folder) const {
    std::vector<FolderEntry> entries;
    std::error_code failure;
    for (fs::directory_iterator it(folder_ / to_path(folder) / ".", failure), end; it != end;
         it.increment(failure)) {
        std::error_code ignored;
        const bool is_link = it->is_symlink(ignored);
        const bool is_folder = it->is_directory(ignored);
        if (is_folder || it->is_regular_file(ignored)) {
            entries.push_back(
                {to_utf8(*--it->path().end()), is_folder, is_link, is_link && leads_out(it->path())});
        }
    }
    return entries;
}

bool FolderContent::leads_out(const fs::path& link) const {
    std::error_code failure;
    const fs::path way =
        fs::canonical(link, failure).lexically_relative(fs::canonical(folder_ / ".", failure));
    return way.empty() || *way.begin() == "..";
}

std::unique_ptr<FileReader> FolderContent::open(std::string_view path) const {
    return open_file(folder_ / to_path(path));
}

std::string FolderContent::display(std::string_view path) const {
    const std::string start = to_utf8(folder_);
    return start + (start.empty() || start.ends_with('/') ? "" : "/") + std::string(path);
}

} // namespace maplint
