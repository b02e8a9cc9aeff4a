#include "libmap/base/wording.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace maplint {

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 80;
    return fmt::format("\"{}{}\"", text.substr(0, longest), text.size() > longest ? "..." : "");
}

std::string counted(std::size_t count, std::string_view noun, std::string_view plural) {
    if (count == 1) {
        return fmt::format("1 {}", noun);
    }
    return plural.empty() ? fmt::format("{} {}s", count, noun) : fmt::format("{} {}", count, plural);
}

std::string listed(const std::vector<std::string>& items) {
    constexpr std::size_t most_items = 3;
    constexpr std::size_t most_bytes = 120;
    std::vector<std::string> named;
    std::size_t bytes = 0;
    for (const std::string& item : items) {
        bytes += item.size();
        if (named.size() == most_items || (!named.empty() && bytes > most_bytes)) {
            named.push_back(fmt::format("{} more", items.size() - named.size()));
            break;
        }
        named.push_back(item);
    }
    return listed_in_full(named);
}

std::string listed_in_full(const std::vector<std::string>& items) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            text += i + 1 == items.size() ? " and " : ", ";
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
