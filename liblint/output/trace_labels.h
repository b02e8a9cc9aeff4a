#pragma once

#include "liblint/analysis/links/activators.h"

namespace maplint {

/// The words for the steps of a trace.
class TraceLabels {
public:
    explicit TraceLabels(const Links& links);

    /// Who the activator is when the entity is fired, as far as all that fires it agrees.
    const std::string& activator_of(EntityId id) const { return activators_[id]; }
    /// Who it is once the link has fired, when it was `before`.
    std::string activator_after(const Link& link, const std::string& before) const;

    /// "target: toggle after 2 s"
    std::string action(const Link& link) const;
    /// With its position when it has no name, and with what a trigger_hurt does.
    std::string entity(EntityId id) const;
    /// For a name that no placed entity bears.
    std::string bare_name(NameId id) const;

private:
    const Links& links_;
    std::vector<std::string> activators_;
};

} // namespace maplint
