#pragma once

#include "libplay/walk/explorer.h"

namespace maplint {

/// Plays a walk that ends the map again, without the goals that it did not need.
void leave_out_detours(const Explorer& explorer, Explorer::Result& found);

} // namespace maplint
