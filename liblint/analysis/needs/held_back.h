#pragma once

#include "liblint/analysis/needs/needs.h"

namespace maplint {

/// The one decision on what leaves the computer, for `pack`, `deps` and the .res alike. Null for a file that
/// is a map's content, or that the user has named in maplint.toml. `file` is null when it is not on disk.
const HoldReason* why_held_back(const MapSite& site, std::string_view path, const File* file, Naming naming);

/// Whether the file may be read as a list of the map. Else findings and the .res would show a private file's
/// words.
bool may_be_read_as_a_list(const MapSite& site, const File& file, std::string_view path);

/// The same as why_held_back(), for a path that the .res lists. `needed` is null when nothing else names it.
const HoldReason* why_entry_is_held_back(const MapSite& site, std::string_view path, const File* file,
                                         const NeededFile* needed);

} // namespace maplint
