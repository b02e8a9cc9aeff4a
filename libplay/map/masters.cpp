#include "libplay/map/masters.h"

#include <algorithm>

namespace maplint {

Callers callers_of(const Links& links, const Name& name) {
    Callers callers{.has_other_caller = !name.wildcards.empty()};
    for (const LinkId id : name.links) {
        const Link& link = links.all()[id];
        const bool is_input =
            link.pair->key == "target" || links.entities().traits(link.from).keys_are_targets;
        if (is_input && (callers.inputs.empty() || callers.inputs.back()->from != link.from)) {
            callers.inputs.push_back(&link);
        }
        // A "delay" fires through an entity that the game makes for it.
        callers.has_other_caller |= is_input ? link.pair->key == "target" && link.delay > 0 : link.may_fire;
        callers.locks_something |= link.pair->key == "master" && link.importance != LinkImportance::none;
    }
    std::ranges::stable_partition(callers.inputs,
                                  [](const Link* link) { return link->pair->key == "target"; });
    callers.left_out = callers.inputs.size() -
                       std::min(callers.inputs.size(), links.entities().game().limits.multisource_inputs);
    callers.inputs.resize(callers.inputs.size() - callers.left_out);
    return callers;
}

} // namespace maplint
