#include "liblint/output/deps.h"

#include "tools/maplint/commands.h"

namespace maplint {

Status run_deps(Session& session) {
    const bool as_json = session.options().format == "json";
    const std::vector<Job> jobs = session.jobs();
    std::vector<ListedFiles> listings(jobs.size());
    std::vector<std::string> trees(jobs.size());
    session.for_each_map(jobs, "Reading", [&](std::size_t index, const MapFile& file) {
        const MapFacts facts(jobs[index].site, file);
        if (as_json) {
            listings[index] = list_files(facts);
        } else {
            trees[index] = deps_tree(facts, session.options().all);
        }
    });
    // A map that could not be read has neither.
    std::erase_if(listings, [](const ListedFiles& listing) { return listing.map.empty(); });
    std::erase(trees, "");
    if (as_json) {
        session.console().write(deps_json(listings));
    }
    for (const std::string& tree : trees) {
        session.console().write(&tree == trees.data() ? tree : "\n" + tree);
    }
    return Status::success;
}

} // namespace maplint
