#pragma once

#include "libmap/base/text.h"

#include <algorithm>
#include <cstdint>

namespace maplint::fgd {

struct Token {
    enum class Kind : std::uint8_t { end, word, string, symbol };

    Kind kind = Kind::end;
    std::string_view text; ///< A string's text is without its quotes.
    std::size_t offset = 0;

    bool is(char symbol) const { return kind == Kind::symbol && text.front() == symbol; }
    bool is_keyword() const { return kind == Kind::word && text.front() == '@'; }
};

/// A value type, so that a copy can look ahead.
class Tokenizer {
public:
    Tokenizer(std::string_view text, std::size_t start) : text_(text), at_(start) {}

    Token next() {
        skip_blanks_and_comments();
        const std::size_t start = at_;
        if (at_ >= text_.size()) {
            return {Token::Kind::end, {}, text_.size()};
        }
        if (text_[at_] == '"') {
            const std::size_t close = closing_quote(start);
            at_ = std::min(close + 1, text_.size());
            return {Token::Kind::string, text_.substr(start + 1, close - start - 1), start};
        }
        if (is_symbol(text_[at_++])) {
            return {Token::Kind::symbol, text_.substr(start, 1), start};
        }
        while (at_ < text_.size() && !is_blank(text_[at_]) && !is_symbol(text_[at_]) && text_[at_] != '"' &&
               !at_comment()) {
            ++at_;
        }
        return {Token::Kind::word, text_.substr(start, at_ - start), start};
    }

private:
    static constexpr bool is_symbol(char c) {
        return c == ':' || c == '(' || c == ')' || c == '[' || c == ']' || c == '=' || c == ',' || c == '{' ||
               c == '}';
    }

    bool at_comment() const { return text_[at_] == '/' && text_.substr(at_).starts_with("//"); }

    void skip_blanks_and_comments() {
        while (at_ < text_.size() && (is_blank(text_[at_]) || at_comment())) {
            const bool in_comment = at_comment();
            do {
                ++at_;
            } while (in_comment && at_ < text_.size() && text_[at_] != '\n' && text_[at_] != '\r');
        }
    }

    /// TrenchBroom writes \" for a quote inside a string; Hammer's strings may end in a backslash.
    std::size_t closing_quote(std::size_t open) const {
        std::size_t close = text_.find('"', open + 1);
        while (close != std::string_view::npos && text_[close - 1] == '\\') {
            const std::size_t after = text_.find_first_not_of(" \t", close + 1);
            if (after == std::string_view::npos || is_symbol(text_[after]) || is_blank(text_[after])) {
                break;
            }
            close = text_.find('"', close + 1);
        }
        return std::min(close, text_.size());
    }

    std::string_view text_;
    std::size_t at_;
};

} // namespace maplint::fgd
