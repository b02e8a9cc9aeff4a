#include "libmap/base/wording.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace maplint {

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 120;
    return fmt::format("\"{}{}\"", text.substr(0, longest), text.size() > longest ? "..." : "");
}

std::string counted(std::size_t count, std::string_view noun, std::string_view plural) {
    if (count == 1) {
        return fmt::format("1 {}", noun);
    }
    return plural.empty() ? fmt::format("{} {}s", count, noun) : fmt::format("{} {}", count, plural);
}

std::string listed(const std::vector<std::string>& items, std::size_t most) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const bool last = i + 1 == items.size();
        if (i == most && !last) {
            return fmt::format("{} and {} more", text, items.size() - most);
        }
        if (i > 0) {
            text += last ? " and " : ", ";
        }
        text += items[i];
    }
    return text;
}

std::string byte_size(std::uint64_t bytes) {
    constexpr std::array units = {"bytes", "KiB", "MiB", "GiB"};
    auto amount = static_cast<double>(bytes);
    std::size_t unit = 0;
    for (; amount >= 1024 && unit + 1 < units.size(); ++unit) {
        amount /= 1024;
    }
    return fmt::format("{:g} {}", std::round(amount * 10) / 10, units[unit]);
}

} // namespace maplint
