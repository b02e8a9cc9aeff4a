#pragma once

#include "tools/maplint/session.h"

namespace maplint {

Status run_check(Session& session);
Status run_sync(Session& session);
Status sync_jobs(Session& session, std::vector<Job> all);
Status run_deps(Session& session);
Status run_pack(Session& session);
Status run_audit(Session& session);
Status run_report(Session& session);
Status run_trace(Session& session);
Status run_fgd(Session& session);
Status run_init(Session& session);
Status run_explain(Session& session);
Status run_stock(Session& session);

/// Runs a command line, given without the program's name, and returns the exit status.
int run_program(std::vector<std::string> arguments, Console& console,
                const std::vector<fs::path>& usual_game_folders);

} // namespace maplint
