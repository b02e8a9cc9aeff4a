#pragma once

#include "liblint/site/map_site.h"

#include <optional>

namespace maplint {

/// A file that may be absent, with the time of its last change.
struct DatedFile {
    const File* file = nullptr;
    FileTime time = FileTime::min();

    explicit operator bool() const { return file != nullptr; }
};

/// The files of the folder in which a map was last compiled. All are absent where no compiler has left any.
struct CompilerFiles {
    DatedFile errors;
    DatedFile log;
    DatedFile source;
    DatedFile compiled;
    const File* pointfile = nullptr;
    DatedFile newest_compiled; ///< In any folder.
    /// The last change to any source of the map, in any folder. None when it has no source.
    std::optional<FileTime> source_saved;
};

/// Looks beside each form of the map.
CompilerFiles find_compiler_files(const MapSite& site);
/// For a .bsp: the .map that it was compiled from. Null when there is none, or it was changed later.
const File* find_source_of(const MapSite& site);

} // namespace maplint
