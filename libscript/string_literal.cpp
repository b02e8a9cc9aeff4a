#include "libmap/base/text.h"
#include "libscript/computed_text.h"
#include "libscript/lexer.h"

#include <charconv>

namespace maplint::script {
namespace {

/// A first or last line of only white space is dropped. The line break before the last one stays.
std::string_view without_blank_ends(std::string_view body) {
    if (const std::size_t first = body.find('\n');
        first != std::string_view::npos && trim(body.substr(0, first)).empty()) {
        body.remove_prefix(first + 1);
    }
    const std::size_t last = body.rfind('\n');
    return last != std::string_view::npos && trim(body.substr(last)).empty() ? body.substr(0, last + 1)
                                                                             : body;
}

/// Takes the escape that `rest` starts with, after its backslash.
std::string take_escape(std::string_view& rest) {
    const char kind = rest.front();
    rest.remove_prefix(1);
    if (const std::size_t named = std::string_view("nrt0").find(kind); named != std::string_view::npos) {
        return {"\n\r\t"[named]};
    }
    if (lower(kind) != 'x' && lower(kind) != 'u') {
        return {kind};
    }
    const std::size_t long_form = kind == 'U' ? 8 : 4;
    const std::string_view digits = rest.substr(0, lower(kind) == 'x' ? 2 : long_form);
    std::uint32_t code = 0;
    rest.remove_prefix(static_cast<std::size_t>(
        std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr - digits.data()));
    // A name outside ASCII has no one spelling on disk, so any will do.
    return {lower(kind) == 'x' || code < 0x80 ? static_cast<char>(code) : gap_mark};
}

} // namespace

std::string_view string_body(const Token& token) {
    const std::size_t quotes = token.text.starts_with(heredoc_quotes) ? 3 : 1;
    return token.text.size() < 2 * quotes ? token.text.substr(0, 0)
                                          : token.text.substr(quotes, token.text.size() - (2 * quotes));
}

std::string string_value(const Token& token) {
    std::string_view rest = string_body(token);
    if (token.text.starts_with(heredoc_quotes)) {
        return std::string(without_blank_ends(rest));
    }
    std::string value;
    while (!rest.empty()) {
        const char c = rest.front();
        rest.remove_prefix(1);
        if (c == '\\' && !rest.empty()) {
            value += take_escape(rest);
        } else {
            value += c;
        }
    }
    return value;
}

} // namespace maplint::script
