#pragma once

#include "libmap/base/disk.h"

#include <vector>

namespace maplint {

/// The files that one PATH stands for: itself, a wildcard's matches, the maps of a folder, or the newest
/// form of a map that is named without its extension. Throws FileError when there are none.
std::vector<fs::path> expand_input(const std::string& argument);

} // namespace maplint
