#pragma once

#include "liblint/analysis/play/presence.h"
#include "liblint/findings/reporter.h"

#include <optional>

namespace maplint {

/// The one place that makes a note of a fault which players never meet. A rule only says when it is `met`.
class Weights {
public:
    Weights(const MapFacts& facts, const Policy& policy) : facts_(facts), policy_(policy) {}

    /// Words such as "it never runs", or none for a fault that players may meet.
    std::string_view why_not_met(const Rule& rule, const FaultSite& site);

private:
    Presence& presence();

    const MapFacts& facts_;
    const Policy& policy_;
    std::optional<Presence> presence_;
};

} // namespace maplint
