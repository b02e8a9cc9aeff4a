#pragma once

#include "libmap/base/once_cache.h"
#include "libmap/base/text.h"
#include "libmap/base/view_map.h"
#include "libmap/content/content.h"

#include <deque>
#include <filesystem>

namespace maplint {

class Root;

/// A file of a root. There is one of these for each file, so its address identifies it.
struct File {
    const Root* root = nullptr;
    std::string path;           ///< From the root, as spelt there.
    const File* twin = nullptr; ///< Another file whose path differs only by case.

    std::unique_ptr<FileReader> open() const;
    std::string display() const;
};

/// A content folder as the game sees it: case is ignored on every system. Each folder is listed once, when
/// it is first looked in. Safe to share between threads.
class Root {
public:
    /// `folder` is where the content lies on disk, if it does.
    explicit Root(std::unique_ptr<Content> content, std::optional<std::filesystem::path> folder = {})
        : content_(std::move(content)), folder_(std::move(folder)) {}

    const Content& content() const { return *content_; }
    const std::optional<std::filesystem::path>& folder() const { return folder_; }

    /// The file spelt exactly so, else one that differs by case.
    const File* find(std::string_view path) const { return find(path, lower(path)); }
    const File* find(std::string_view path, std::string_view lower_path) const;
    /// Whether the way to `path` is a link to somewhere outside this root.
    bool leads_out(std::string_view path) const;
    /// The folder's path as spelt here, ending with /.
    std::optional<std::string> find_folder(std::string_view folder) const;
    std::vector<const File*> files_in(std::string_view folder) const;
    std::vector<const File*> files_under(std::string_view folder) const;

private:
    struct Listing;
    /// All the folders whose paths differ only by case.
    struct Folder {
        std::vector<std::string> spellings;
        bool is_link = false;
        Once<Listing> listing;
    };
    struct Listing {
        std::deque<std::string> lower_names;
        std::deque<File> files;
        ViewMap<File*> file_by_name;
        ViewMap<std::unique_ptr<Folder>> folder_by_name;
        ViewSet links_out;
    };

    const Listing& listing_of(const Folder& folder) const;
    Listing list(const Folder& folder) const;
    /// Goes down `path` as far as its folders exist, and leaves the rest in it.
    const Folder& descend(std::string_view& lower_path) const;
    const Folder* folder_at(std::string_view folder) const;

    std::unique_ptr<Content> content_;
    std::optional<std::filesystem::path> folder_;
    Folder top_{.spellings = {""}};
};

} // namespace maplint
