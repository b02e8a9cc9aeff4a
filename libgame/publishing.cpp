#include "libgame/publishing.h"
#include "libmap/content/res_file.h"

namespace maplint {
namespace {

bool has_kind(std::string_view path, std::string_view kinds) {
    return std::ranges::any_of(words(kinds),
                               [path](std::string_view kind) { return iequals(extension_of(path), kind); });
}

bool is_maps_own(const Game& game, std::string_view path, std::string_view map_name) {
    const std::string stem = "maps/" + std::string(map_name);
    return iequals(path, "maps/graphs/" + std::string(map_name) + ".nod") ||
           std::ranges::any_of(game.published_side_files, [&](std::string_view suffix) {
               return iequals(path, stem + std::string(suffix));
           });
}

/// The reasons that hold whatever the file's kind is.
const HoldReason* why_never(const Game& game, std::string_view path) {
    if (path.starts_with('.') || contains(path, "/.")) {
        return &hold_reasons::hidden;
    }
    if (istarts_with(path, game.server.plugins) || istarts_with(path, game.server.addons) ||
        istarts_with(path, game.server.logs)) {
        return &hold_reasons::servers_own;
    }
    if (iends_with(path, game.folders.saved_state) ||
        (istarts_with(path, "scripts/") && contains(lower(path), "/store/"))) {
        return &hold_reasons::saved_state;
    }
    return folder_of(path).empty() && !is_map_content(game, path) ? &hold_reasons::servers_own : nullptr;
}

const PublishedFolder* published_folder_of(const Game& game, std::string_view path) {
    const auto place = std::ranges::find_if(game.published_folders, [path](const PublishedFolder& one) {
        return istarts_with(path, one.folder);
    });
    return place != game.published_folders.end() ? &*place : nullptr;
}

const HoldReason* why_not_in_maps(const Game& game, std::string_view path, std::string_view map_name,
                                  Naming naming) {
    // The maps of a campaign often share a list that lies beside them.
    if (is_maps_own(game, path, map_name) ||
        (naming == Naming::by_key && has_kind(path, "txt gmr gsr conf"))) {
        return nullptr;
    }
    return has_kind(path, "bsp res") ? &hold_reasons::other_map : &hold_reasons::not_its_own;
}

} // namespace

bool is_map_content(const Game& game, std::string_view path) {
    if (folder_of(path).empty()) {
        return iends_with(path, ".wad") && !is_among(path, game.server.spray_wads);
    }
    return !istarts_with(path, game.folders.script_store) && starts_with_any(path, game.server.map_content);
}

const HoldReason* why_not_content(const Game& game, std::string_view path, std::string_view map_name,
                                  Naming naming) {
    if (const HoldReason* reason = why_never(game, path); reason != nullptr || folder_of(path).empty()) {
        return reason;
    }
    const PublishedFolder* place = published_folder_of(game, path);
    if (place == nullptr) {
        return &hold_reasons::other_place;
    }
    if (kind_of(path) != AssetKind::other || is_picture(path) ||
        has_kind(path, naming == Naming::by_pattern ? place->matched_texts : place->named_texts)) {
        return nullptr;
    }
    return place->folder == "maps/" ? why_not_in_maps(game, path, map_name, naming)
                                    : &hold_reasons::other_kind;
}

bool may_be_declared(const Game& game, std::string_view path) {
    return !is_private_place(game, path) && (published_folder_of(game, path) != nullptr ||
                                             kind_of(path) != AssetKind::other || is_picture(path));
}

bool is_private_place(const Game& game, std::string_view path) {
    return why_never(game, path) != nullptr;
}

bool is_misplaced_list(const Game& game, std::string_view path) {
    const bool is_at_the_top = folder_of(path).empty() && !path.starts_with('.');
    return has_kind(path, "txt gmr gsr") && !iequals(file_name_of(path), game.server.admins) &&
           (is_at_the_top || why_never(game, path) == nullptr);
}

const Names& common_files() {
    static const Names names = words("halflife.wad xeno.wad pak0.pak");
    return names;
}

bool ends_like_a_common_file(std::string_view path) {
    return std::ranges::any_of(common_files(),
                               [path](std::string_view name) { return iends_with(path, name); });
}

std::optional<std::string_view> why_never_sent(const Game& game, std::string_view path) {
    if (const std::optional<std::string_view> reason = why_never_sent(path);
        reason || !game.has.strict_downloads) {
        return reason;
    }
    constexpr std::size_t dot_and_extension = 4;
    if (const std::size_t dot = path.find('.');
        dot == std::string_view::npos || path.size() - dot != dot_and_extension || contains(path, "~")) {
        return "a path must have one dot, three letters after it, and no ~";
    }
    if (has_kind(path, "ini log sys")) {
        return "files of this kind are for the server only";
    }
    if (ends_like_a_common_file(path)) {
        return "its name ends like that of a file that every player has";
    }
    return std::nullopt;
}

std::optional<std::string> as_res_entry(const Game& game, std::string_view path) {
    return why_never_sent(game, path) ? std::nullopt : as_res_entry(path);
}

bool may_hold_settings(std::string_view path) {
    return has_kind(path, "txt conf ini cfg json csv xml dat");
}

} // namespace maplint
