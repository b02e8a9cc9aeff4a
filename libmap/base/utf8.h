#pragma once

#include <cstddef>
#include <string_view>

namespace maplint {

bool is_utf8(std::string_view text);

/// The size of the character at the start of `text`. It is 0 for a byte that is not UTF-8, and for a
/// character that controls a terminal, ends a line or changes the direction of the text.
std::size_t shown_size(std::string_view text);

/// Whether a list can hold the text unchanged, and still be printed: no terminal or CI log takes a part of it
/// for a command. Bytes that are not UTF-8 pass, since a program must open such a path as it is.
bool is_safe_as_a_line(std::string_view text);

} // namespace maplint
