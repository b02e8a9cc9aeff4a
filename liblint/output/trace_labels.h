#pragma once

#include "libplay/map/activators.h"

namespace maplint {

/// Who the activator is at one step of a chain.
struct TracedActivator {
    enum class Kind : std::uint8_t { unset, unchanged, player, entity, maybe_lost, unknown, varies };

    Kind kind = Kind::unset;
    const Entity* entity = nullptr;

    /// Entities of one class and name count as one.
    bool same_as(const TracedActivator& other) const;
    std::string words() const;
};

/// The words for the steps of a trace.
class TraceLabels {
public:
    explicit TraceLabels(const Links& links);

    /// Who the activator is when the entity is fired, as far as all that fires it agrees.
    TracedActivator activator_of(EntityId id) const { return activators_[id]; }
    /// Who it is once the link has fired, when it was `before`.
    TracedActivator activator_after(const Link& link, TracedActivator before) const;

    /// "target: toggle after 2 s"
    std::string action(const Link& link) const;
    /// With its position when it has no name, and with what a trigger_hurt does.
    std::string entity(EntityId id) const;
    /// The two parts of that. The second is empty for other classes.
    std::string identity(EntityId id) const;
    std::string effect(EntityId id) const;
    /// For a name that no placed entity bears.
    std::string bare_name(NameId id) const;

private:
    const Links& links_;
    std::vector<TracedActivator> activators_;
};

} // namespace maplint
