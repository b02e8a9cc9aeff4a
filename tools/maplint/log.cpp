#include "tools/maplint/log.h"

#include "liblint/output/console.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <atomic>

namespace maplint {
namespace {

std::atomic<bool> logs_steps = false;

} // namespace

void set_verbose(bool verbose) {
    logs_steps = verbose;
}

bool is_verbose() {
    return logs_steps;
}

void log_step(std::string_view text) {
    if (!logs_steps) {
        return;
    }
    static spdlog::logger logger = [] {
        spdlog::logger made("maplint", std::make_shared<spdlog::sinks::stderr_sink_mt>());
        made.set_pattern("[%T.%e] %v");
        return made;
    }();
    logger.log(spdlog::level::info, printable(text));
}

} // namespace maplint
