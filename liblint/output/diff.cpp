#include "liblint/output/diff.h"

#include "libmap/base/text.h"
#include "libmap/base/view_map.h"

#include <fmt/core.h>

namespace maplint {
namespace {

struct DiffLine {
    char mark;
    std::string_view text;
};

/// Endings are left out: the one that a last line gains is no change worth showing.
std::vector<DiffLine> compare(const std::vector<std::string_view>& before,
                              const std::vector<std::string_view>& after) {
    ViewMap<std::size_t> still_to_come;
    for (const std::string_view line : after) {
        ++still_to_come[line];
    }
    std::vector<DiffLine> diff;
    std::size_t old_line = 0;
    for (std::size_t new_line = 0; old_line < before.size() || new_line < after.size();) {
        const bool has_old = old_line < before.size();
        if (has_old && still_to_come[before[old_line]] == 0) {
            diff.push_back({'-', before[old_line++]});
            continue;
        }
        const bool same = has_old && before[old_line] == after[new_line];
        old_line += same ? 1 : 0;
        --still_to_come[after[new_line]];
        diff.push_back({same ? ' ' : '+', after[new_line++]});
    }
    return diff;
}

} // namespace

void write_diff(std::string_view name, bool is_new, std::string_view before, std::string_view after,
                Console& console) {
    console.line(fmt::format("--- {}", is_new ? "/dev/null" : name), Style::strong);
    console.line(fmt::format("+++ {}", name), Style::strong);
    const std::vector<DiffLine> diff = compare(lines(before), lines(after));
    std::size_t old_lines = 0;
    std::size_t new_lines = 0;
    for (std::size_t start = 0; start < diff.size();) {
        std::size_t end = start;
        std::size_t removed = 0;
        for (; end < diff.size() && diff[end].mark != ' '; ++end) {
            removed += diff[end].mark == '-' ? 1 : 0;
        }
        const std::size_t added = end - start - removed;
        if (end > start) {
            console.line(fmt::format("@@ -{},{} +{},{} @@", old_lines + (removed > 0 ? 1 : 0), removed,
                                     new_lines + (added > 0 ? 1 : 0), added));
        }
        for (; start < end; ++start) {
            console.line(diff[start].mark + std::string(diff[start].text),
                         diff[start].mark == '+' ? Style::added : Style::removed);
        }
        old_lines += removed + 1;
        new_lines += added + 1;
        ++start;
    }
}

} // namespace maplint
