#include "liblint/analysis/needs/held_back.h"

#include "libgame/games.h"
#include "libmap/base/disk.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

bool is_declared(const MapSite& site, std::string_view path) {
    return std::ranges::any_of(site.extra_files, [path](const std::string& pattern) {
        return iequals(folder_of(pattern), folder_of(path)) && matches_wildcard(pattern, path);
    });
}

bool is_side_file_in_any_game(const MapSite& site, std::string_view path) {
    const std::string stem = "maps/" + site.name;
    return istarts_with(path, stem) && is_among(path.substr(stem.size()), side_files_of_any_game());
}

/// From the innermost root that has it.
std::optional<std::string> path_in_roots(const SearchOrder& search, const fs::path& real) {
    std::optional<std::string> shortest;
    for (const Root* root : search.roots) {
        const std::optional<fs::path>& folder = root->folder();
        const std::optional<fs::path> inner = folder ? path_under(real_path(*folder), real) : std::nullopt;
        if (inner && (!shortest || to_utf8(*inner).size() < shortest->size())) {
            shortest = to_utf8(*inner);
        }
    }
    return shortest;
}

/// A root may start in the middle of a server's folder, and so hide where its files lie.
bool lies_in_a_private_place(const Game& game, const fs::path& real) {
    const std::string path = to_utf8(real);
    for (const std::string_view folder : split(path, '/')) {
        const auto end = static_cast<std::size_t>(folder.data() - path.data()) + folder.size();
        if (end < path.size() && is_known_game(lower(base_of_content_folder(folder))) &&
            is_private_place(game, path.substr(end + 1))) {
            return true;
        }
    }
    return false;
}

/// A maplint.toml may have come with a stranger's map, so it opens only the folders for a map's files.
bool is_published_by_settings(const MapSite& site, std::string_view path, const File* file) {
    if (!is_declared(site, path) || !may_be_declared(site.game(), path)) {
        return false;
    }
    if (file == nullptr || !file->root->folder()) {
        return true;
    }
    const fs::path real = real_path(to_path(file->display()));
    const bool leads_elsewhere = file->is_linked && !iends_with(to_utf8(real), "/" + std::string(path));
    return !leads_elsewhere && std::ranges::count(site.layout().far_roots, file->root) == 0 &&
           !lies_in_a_private_place(site.game(), real);
}

/// An unpacked archive can bring a link such as sound/a.wav that leads to server.cfg.
const HoldReason* why_link_is_held_back(const MapSite& site, const File& file) {
    const fs::path real = real_path(to_path(file.display()));
    if (!iequals(extension_of(to_utf8(real)), extension_of(file.path))) {
        return &hold_reasons::linked;
    }
    const std::optional<std::string> target = path_in_roots(site.search(), real);
    if (!target) {
        // A mapper's own link leads to the same path in another content folder.
        const bool may_be_private =
            may_hold_settings(file.path) && !iends_with(to_utf8(real), "/" + file.path);
        return may_be_private && site.layout().only_settings_follow_links ? &hold_reasons::linked_out
                                                                          : nullptr;
    }
    const HoldReason* reason = why_not_content(site.game(), *target, site.name, Naming::by_key);
    if (reason == &hold_reasons::other_place) {
        // Mappers keep their work in folders of their own, and link to those.
        return may_hold_settings(*target) ? &hold_reasons::linked : nullptr;
    }
    // The maps of a campaign may share a cfg or a .res.
    const bool is_content =
        reason == nullptr || reason == &hold_reasons::not_its_own || reason == &hold_reasons::other_map;
    return is_content ? nullptr : &hold_reasons::linked;
}

} // namespace

const HoldReason* why_held_back(const MapSite& site, std::string_view path, const File* file, Naming naming) {
    const HoldReason* reason = why_not_content(site.game(), path, site.name, naming);
    if (reason == &hold_reasons::not_its_own && site.game_is_a_guess &&
        is_side_file_in_any_game(site, path)) {
        reason = nullptr;
    }
    if (reason == nullptr && file != nullptr && file->is_linked) {
        reason = why_link_is_held_back(site, *file);
    }
    return reason != nullptr && !is_published_by_settings(site, path, file) ? reason : nullptr;
}

bool may_be_read_as_a_list(const MapSite& site, const File& file, std::string_view path) {
    const bool is_in_an_archive = !file.root->folder();
    return is_in_an_archive || (is_misplaced_list(site.game(), path) && !file.is_linked) ||
           why_held_back(site, path, &file, Naming::by_key) == nullptr;
}

const HoldReason* why_entry_is_held_back(const MapSite& site, std::string_view path, const File* file,
                                         const NeededFile* needed) {
    if (needed != nullptr && needed->is_custom() && needed->naming != Naming::by_pattern) {
        return needed->held_back;
    }
    return why_held_back(site, path, file, Naming::by_name);
}

} // namespace maplint
