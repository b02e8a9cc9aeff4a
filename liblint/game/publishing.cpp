#include "liblint/game/publishing.h"

#include "liblint/game/server_files.h"

namespace maplint {
namespace {

/// Models, sprites, sounds and pictures are content in each of these folders. The lists are extensions.
struct ContentFolder {
    std::string_view folder;
    std::string_view named_texts;
    std::string_view matched_texts; ///< Those that a pattern takes too.
};

constexpr std::string_view list_kinds = "txt gmr gsr conf";
constexpr std::string_view script_kinds = "as txt gmr gsr conf ent ini cfg json csv xml dat";

constexpr auto publishable_folders = std::to_array<ContentFolder>({
    {"sound/", list_kinds, "gsr"},
    {"models/", list_kinds, ""},
    {"sprites/", list_kinds, "txt"},
    {"gfx/", list_kinds, ""},
    {"events/", list_kinds, "txt"},
    {"overviews/", list_kinds, "txt"},
    {"media/", "", ""},
    {"maps/", "gmr gsr", ""},
    {scripts_folder, script_kinds, script_kinds},
});

constexpr std::array servers_folders{plugins_folder, addons_folder, logs_folder};

/// What follows a map's name in its own files.
constexpr std::array own_suffixes{".bsp", ".cfg",      ".res",        "_skl.cfg",
                                  ".txt", "_motd.txt", "_readme.txt", "_detail.txt"};

bool has_kind(std::string_view path, std::string_view kinds) {
    return std::ranges::any_of(words(kinds),
                               [path](std::string_view kind) { return iequals(extension_of(path), kind); });
}

bool is_maps_own(std::string_view path, std::string_view map_name) {
    const std::string stem = "maps/" + std::string(map_name);
    return iequals(path, "maps/graphs/" + std::string(map_name) + ".nod") ||
           std::ranges::any_of(own_suffixes,
                               [&](const char* suffix) { return iequals(path, stem + suffix); });
}

/// The reasons that hold whatever the file's kind is.
const HoldReason* why_never(std::string_view path) {
    if (path.starts_with('.') || contains(path, "/.")) {
        return &hold_reasons::hidden;
    }
    if (std::ranges::any_of(servers_folders,
                            [path](std::string_view folder) { return istarts_with(path, folder); })) {
        return &hold_reasons::servers_own;
    }
    if (iends_with(path, saved_state_suffix) ||
        (istarts_with(path, "scripts/") && contains(lower(path), "/store/"))) {
        return &hold_reasons::saved_state;
    }
    return folder_of(path).empty() && !is_map_content(path) ? &hold_reasons::servers_own : nullptr;
}

const HoldReason* why_not_in_maps(std::string_view path, std::string_view map_name, Naming naming) {
    // The maps of a campaign often share a list that lies beside them.
    if (is_maps_own(path, map_name) || (naming == Naming::by_key && has_kind(path, list_kinds))) {
        return nullptr;
    }
    return has_kind(path, "bsp res") ? &hold_reasons::other_map : &hold_reasons::not_its_own;
}

} // namespace

const HoldReason* why_not_content(std::string_view path, std::string_view map_name, Naming naming) {
    if (const HoldReason* reason = why_never(path); reason != nullptr || folder_of(path).empty()) {
        return reason;
    }
    const auto* place = std::ranges::find_if(
        publishable_folders, [path](const ContentFolder& one) { return istarts_with(path, one.folder); });
    if (place == publishable_folders.end()) {
        return &hold_reasons::other_place;
    }
    if (kind_of(path) != AssetKind::other || is_picture(path) ||
        has_kind(path, naming == Naming::by_pattern ? place->matched_texts : place->named_texts)) {
        return nullptr;
    }
    return place->folder == "maps/" ? why_not_in_maps(path, map_name, naming) : &hold_reasons::other_kind;
}

bool is_misplaced_list(std::string_view path) {
    const bool is_at_the_top = folder_of(path).empty() && !path.starts_with('.');
    return has_kind(path, "txt gmr gsr") && !iequals(file_name_of(path), admins_file) &&
           (is_at_the_top || why_never(path) == nullptr);
}

bool may_hold_settings(std::string_view path) {
    return has_kind(path, "txt conf ini cfg json csv xml dat");
}

} // namespace maplint
