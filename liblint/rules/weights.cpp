#include "liblint/rules/weights.h"

#include "liblint/rules/stakes.h"

namespace maplint {

Presence& Weights::presence() {
    return presence_ ? *presence_ : presence_.emplace(facts_, heeds_walls(policy_));
}

std::string_view Weights::why_not_met(const Rule& rule, const FaultSite& site) {
    const bool is_weighed = rule.met != Met::always && site.entity != nullptr && !site.is_met_anyway;
    const std::optional<EntityId> id = is_weighed ? facts_.entities().id_of(*site.entity) : std::nullopt;
    // A catch is the mapper's newest work, and all its faults count.
    if (!id || site.entity->classname == fgd::fall_catch::classname) {
        return {};
    }
    if (is_among(site.entity->classname, facts_.game().play.survival_classes) &&
        !facts_.level().has_survival_mode()) {
        return "the map has no survival mode";
    }
    if (rule.met == Met::if_it_acts && !presence().may_act(*id)) {
        return "it never runs";
    }
    return rule.met == Met::if_it_is_seen && !presence().may_be_seen(*id) ? "players never meet it" : "";
}

} // namespace maplint
