#include "fgd/builtin.h"
#include "fgd/writer.h"
#include "libmap/base/disk.h"
#include "libmap/base/limits.h"
#include "libmap/base/staged_file.h"
#include "tools/maplint/commands.h"
#include "tools/maplint/setup_text.h"

namespace maplint {
namespace {

bool name_is_taken(const fs::path& path) {
    std::error_code failure;
    return fs::exists(fs::symlink_status(path, failure));
}

void write_settings(Invocation& call, const Clues& clues) {
    const std::string& named_game = call.arguments.content_paths.game_folder;
    const bool exists = name_is_taken(settings_file_name);
    const std::optional<std::string> completed =
        exists && !named_game.empty()
            ? with_game_folder(read_plain_text(*open_file(settings_file_name), limits::list_file)->text(),
                               named_game)
            : std::nullopt;
    if (exists && !completed) {
        call.session.fail(std::string(settings_file_name) + ": it exists already, and was left as it is");
        return;
    }
    ContentPaths content_paths = call.arguments.content_paths;
    // This reads all that the flags name, as every later run will.
    ContentStore& store = call.session.store();
    const Layout& layout = store.surroundings_of(find_layout("any.bsp", clues, store.disk())).layout;
    if (clues.game != &default_game()) {
        content_paths.mod = clues.game->name;
    }
    const std::optional<fs::path>& game = clues.game_folder;
    if (game) {
        content_paths.game_folder = game->empty() ? "." : to_utf8(*game);
    }
    write_file(settings_file_name, completed.value_or(starter_settings(content_paths)));
    call.console.line("Wrote " + std::string(settings_file_name));
    if (game) {
        call.console.line("The game is in " + to_utf8(absolute_path(*game)));
    } else {
        call.console.line("The game was not found. Run `maplint init --game FOLDER`", Style::warning);
    }
    if (layout.game->install.mixes_files && !layout.search.knows_stock()) {
        call.console.line(
            "For sync and pack, set `stock` in it to the list that `maplint stock` makes of a clean install",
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
    const Clues clues = call.session.clues_from({}, call.arguments.content_paths);
    write_settings(call, clues);
    for (const std::string& line :
         editor_lines(clues.game->has.scripts ? std::optional(write_catch_fgd(call)) : std::nullopt)) {
        call.console.line(line);
    }
    return Status::success;
}

} // namespace maplint
