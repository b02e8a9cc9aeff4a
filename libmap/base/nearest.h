#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace maplint {

/// Finds the name that a misspelt one was meant to be. All queries share one budget of work, so
/// thousands of wrong names against thousands of right ones end quickly, the later ones unanswered.
class NameSuggester {
public:
    enum class Reach : std::uint8_t {
        /// One slip in a short name, two in a long one.
        generous,
        /// Only what is hardly ever another name of a series: door1 is no slip for door2, nor mm_a for mm_b.
        strict,
        /// Only what was surely meant: the case, one strict slip from 6 characters on, and two from 10.
        sure,
        /// Any one slip, in a name of any length.
        one_slip,
    };

    /// Roughly, which characters a name has. One slip changes at most two of them.
    using Letters = std::bitset<61>;

    explicit NameSuggester(const std::vector<std::string_view>& names);
    std::optional<std::string_view> nearest(std::string_view wrong, Reach reach = Reach::generous);
    /// The one name that ends with the wrong one, or that the wrong one ends with.
    std::optional<std::string_view> by_its_end(std::string_view wrong);

private:
    struct Candidate {
        std::string_view name;
        Letters letters;
    };
    void index();

    std::vector<Candidate> candidates_;
    /// The first few queries try every name, which costs less than sorting them.
    int queries_before_index_ = 8;
    std::int64_t budget_ = 8'000'000;
};

std::optional<std::string_view> nearest(std::string_view wrong, const std::vector<std::string_view>& names);

} // namespace maplint
