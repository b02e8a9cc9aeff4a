#include "liblint/output/deps.h"

#include "liblint/jobs/pack/mirror.h"
#include "tools/maplint/commands.h"

namespace maplint {
namespace {

Status write_mirror_list(const MirrorList& all, Console& console) {
    for (const std::string& path : all.paths) {
        // rsync takes a line with such a start for a comment, and a CI log for a command.
        console.write((path.find_first_of("#;: ") == 0 ? "./" : "") + path + "\n");
    }

    for (const std::string& line : held_back_lines(all.held_back)) {
        console.remark(line);
    }
    for (const std::string& gap : all.gaps) {
        console.error("the list is not whole: " + gap);
    }
    return all.gaps.empty() ? Status::success : Status::problems;
}

} // namespace

Status run_deps(Invocation& call) {

    if (call.arguments.format == "list") {
        return write_mirror_list(find_mirror_list(call.session), call.console);
    }
    const std::vector<MapTask> tasks = call.session.tasks();
    const bool as_json = call.arguments.format == "json";
    std::vector<std::string> texts(tasks.size());
    call.session.for_each_map(tasks, "Reading", [&](std::size_t index, const MapFile& file) {
        const MapFacts facts(tasks[index].site, file);
        texts[index] = as_json ? deps_json(facts) : deps_tree(facts, call.arguments.all);
    });
    std::erase(texts, "");
    if (as_json) {
        write_deps_json(texts, call.console);
    } else {
        for (const std::string& text : texts) {
            call.console.write(&text == texts.data() ? text : "\n" + text);
        }
    }
    return Status::success;
}

} // namespace maplint
