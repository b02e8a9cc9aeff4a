#pragma once

#include "libmap/base/text.h"

#include <string>
#include <vector>

namespace maplint {

/// `text` with these lines put in at `offset`, each on a line of its own, with the text's own line ending.
inline std::string with_lines(std::string_view text, std::size_t offset,
                              const std::vector<std::string>& added) {
    const std::string_view ending = contains(text, "\r\n") ? "\r\n" : "\n";
    std::string result(text.substr(0, offset));
    if (!added.empty() && !result.empty() && !result.ends_with('\n')) {
        result += result.ends_with('\r') ? "\n" : ending;
    }
    for (const std::string& line : added) {
        result.append(line).append(ending);
    }
    return result.append(text.substr(offset));
}

} // namespace maplint
