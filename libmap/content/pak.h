#pragma once

#include "libmap/base/bytes.h"
#include "libmap/base/text.h"

namespace maplint {

/// The paths of the files in a .pak, in lower case and with forward slashes. Throws FileError.
StringSet read_pak_paths(const FileReader& file);

} // namespace maplint
