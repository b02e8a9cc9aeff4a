#pragma once

#include "liblint/analysis/links/links.h"

namespace maplint {

/// The groups of entities that fire each other for ever with no delay, each in the map's order.
std::vector<std::vector<EntityId>> find_loops(const Links& links);

} // namespace maplint
