#include "liblint/site/resolve.h"

#include "libgame/publishing.h"
#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

#include <algorithm>

namespace maplint {
namespace {

/// The part of a path on the mapper's own disk that lies under the content folder.
std::string relative_part(const Game& game, std::string_view base, std::string_view value) {
    const std::string forward = replace_all(value, "\\", "/");
    const std::vector<std::string_view> parts = split(forward, '/');
    auto top = std::find_if(parts.rbegin(), parts.rend(), [&](std::string_view part) {
                   return is_among(part, game.install.content);
               }).base();
    top = std::find_if(top, parts.end(),
                       [&](std::string_view part) { return game.folders.is_top_folder(part); });
    if (top == parts.end()) {
        return {};
    }
    const std::string_view path =
        std::string_view(forward).substr(static_cast<std::size_t>(top->data() - forward.data()));
    return std::string(istarts_with(path, base) ? path.substr(base.size()) : path);
}

PathFault fault_of_name(const Game& game, std::string_view path) {
    if (game.has.strict_downloads && (contains(path, "~") || std::ranges::count(path, '.') > 1)) {
        return PathFault::never_sent;
    }
    if (game.has.strict_downloads && ends_like_a_common_file(path)) {
        return is_among(path, common_files()) ? PathFault::none : PathFault::like_stock;
    }
    PathFault fault = path.size() > game.limits.download_path_bytes ? PathFault::too_long : PathFault::none;
    for (const char c : path) {
        if (c == ' ' || c == ',') {
            return c == ' ' ? PathFault::space : PathFault::comma;
        }
        if (c < ' ' || c >= '\x7F' || c == '"') {
            fault = PathFault::odd_character;
        }
    }
    return fault;
}

void locate_at(Resolved& resolved, const SearchOrder& search, std::string path) {
    resolved.key = lower(path);
    resolved.located = search.locate(path, resolved.key);
    resolved.path = std::move(path);
}

void set_fault(Resolved& resolved, PathFault fault, std::string_view suggestion) {
    resolved.fault = fault;
    resolved.suggestion = suggestion;
}

void judge_backslashes(Resolved& resolved, const SearchOrder& search, std::string_view base, Writer writer) {
    set_fault(resolved, PathFault::backslash, replace_all(resolved.written, "\\", "/"));
    if (writer != Writer::compiled_entity) {
        return;
    }
    // Old maps put a throwaway character after each backslash.
    const std::string stored = after_entity_escapes(resolved.written);
    const std::optional<std::string> path = join_path(base, stored);
    if (path && (search.locate(*path).present() || contains(resolved.written, "\\!"))) {
        locate_at(resolved, search, *path);
        resolved.suggestion = replace_all(stored, "\\", "/");
    } else {
        resolved.fault = PathFault::swallowed_character;
    }
}

} // namespace

Resolved resolve(const Layout& layout, std::string_view base, std::string_view value, Writer writer) {
    const Game& game = *layout.game;
    const SearchOrder& search = layout.search;
    Resolved resolved{std::string(value)};
    if (is_absolute(value)) {
        set_fault(resolved, PathFault::absolute, relative_part(game, base, value));
        return resolved;
    }
    std::optional<std::string> path = join_path(base, value);
    if (!path || path->empty()) {
        set_fault(resolved, PathFault::leaves_root, relative_part(game, base, value));
        return resolved;
    }
    if (const std::string_view top = before(*path, "/");
        top.size() < path->size() && (is_among(top, game.install.content) || iequals(top, "valve"))) {
        path->erase(0, top.size() + 1);
        set_fault(resolved, PathFault::content_folder, relative_part(game, base, value));
    }
    locate_at(resolved, search, std::move(*path));
    const bool present = resolved.located.present();
    if (const std::string_view top = base.substr(0, base.find('/') + 1);
        !present && resolved.located.access_fault == nullptr && !top.empty() && istarts_with(value, top)) {
        set_fault(resolved, PathFault::doubled_base,
                  istarts_with(value, base) ? std::string(value.substr(base.size()))
                                            : "../" + std::string(value.substr(top.size())));
    } else if (writer != Writer::other_file && contains(value, "\\")) {
        judge_backslashes(resolved, search, base, game.has.may_keep_backslashes ? Writer::mapper : writer);
    } else if (writer != Writer::other_file && value.starts_with('/')) {
        set_fault(resolved, PathFault::leading_slash,
                  present ? value.substr(1) : relative_part(game, base, value));
    } else if (resolved.fault == PathFault::none && resolved.located.status != FileStatus::stock) {
        resolved.fault = fault_of_name(game, resolved.path);
    }
    return resolved;
}

Resolved resolve_script(const Layout& layout, std::string_view value) {
    const std::string file = std::string(value) + (value.ends_with(".as") ? "" : ".as");
    // The game takes a value that is already a path from the content folder as it stands.
    const bool from_root =
        istarts_with(value, "scripts/") && resolve(layout, "", file, Writer::other_file).located.present();
    return resolve(layout, from_root ? "" : layout.game->folders.scripts, file, Writer::other_file);
}

} // namespace maplint
