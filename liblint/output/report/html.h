#pragma once

#include "liblint/output/console.h"
#include "libmap/base/geometry.h"
#include "libmap/base/text.h"

namespace maplint {

/// Safe between tags and inside an attribute's quotes.
inline std::string html_text(std::string_view text) {
    std::string escaped = printable(text);
    for (const auto& [from, to] :
         {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}}) {
        escaped = replace_all(escaped, from, to);
    }
    return escaped;
}

/// Safe between tags. A long path in it may break after a slash.
inline std::string html_with_breaks(std::string_view text) {
    return replace_all(html_text(text), "/", "/<wbr>");
}

/// The same. Three numbers in a row stay on one line, and one click selects them.
std::string with_points(std::string_view text);
/// An item of a list that leads the view to the place.
std::string place_row(Vec3 place, std::string_view inside, std::string_view attributes = "");

} // namespace maplint
