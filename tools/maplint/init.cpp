#include "libmap/base/staged_file.h"
#include "tools/maplint/commands.h"

namespace maplint {

Status run_init(Session& session) {
    const fs::path path(config_file_name);
    if (std::error_code failure; fs::exists(fs::symlink_status(path, failure))) {
        throw FileError(config_file_name, "it exists already, and was left as it is");
    }
    ContentPaths content_paths = session.options().content_paths;
    if (const std::optional<fs::path> game = session.workspace().find_game({}, content_paths)) {
        content_paths.game = game->empty() ? "." : to_utf8(*game);
    }
    session.tell_surroundings({});
    write_file(path, starter_config(content_paths));
    session.console().line("Wrote " + to_utf8(path));
    return Status::success;
}

} // namespace maplint
