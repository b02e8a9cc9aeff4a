#include "libmap/base/utf8.h"

#include "libmap/base/text.h"

#include <utf8cpp/utf8.h>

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
    constexpr std::size_t longest = 4;
    const std::string_view start = text.substr(0, longest);
    if (utf8::find_invalid(start) == 0) {
        return {};
    }
    auto end = start.begin();
    const std::uint32_t code = utf8::unchecked::next(end);
    return {static_cast<std::size_t>(end - start.begin()), code};
}

} // namespace

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text);
}

std::size_t shown_size(std::string_view text) {
    const Character character = first_character(text);
    return character.is_control() ? 0 : character.size;
}

bool is_safe_as_a_line(std::string_view text) {
    // A byte in the middle of a character starts none, so each can be tried.
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (first_character(text.substr(at)).is_control()) {
            return false;
        }
    }
    return !contains(text, "##[") && !trim(text).starts_with("::");
}

} // namespace maplint
