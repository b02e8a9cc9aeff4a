#pragma once

#include "libmap/content/memory_content.h"

#include <functional>

namespace maplint {

/// Reads a file that can be read only once, from start to end, and keeps what a check will ask for: the
/// headers and tables of a model, sprite, sound or WAD, the lumps of a map without its pixels, and all of a
/// text file.
HeldFile hold_needed_ranges(const std::string& path, std::uint64_t claimed_size,
                            const std::function<std::string_view()>& read);

/// Whether `hold_needed_ranges` keeps all of such a file.
bool is_held_whole(const std::string& path, std::uint64_t size);

} // namespace maplint
