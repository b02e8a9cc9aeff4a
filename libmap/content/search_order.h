#pragma once

#include "libmap/content/root.h"
#include "libmap/content/stock_list.h"

namespace maplint {

enum class FileStatus : std::uint8_t {
    found,   ///< Custom content, on disk.
    stock,   ///< Ships with the game.
    missing, ///< Neither.
    unknown, ///< Behind an access fault; or not on disk, and nothing says what is stock.
};

std::string_view name_of(FileStatus status);

struct Located {
    FileStatus status = FileStatus::unknown;
    const File* file = nullptr; ///< Set for what is found, and for a stock file that is on disk.
    const AccessFault* access_fault = nullptr;

    bool present() const { return status == FileStatus::found || status == FileStatus::stock; }
};

/// Where one map's files are looked for, and what counts as stock.
struct SearchOrder {
    std::vector<const Root*> roots; ///< The first hit wins.
    const Root* own = nullptr;      ///< Where the map's new side files go.
    /// No content root is known: `own` is the map's folder, and what is absent may be in the game's.
    bool stand_in = false;
    /// Only stock files are taken from the roots other than `own` and `released`.
    bool fresh_server = false;
    /// Those of the roots that hold what a server has already, as under a patch.
    std::vector<const Root*> released;
    const StockList* stock_list = nullptr;
    std::vector<const StringSet*> packed_files; ///< What the game's .pak files hold, which is stock.
    bool has_unread_pak = false;
    std::vector<const Root*> game_roots; ///< Without a list, what they hold is stock.

    friend bool operator==(const SearchOrder&, const SearchOrder&) = default;

    bool knows_stock() const { return stock_list != nullptr || !game_roots.empty(); }
    bool is_game_root(const Root* root) const;
    bool is_released(const Root* root) const;
    bool may_use_all(const Root* root) const { return !fresh_server || root == own || is_released(root); }
    bool may_use(const Root* root, std::string_view path) const;
    Located locate(std::string_view path) const { return locate(path, lower(path)); }
    Located locate(std::string_view path, std::string_view lower_path) const;

    /// The paths of the files in a folder, on disk or stock.
    std::vector<std::string_view> paths_in(std::string_view folder) const;
};

} // namespace maplint
