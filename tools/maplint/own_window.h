#pragma once

namespace maplint {

/// On Windows: whether the console was opened for this program by a double click or a drop, and so closes
/// with it. Never so when a script or an editor has started it.
bool has_its_own_window();

} // namespace maplint
