#include "libmap/base/utf8.h"

#include "libmap/base/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace maplint {
namespace {

struct Character {
    std::size_t size = 0; ///< 0 when the bytes are not UTF-8.
    std::uint32_t code = 0;

    bool is_control() const {
        // The last two ranges are line separators and changes of direction.
        return size > 0 && (code < ' ' || (code >= 0x7F && code < 0xA0) ||
                            (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069));
    }
};

Character first_character(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    if (first < 0x80) {
        return {1, first};
    }
    const auto size = static_cast<std::size_t>(std::countl_one(first));
    if (size < 2 || size > 4 || size > text.size()) {
        return {};
    }
    std::uint32_t code = first & (0x7FU >> size);
    for (const char c : text.substr(1, size - 1)) {
        if ((static_cast<unsigned char>(c) & 0xC0U) != 0x80) {
            return {};
        }
        code = code << 6U | (static_cast<unsigned char>(c) & 0x3FU);
    }
    constexpr std::array<std::uint32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    const bool is_valid = code >= least[size] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    return is_valid ? Character{size, code} : Character{};
}

template <class Test>
bool has_character(std::string_view text, Test test) {
    while (!text.empty()) {
        const Character character = first_character(text);
        if (test(character)) {
            return true;
        }
        text.remove_prefix(std::max<std::size_t>(character.size, 1));
    }
    return false;
}

} // namespace

bool is_utf8(std::string_view text) {
    return !has_character(text, [](Character one) { return one.size == 0; });
}

std::size_t shown_size(std::string_view text) {
    const Character character = first_character(text);
    return character.is_control() ? 0 : character.size;
}

bool is_safe_as_a_line(std::string_view text) {
    return !has_character(text, [](Character one) { return one.is_control(); }) && !contains(text, "##[") &&
           !trim(text).starts_with("::");
}

} // namespace maplint
