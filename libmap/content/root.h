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
    bool is_linked = false;     ///< It is a link, or a folder on the way to it is.

    std::unique_ptr<FileReader> open() const;
    std::string display() const;
};

/// What keeps a file from being looked for. A file behind one is neither there nor absent.
struct AccessFault {
    enum class Kind : std::uint8_t { link_out, unreadable };

    Kind kind = Kind::link_out;
    const Root* root = nullptr;
    std::string path;   ///< From the root. A folder's ends with /.
    std::string reason; ///< In the system's words, for what is unreadable.

    std::string display() const;
    bool is_folder() const { return path.empty() || path.ends_with('/'); }
    /// "sound is a link that leads out of the content folders", or "sound cannot be read: ...".
    std::string words() const;
};

struct Lookup {
    const File* file = nullptr;
    const AccessFault* access_fault = nullptr; ///< Only without a file.
};

/// All that lies under a folder, in the order of the paths.
struct Tree {
    std::vector<const File*> files;
    std::vector<const AccessFault*> access_faults;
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
    /// Whether its folder on disk has this name, in any case.
    bool is_named(std::string_view name) const;

    /// The file spelt exactly so, else one that differs by case.
    Lookup look_up(std::string_view path, std::string_view lower_path) const;
    Lookup look_up(std::string_view path) const { return look_up(path, lower(path)); }
    const File* find(std::string_view path) const { return look_up(path).file; }
    /// The folder's path as spelt here, ending with /.
    std::optional<std::string> find_folder(std::string_view folder) const;
    std::vector<const File*> files_in(std::string_view folder) const;
    /// Each folder that links lead to is entered once.
    Tree tree_under(std::string_view folder) const;

private:
    struct Listing;
    /// All the folders whose paths differ only by case.
    struct Folder {
        std::vector<std::string> spellings;
        bool loops = false;
        bool is_linked = false;
        std::optional<FileIdentity> link_target;
        Once<Listing> listing;
    };
    struct Listing {
        std::deque<std::string> lower_names;
        std::deque<File> files;
        ViewMap<File*> file_by_name;
        ViewMap<std::unique_ptr<Folder>> folder_by_name;
        /// An empty name stands for the folder itself.
        ViewMap<AccessFault> access_fault_by_name;
    };

    const Listing& listing_of(const Folder& folder) const;
    Listing list(const Folder& folder) const;
    /// Goes down `path` as far as its folders exist, and leaves the rest in it. Notes the first access fault.
    const Folder& descend(std::string_view& lower_path, const AccessFault*& access_fault) const;
    const Folder* folder_at(std::string_view folder) const;

    std::unique_ptr<Content> content_;
    std::optional<std::filesystem::path> folder_;
    Once<std::string> name_;
    Folder top_{.spellings = {""}};
};

} // namespace maplint
