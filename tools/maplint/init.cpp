#include "fgd/builtin.h"
#include "fgd/writer.h"
#include "libmap/base/disk.h"
#include "libmap/base/limits.h"
#include "libmap/base/staged_file.h"
#include "tools/maplint/commands.h"
#include "tools/maplint/setup_text.h"

#include <fmt/core.h>

namespace maplint {
namespace {

bool name_is_taken(const fs::path& path) {
    std::error_code failure;
    return fs::exists(fs::symlink_status(path, failure));
}

/// What a later run would not use is refused now.
void refuse_unused_flags(const ContentPaths& flags, const Layout& layout) {
    if (!flags.stock.empty() && !layout.wrong_list.empty()) {
        throw UsageError(layout.wrong_list);
    }
    for (const std::string& root : flags.roots) {
        if (const std::string_view why = why_root_is_closed(to_path(root), {}, {}); !why.empty()) {
            throw UsageError(
                fmt::format("a {} in this folder cannot name the root {}, since {}; run this in the "
                            "folder of your sources",
                            settings_file_name, root, why));
        }
    }
}

std::string settings_text(ContentPaths flags, const Clues& clues) {
    const bool exists = name_is_taken(settings_file_name);
    if (clues.game != &default_game() && (!exists || !flags.game_folder.empty())) {
        flags.mod = clues.game->name;
    }
    if (clues.game_folder && (!exists || !flags.game_folder.empty())) {
        flags.game_folder = clues.game_folder->empty() ? "." : to_utf8(*clues.game_folder);
    }
    if (!exists) {
        return starter_settings(flags);
    }
    const auto old = read_plain_text(*open_file(settings_file_name), limits::list_file);
    std::string text = with_more_settings(old->text(), flags);
    if (text == old->text()) {
        throw FileError(std::string(settings_file_name), "it exists already, and was left as it is");
    }
    return text;
}

void write_settings(Invocation& call, const Clues& clues) {
    const ContentPaths& flags = call.arguments.content_paths;
    // This reads all that the flags name, as every later run will.
    ContentStore& store = call.session.store();
    const Layout& layout = store.surroundings_of(find_layout("any.bsp", clues, store.disk())).layout;
    refuse_unused_flags(flags, layout);
    try {
        write_file(settings_file_name, settings_text(flags, clues));
    } catch (const FileError& error) {
        call.session.fail(error.what());
        return;
    }
    call.console.line("Wrote " + std::string(settings_file_name));
    const std::optional<fs::path>& game = clues.game_folder;
    if (game) {
        call.console.line("The game is in " + to_utf8(absolute_path(*game)));
    } else {
        call.console.line("The game was not found. Run `maplint init --game FOLDER`", Style::warning);
    }
    if (layout.game->install.mixes_files && !layout.search.knows_stock()) {
        call.console.line("For sync and pack, list a clean install with `maplint stock`, and run `maplint "
                          "init --stock FILE`",
                          Style::warning);
    }
}

fs::path write_catch_fgd(Invocation& call) {
    fs::path path = "fall_catch.fgd";
    // One that is there may have been written for one editor, or with more classes.
    if (name_is_taken(path)) {
        call.console.line(to_utf8(path) + " exists already, and was left as it is");
    } else {
        write_file(path, fgd::write_fgd({&fgd::fall_catch::definition().definition, 1}, fgd::Editor::hammer));
        call.console.line("Wrote " + to_utf8(path));
    }
    return path;
}

} // namespace

Status run_init(Invocation& call) {
    const ContentPaths& paths = fs::is_regular_file(settings_file_name)
                                    ? call.session.settings_for({}).content_paths
                                    : call.arguments.content_paths;
    const Clues clues = call.session.clues_from({}, paths);
    write_settings(call, clues);
    for (const std::string& line :
         editor_lines(clues.game->has.scripts ? std::optional(write_catch_fgd(call)) : std::nullopt)) {
        call.console.line(line);
    }
    return Status::success;
}

} // namespace maplint
