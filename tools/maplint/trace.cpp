#include "liblint/output/trace.h"

#include "liblint/findings/reporter.h"
#include "libmap/base/nearest.h"
#include "tools/maplint/commands.h"

namespace maplint {

Status run_trace(Session& session) {
    const Arguments& options = session.options();
    const MapTask task = session.only_task();
    session.tell_surroundings({});
    const MapFile file = read_map_of(task);
    const MapFacts facts(task.site, file);
    const std::vector<std::uint32_t> roots = find_trace_roots(facts.links(), options.name);
    if (roots.empty()) {
        throw UsageError(fmt::format("nothing in {} has or uses the name {}; {}", task.site.path,
                                     quote(options.name),
                                     suggest(nearest(options.name, facts.links().existing_names()),
                                             "give a targetname or a classname")));
    }
    session.deliver(options.format == "dot" ? trace_dot(facts.links(), roots)
                                            : trace_tree(facts.links(), roots));
    return Status::success;
}

} // namespace maplint
