#include "liblint/output/route.h"

#include "tools/maplint/commands.h"

#include <atomic>

namespace maplint {

Status run_route(Invocation& call) {
    const std::vector<MapTask> tasks = call.session.tasks();
    const bool as_json = call.arguments.format == "json";
    std::vector<std::string> texts(tasks.size());
    std::atomic<bool> is_blocked = false;
    call.session.for_each_map(tasks, "Playing", [&](std::size_t index, const MapFile& file) {
        const MapFacts facts(tasks[index].site, file);
        texts[index] = as_json ? route_json(facts) : route_text(facts);
        if (facts.play().verdict == Verdict::blocked) {
            is_blocked = true;
        }
    });
    std::erase(texts, "");
    if (as_json) {
        write_routes_json(texts, call.console);
    } else {
        for (const std::string& text : texts) {
            call.console.write(&text == texts.data() ? text : "\n" + text);
        }
    }
    return is_blocked ? Status::problems : Status::success;
}

} // namespace maplint
