#include "liblint/output/deps.h"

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
    if (as_json) {
        write_deps_json(texts, session.console());
    } else {
        for (const std::string& text : texts) {
            session.console().write(&text == texts.data() ? text : "\n" + text);
        }
    }
    return Status::success;
}

} // namespace maplint
