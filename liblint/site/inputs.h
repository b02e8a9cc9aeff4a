#pragma once

#include "libmap/base/disk.h"

namespace maplint {

struct Input {
    fs::path path;
    bool is_stem = false;   ///< It lacks its extension, and stands for the map's newest form.
    bool lacks_bsp = false; ///< It was named with .bsp, and only another form is there.
};

/// What one PATH argument stands for: a file, a map without its extension, a folder, or any of these with
/// wildcards. Throws FileError when that is nothing.
std::vector<Input> expand_input(const std::string& argument);

/// And not like a mistyped command.
bool looks_like_a_path(const std::string& argument);

} // namespace maplint
