#pragma once

#include "liblint/analysis/play/presence.h"
#include "liblint/findings/reporter.h"

#include <optional>

namespace maplint {

/// The one place that makes a note of a fault which players never meet. No rule need ask that itself.
class Weights {
public:
    Weights(const MapFacts& facts, const Policy& policy) : facts_(facts), policy_(policy) {}

    /// Words such as "it never runs", or none for a fault that players may meet.
    std::string_view why_not_met(const Rule& rule, const FaultSite& site);

private:
    Presence& presence();
    bool has_a_stand_in(EntityId id) const;

    const MapFacts& facts_;
    const Policy& policy_;
    std::optional<Presence> presence_;
};

/// The rules whose findings are weighed.
std::vector<std::string_view> weighed_rules();

} // namespace maplint
