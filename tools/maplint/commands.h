#pragma once

#include "tools/maplint/session.h"

namespace maplint {

Status run_check(Session& session);
Status run_sync(Session& session);
Status sync_jobs(Session& session, std::vector<MapTask> all, std::size_t changed_before = 0);
Status run_deps(Session& session);
Status run_pack(Session& session);
Status run_audit(Session& session);
Status run_report(Session& session);
Status run_trace(Session& session);
Status run_fgd(Session& session);
Status run_init(Session& session);
Status run_explain(Session& session);
Status run_stock(Session& session);

/// One run of the program. It holds all that the run has read, so that main can end without freeing that.
class Program {
public:
    Program(Console& console, std::vector<fs::path> usual_game_folders)
        : console_(console), usual_game_folders_(std::move(usual_game_folders)) {}

    /// Runs a command line, given without the program's name, and returns the exit status. All output has
    /// been written by then.
    int run(std::vector<std::string> arguments);

private:
    Status dispatch(std::vector<std::string> arguments);

    Console& console_;
    std::vector<fs::path> usual_game_folders_;
    Arguments options_;
    std::optional<Session> session_;
};

} // namespace maplint
