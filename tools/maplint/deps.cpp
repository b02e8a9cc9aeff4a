#include "liblint/output/deps.h"

#include "tools/maplint/commands.h"

namespace maplint {
namespace {

void list_downloads(Session& session, const std::vector<Job>& jobs) {
    std::set<std::string> all;
    std::mutex adding;
    session.for_each_map(jobs, "Reading", [&](std::size_t index, const MapFile& file) {
        const std::vector<std::string> paths = download_lines(MapFacts(jobs[index].site, file));
        const std::scoped_lock lock(adding);
        all.insert(paths.begin(), paths.end());
    });
    for (const std::string& path : all) {
        session.console().write(path + "\n");
    }
}

} // namespace

Status run_deps(Session& session) {
    const std::vector<Job> jobs = session.jobs();
    if (session.options().format == "list") {
        list_downloads(session, jobs);
        return Status::success;
    }
    const bool as_json = session.options().format == "json";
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
