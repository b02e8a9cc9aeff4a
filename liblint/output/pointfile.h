#pragma once

#include "liblint/findings/finding.h"

#include <string>
#include <vector>

namespace maplint {

enum class PointfileForm : std::uint8_t { points, lines };

/// Each place of a finding once, in order.
std::vector<Vec3> places_of(const std::vector<Finding>& findings);
/// A .pts or .lin that an editor shows as a star at each place.
std::string pointfile_text(const std::vector<Vec3>& places, PointfileForm form);

} // namespace maplint
