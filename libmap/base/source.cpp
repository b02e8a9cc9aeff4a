#include "libmap/base/source.h"

#include "libmap/base/text.h"

#include <algorithm>

namespace maplint {

Position Source::position(std::uint32_t offset) const {
    const std::string_view all = text();
    const auto& starts = line_starts_.get([all] {
        const char ending = contains(all, "\n") ? '\n' : '\r';
        std::vector<std::uint32_t> found{static_cast<std::uint32_t>(bom_size(all))};
        for (std::size_t at = all.find(ending); at != std::string_view::npos; at = all.find(ending, at + 1)) {
            found.push_back(static_cast<std::uint32_t>(at + 1));
        }
        return found;
    });
    offset = std::clamp(offset, starts.front(), static_cast<std::uint32_t>(all.size()));
    const auto next = std::ranges::upper_bound(starts, offset);
    const std::uint32_t start = *(next - 1);
    std::string_view line = all.substr(start, (next == starts.end() ? all.size() : *next - 1) - start);
    if (line.ends_with('\r') || line.ends_with('\0')) {
        line.remove_suffix(1);
    }
    return {static_cast<std::uint32_t>(next - starts.begin()), offset - start + 1, line};
}

std::string file_and_line(SourceLocation location) {
    return location.source->name() + ":" + std::to_string(location.source->position(location.offset).line);
}

} // namespace maplint
