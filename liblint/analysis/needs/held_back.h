#pragma once

#include "liblint/analysis/needs/needs.h"

namespace maplint {

/// The one decision on what leaves the computer, for `pack`, `deps` and the .res alike. Null for a file that
/// is a map's content, or that the user has named in maplint.toml. `file` is null when it is not on disk.
const HoldReason* why_held_back(const MapSite& site, std::string_view path, const File* file, Naming naming);

/// The same for a path that the .res lists. `needed` is null when nothing else names it.
const HoldReason* why_entry_is_held_back(const MapSite& site, std::string_view path, const File* file,
                                         const NeededFile* needed);

} // namespace maplint
