#include "tools/maplint/invocation.h"

#include "liblint/output/console.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace maplint {

void log_step(std::string_view text) {
    static spdlog::logger logger = [] {
        spdlog::logger made("maplint", std::make_shared<spdlog::sinks::stderr_sink_mt>());
        made.set_pattern("[%T.%e] %v");
        return made;
    }();
    logger.log(spdlog::level::info, printable(text));
}

} // namespace maplint
