#include "libmap/content/search_order.h"

#include "libmap/base/text.h"

#include <array>

namespace maplint {

std::string_view name_of(FileStatus status) {
    constexpr std::array<std::string_view, 4> names{"found", "stock", "missing", "unknown"};
    return names[static_cast<std::size_t>(status)];
}

bool SearchOrder::is_game_root(const Root* root) const {
    return std::ranges::find(game_roots, root) != game_roots.end();
}

bool SearchOrder::is_released(const Root* root) const {
    return std::ranges::find(released, root) != released.end();
}

bool SearchOrder::may_use(const Root* root, std::string_view path) const {
    if (may_use_all(root)) {
        return true;
    }
    return stock_list != nullptr ? stock_list->has_file(lower(path)) : is_game_root(root);
}

Located SearchOrder::locate(std::string_view path, std::string_view lower_path) const {
    const File* file = nullptr;
    const AccessFault* access_fault = nullptr;
    for (auto root = roots.begin(); root != roots.end() && file == nullptr; ++root) {
        const Lookup found = may_use(*root, path) ? (*root)->look_up(path, lower_path) : Lookup{};
        file = found.file;
        access_fault = access_fault != nullptr ? access_fault : found.access_fault;
    }
    const bool stock = stock_list != nullptr
                           ? stock_list->has_file(lower_path)
                           : file != nullptr && std::ranges::any_of(game_roots, [&](const Root* root) {
                                 return file->root == root || root->look_up(path, lower_path).file != nullptr;
                             });
    // What lies behind it would win over a file in a later root.
    if (access_fault != nullptr && !stock) {
        return {FileStatus::unknown, nullptr, access_fault};
    }
    if (stock || file != nullptr) {
        return {stock ? FileStatus::stock : FileStatus::found, file};
    }
    if (std::ranges::any_of(packed_files,
                            [lower_path](const StringSet* paths) { return paths->contains(lower_path); })) {
        return {FileStatus::stock};
    }
    return {knows_stock() && !stand_in && !has_unread_pak ? FileStatus::missing : FileStatus::unknown};
}

std::vector<std::string_view> SearchOrder::paths_in(std::string_view folder) const {
    std::vector<std::string_view> paths;
    if (stock_list != nullptr) {
        paths = stock_list->files_in(lower(folder));
    }
    for (const Root* root : roots) {
        for (const File* file : root->files_in(folder)) {
            paths.push_back(file->path);
        }
    }
    return paths;
}

} // namespace maplint
