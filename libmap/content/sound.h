#pragma once

#include "libmap/content/asset.h"

namespace maplint {

/// For a file that starts with RIFF. `start` is its first bytes.
Asset read_wave(const FileReader& file, std::string_view start);
/// The game goes by the content, so an MP3 plays under any name.
bool may_be_other_audio(std::string_view start, std::string_view extension);

} // namespace maplint
