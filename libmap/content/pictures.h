#pragma once

#include "libmap/content/asset.h"

namespace maplint {

// `start` is the first bytes of the file.

/// For a file that starts with IDSP.
std::optional<Damage> sprite_damage(const FileReader& file, std::string_view start);
/// A TGA, as the game reads one for a sky. A packed one is not unpacked, so a small cut does not show.
std::optional<Damage> sky_image_damage(const FileReader& file, std::string_view start);

} // namespace maplint
