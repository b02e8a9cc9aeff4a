#pragma once

#include "tools/maplint/session.h"

namespace maplint {

Status run_check(Session& session);
Status run_sync(Session& session);
Status run_deps(Session& session);
Status run_pack(Session& session);
Status run_report(Session& session);
Status run_trace(Session& session);
Status run_fgd(Session& session);
Status run_init(Session& session);
Status run_explain(Session& session);
Status run_stock(Session& session);

/// What the program knows of the process and the machine.
struct Host {
    std::vector<fs::path> usual_game_folders;
    bool exits_afterwards = false; ///< So nothing need be freed, which on a whole server takes a while.
};

/// Runs a command line, given without the program's name, and returns the exit status.
int run_program(std::vector<std::string> arguments, Console& console, const Host& host);

} // namespace maplint
