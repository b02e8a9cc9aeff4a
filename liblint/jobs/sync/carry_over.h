#pragma once

#include "liblint/jobs/sync/prepare.h"

namespace maplint {

/// For a map with a new name: copies of the files that the game finds by its old name, and the entries that
/// were added to the old .res by hand. Nothing is replaced, and nothing is written yet. Throws FileError.
SyncResult prepare_carry_over(const MapSite& site, const MapFile& file, const std::string& old_name);

} // namespace maplint
