#include "liblint/output/sync.h"

#include "libmap/base/text.h"
#include "libmap/base/view_map.h"

#include <fmt/core.h>

#include <span>

namespace maplint {
namespace {

struct DiffLine {
    char mark;
    std::string_view text;
    std::size_t old_lines_before;
    std::size_t new_lines_before;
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
            diff.push_back({'-', before[old_line], old_line, new_line});
            ++old_line;
            continue;
        }
        const bool same = has_old && before[old_line] == after[new_line];
        diff.push_back({same ? ' ' : '+', after[new_line], old_line, new_line});
        old_line += same ? 1 : 0;
        --still_to_come[after[new_line++]];
    }
    return diff;
}

void write_hunk(std::span<const DiffLine> hunk, Console& console) {
    const auto range = [&](char other_side, std::size_t lines_before) {
        const auto count = std::ssize(hunk) - std::ranges::count(hunk, other_side, &DiffLine::mark);
        return fmt::format("{},{}", lines_before + (count > 0 ? 1 : 0), count);
    };
    console.line(fmt::format("@@ -{} +{} @@", range('+', hunk.front().old_lines_before),
                             range('-', hunk.front().new_lines_before)));
    for (const DiffLine& line : hunk) {
        const Style changed = line.mark == '+' ? Style::added : Style::removed;
        console.line(line.mark + std::string(line.text), line.mark == ' ' ? Style::plain : changed);
    }
}

} // namespace

void write_diff(std::string_view name, bool is_new, std::string_view before, std::string_view after,
                Console& console) {
    console.line(fmt::format("--- {}", is_new ? "/dev/null" : name), Style::strong);
    console.line(fmt::format("+++ {}", name), Style::strong);
    const std::vector<DiffLine> diff = compare(lines(before), lines(after));
    constexpr std::size_t context = 3;
    std::vector<std::pair<std::size_t, std::size_t>> hunks;
    for (std::size_t at = 0; at < diff.size(); ++at) {
        if (diff[at].mark == ' ') {
            continue;
        }
        const std::size_t start = at - std::min(at, context);
        if (hunks.empty() || hunks.back().second < start) {
            hunks.emplace_back(start, start);
        }
        hunks.back().second = std::min(at + 1 + context, diff.size());
    }
    for (const auto& [start, end] : hunks) {
        write_hunk(std::span(diff).subspan(start, end - start), console);
    }
}

} // namespace maplint
