#pragma once

#include "tools/maplint/invocation.h"

namespace maplint {

Status run_check(Invocation& call);
Status run_sync(Invocation& call);

Status run_deps(Invocation& call);
Status run_pack(Invocation& call);
Status run_audit(Invocation& call);
Status run_report(Invocation& call);
Status run_route(Invocation& call);
Status run_fire(Invocation& call);
Status run_trace(Invocation& call);
Status run_fgd(Invocation& call);
Status run_init(Invocation& call);
Status run_explain(Invocation& call);
Status run_stock(Invocation& call);

/// One run of the program. It holds all that the run has read, so that main can end without freeing that.
class Program {
public:
    Program(Console& console, std::vector<fs::path> usual_game_folders) : console_(console) {
        arguments_.usual_game_folders = std::move(usual_game_folders);
    }

    /// Runs a command line, given without the program's name, and returns the exit status. All output has
    /// been written by then.
    int run(std::vector<std::string> typed);

private:
    Status dispatch(std::vector<std::string> typed);

    Console& console_;
    Arguments arguments_;
    std::optional<Invocation> call_;
};

} // namespace maplint
