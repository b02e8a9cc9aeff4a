#include "liblint/output/trace.h"

#include "liblint/findings/reporter.h"
#include "libmap/base/nearest.h"
#include "tools/maplint/commands.h"

namespace maplint {

Status run_trace(Invocation& call) {
    const Arguments& arguments = call.arguments;
    const MapTask task = call.session.only_task();
    call.session.tell_surroundings({});
    const MapFile file = read_map_of(task);
    const MapFacts facts(task.site, file);
    const std::vector<std::uint32_t> roots = find_trace_roots(facts.links(), arguments.name);
    if (roots.empty()) {
        throw UsageError(fmt::format("nothing in {} has or uses the name {}; {}", task.site.path,
                                     quote(arguments.name),
                                     suggest(nearest(arguments.name, facts.links().existing_names()),
                                             "give a targetname or a classname")));
    }
    call.deliver(arguments.format == "dot" ? trace_dot(facts.links(), roots)
                                           : trace_tree(facts.links(), roots));
    return Status::success;
}

} // namespace maplint
