#pragma once

#include "libmap/base/disk.h"

namespace maplint {

/// For someone who has double-clicked the program.
std::vector<std::string> how_to_start();

/// What to enter in each editor, with this computer's paths.
std::vector<std::string> editor_lines(const std::optional<fs::path>& fgd);

} // namespace maplint
