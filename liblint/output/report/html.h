#pragma once

#include "liblint/output/console.h"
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

} // namespace maplint
