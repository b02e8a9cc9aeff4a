#pragma once

#include "libmap/base/collect.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

// Map text is bytes of no declared encoding, so case and white space here mean ASCII's.
namespace maplint {

constexpr char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c;
}
constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_letter(char c) {
    return lower(c) >= 'a' && lower(c) <= 'z';
}
constexpr bool is_word_character(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}
/// The game takes every control character for white space.
constexpr bool is_blank(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

constexpr bool iequals(std::string_view a, std::string_view b) {
    if (a.size() != b.size()) {
        return false;
    }
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (lower(a[i]) != lower(b[i])) {
            return false;
        }
    }
    return true;
}
constexpr bool istarts_with(std::string_view text, std::string_view prefix) {
    return iequals(text.substr(0, prefix.size()), prefix);
}
constexpr bool iends_with(std::string_view text, std::string_view suffix) {
    return text.size() >= suffix.size() && iequals(text.substr(text.size() - suffix.size()), suffix);
}
constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}
constexpr bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
    for (const std::string_view choice : choices) {
        if (text.size() == choice.size() && (text.empty() || text.back() == choice.back()) &&
            text == choice) {
            return true;
        }
    }
    return false;
}

std::string lower(std::string_view text);
std::string_view trim(std::string_view text);
/// The text up to the first `mark`, or all of it.
std::string_view before(std::string_view text, std::string_view mark);
/// "stop09" gives "stop".
std::string_view without_number(std::string_view name);
/// The trimmed parts between separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> words(std::string_view text);
/// Lines without their endings, and the first without a UTF-8 byte order mark.
std::vector<std::string_view> lines(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
/// `*` stands for any run of characters and `?` for one. Case is ignored.
bool matches_wildcard(std::string_view pattern, std::string_view text);

/// 3 when the text starts with a UTF-8 byte order mark, else 0.
std::size_t bom_size(std::string_view text);
/// Names the way of saving, such as "UTF-16", that makes these bytes something other than plain text.
std::optional<std::string_view> foreign_encoding(std::string_view text);

struct StringHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};
template <class Value>
using StringMap = std::unordered_map<std::string, Value, StringHash, std::equal_to<>>;
using StringSet = std::unordered_set<std::string, StringHash, std::equal_to<>>;

} // namespace maplint
