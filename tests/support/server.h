#pragma once

#include <cstddef>

namespace maplint::test {

/// Writes a game folder into the working folder: svencoop with an FGD and a stock list, and svencoop_addon
/// with campaigns of maps, models, sounds, lists and scripts. At 206 maps it has 5,665 files and 16 MB of
/// entity text, as a real server had. The maps have no .res yet, and a few of the files that they need are
/// absent.
void write_server(std::size_t maps);

} // namespace maplint::test
