#include "libmap/base/nearest.h"

#include "libmap/base/text.h"

#include <algorithm>
#include <span>

namespace maplint {
namespace {

constexpr std::size_t longest_name = 128;

NameSuggester::Letters letters_of(std::string_view name) {
    NameSuggester::Letters letters;
    for (const char c : name) {
        letters.set(static_cast<unsigned char>(lower(c)) % letters.size());
    }
    return letters;
}

/// Cuts what both have at the start and at the end, and returns the length cut from the start.
std::size_t keep_difference(std::string_view& a, std::string_view& b) {
    std::size_t shared = 0;
    for (; !a.empty() && !b.empty() && lower(a.front()) == lower(b.front()); ++shared) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    while (!a.empty() && !b.empty() && lower(a.back()) == lower(b.back())) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    return shared;
}

bool starts_swapped(std::string_view a, std::string_view b) {
    return a.size() >= 2 && b.size() >= 2 && lower(a[0]) == lower(b[1]) && lower(a[1]) == lower(b[0]);
}

/// A slip is a character added, dropped or changed, or two swapped.
bool within_slips(std::string_view a, std::string_view b, std::size_t slips) {
    if (slips == 0) {
        return iequals(a, b);
    }
    keep_difference(a, b);
    if (slips == 1) {
        return std::max(a.size(), b.size()) <= 1 || (a.size() == 2 && b.size() == 2 && starts_swapped(a, b));
    }
    if (a.empty() || b.empty()) {
        return a.size() + b.size() <= slips;
    }
    return (within_slips(a.substr(1), b, slips - 1) || within_slips(a, b.substr(1), slips - 1) ||
            within_slips(a.substr(1), b.substr(1), slips - 1) ||
            (starts_swapped(a, b) && within_slips(a.substr(2), b.substr(2), slips - 1)));
}

/// Whether two names one slip apart differ as members of a series do: in a number or a lone letter.
bool is_series(std::string_view wrong, std::string_view name) {
    std::string_view a = wrong;
    std::string_view b = name;
    const std::size_t start = keep_difference(a, b);
    if (std::ranges::any_of(a, is_digit) || std::ranges::any_of(b, is_digit)) {
        return true;
    }
    if (a.size() == 2 || std::ranges::none_of(a.empty() ? b : a, is_letter)) {
        return false;
    }
    const std::size_t end = start + a.size();
    const bool letter_before = start > 0 && is_letter(wrong[start - 1]);
    const bool letter_after = end < wrong.size() && is_letter(wrong[end]);
    const bool changed = !a.empty() && !b.empty();
    return changed ? !(letter_before && letter_after) : !(letter_before || letter_after);
}

std::size_t slips_allowed(std::size_t size, NameSuggester::Reach reach) {
    const auto from = [size](std::size_t least) -> std::size_t { return size >= least ? 1 : 0; };
    switch (reach) {
    case NameSuggester::Reach::generous:
        return from(3) + from(6);
    case NameSuggester::Reach::strict:
        return from(4);
    case NameSuggester::Reach::sure:
        return from(6) + from(10);
    case NameSuggester::Reach::one_slip:
        break;
    }
    return from(1);
}

} // namespace

NameSuggester::NameSuggester(const std::vector<std::string_view>& names) {
    candidates_.reserve(names.size());
    for (const std::string_view name : names) {
        if (name.size() <= longest_name) {
            candidates_.push_back({name});
        }
    }
}

void NameSuggester::index() {
    for (Candidate& candidate : candidates_) {
        candidate.letters = letters_of(candidate.name);
    }
    std::ranges::stable_sort(candidates_, {}, [](const Candidate& c) { return c.name.size(); });
}

std::optional<std::string_view> NameSuggester::nearest(std::string_view wrong, Reach reach) {
    const bool strict = reach == Reach::strict || reach == Reach::sure;
    const std::size_t allowed = slips_allowed(wrong.size(), reach);
    if (queries_before_index_-- == 0) {
        index();
    }
    Letters letters;
    std::span<const Candidate> tried = candidates_;
    if (queries_before_index_ < 0) {
        const auto size_of = [](const Candidate& c) { return c.name.size(); };
        letters = letters_of(wrong);
        tried = {std::ranges::lower_bound(tried, wrong.size() - allowed, {}, size_of),
                 std::ranges::upper_bound(tried, wrong.size() + allowed, {}, size_of)};
    }
    std::optional<std::string_view> best;
    std::size_t best_slips = allowed + 1;
    for (auto it = tried.begin(); it != tried.end() && --budget_ >= 0; ++it) {
        if (it->name.size() + allowed < wrong.size() || it->name.size() > wrong.size() + allowed ||
            (it->letters ^ letters).count() > 2 * allowed || it->name == wrong) {
            continue;
        }
        budget_ -= 20;
        for (std::size_t slips = 0; slips <= best_slips && slips <= allowed; ++slips) {
            // Ties go by spelling, so that the order of the entities does not change the advice.
            const bool better = slips < best_slips || (best && it->name < *best);
            if (better && within_slips(wrong, it->name, slips) &&
                !(strict && slips > 0 && is_series(wrong, it->name))) {
                best = it->name;
                best_slips = slips;
            }
        }
    }
    return best;
}

std::optional<std::string_view> NameSuggester::by_its_end(std::string_view wrong) {
    constexpr std::size_t shortest_end = 4;
    std::optional<std::string_view> found;
    for (auto it = candidates_.begin(); it != candidates_.end() && --budget_ >= 0; ++it) {
        const auto [shorter, longer] = std::minmax(
            {wrong, it->name}, [](std::string_view a, std::string_view b) { return a.size() < b.size(); });
        if (shorter.size() >= shortest_end && shorter.size() < longer.size() && iends_with(longer, shorter)) {
            if (found && *found != it->name) {
                return std::nullopt;
            }
            found = it->name;
        }
    }
    return budget_ >= 0 ? found : std::nullopt;
}

std::optional<std::string_view> nearest(std::string_view wrong, const std::vector<std::string_view>& names) {
    return NameSuggester(names).nearest(wrong);
}

} // namespace maplint
