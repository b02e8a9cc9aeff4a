#include "liblint/output/deps.h"

#include "liblint/output/json.h"
#include "tools/maplint/commands.h"

namespace maplint {

Status run_deps(Session& session) {
    const bool as_json = session.options().format == "json";
    const std::vector<Job> jobs = session.jobs();
    std::vector<std::string> texts(jobs.size());
    session.for_each_map(jobs, "Reading", [&](std::size_t index, const MapFile& file) {
        const MapFacts facts(jobs[index].site, file);
        texts[index] = as_json ? deps_json(facts) : deps_tree(facts, session.options().all);
    });
    std::erase(texts, "");
    Console& console = session.console();
    console.write(as_json ? R"({"version": 1, "maps": [)" : "");
    for (const std::string& text : texts) {
        console.write(&text == texts.data() ? "" : std::string(as_json ? "," : "") + "\n");
        console.write(text);
    }
    console.write(as_json ? "]}\n" : "");
    return Status::success;
}

} // namespace maplint
