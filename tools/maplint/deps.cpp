#include "liblint/output/deps.h"

#include "liblint/jobs/pack/mirror.h"
#include "liblint/output/published.h"
#include "tools/maplint/commands.h"

namespace maplint {
namespace {

Status list_downloads(Session& session, const std::vector<MapTask>& jobs) {
    MirrorList all;
    std::mutex adding;
    session.for_each_map(jobs, "Reading", [&](std::size_t index, const MapFile& file) {
        MirrorList list = mirror_list_of(MapFacts(jobs[index].site, file));
        const std::scoped_lock lock(adding);
        all.take_in(std::move(list));
    });
    Console& console = session.console();
    for (const std::string& path : all.paths) {
        // rsync takes a line with such a start for a comment, and a CI log for a command.
        console.write((path.find_first_of("#;: ") == 0 ? "./" : "") + path + "\n");
    }
    std::erase_if(all.held_back, [&](const auto& file) { return all.paths.contains(file.first); });
    for (const std::string& line : held_back_lines(all.held_back)) {
        console.remark(line);
    }
    for (const std::string& gap : all.gaps) {
        console.error("the list is not whole: " + gap);
    }
    return all.gaps.empty() ? Status::success : Status::problems;
}

} // namespace

Status run_deps(Session& session) {
    const std::vector<MapTask> jobs = session.jobs();
    if (session.options().format == "list") {
        return list_downloads(session, jobs);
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
