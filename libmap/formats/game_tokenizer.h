#pragma once

#include "libmap/base/text.h"

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace maplint {

/// Splits text as the engine splits the entity lump and a .res.
class GameTokenizer {
public:
    enum class Kind : std::uint8_t { end, word, quoted, unclosed };
    struct Token {
        Kind kind = Kind::end;
        std::string_view text;
        std::size_t offset = 0; ///< Of the opening quote, where there is one.

        bool at_end() const { return kind == Kind::end; }
        /// The engine tests only the first character, quoted or not.
        bool opens() const { return text.starts_with('{'); }
        bool closes() const { return text.starts_with('}'); }
    };

    GameTokenizer(std::string_view text, std::size_t start) : text_(text), at_(start) {}

    std::size_t offset() const { return at_; }
    void seek(std::size_t offset) { at_ = offset; }

    Token next() {
        skip_blanks_and_comments();
        const std::size_t start = at_;
        if (at_ >= text_.size()) {
            return {Kind::end, {}, text_.size()};
        }
        if (text_[at_] == '"') {
            const std::size_t close = text_.find('"', start + 1);
            const bool closed = close != std::string_view::npos;
            at_ = closed ? close + 1 : text_.size();
            return {closed ? Kind::quoted : Kind::unclosed, text_.substr(start + 1, close - start - 1),
                    start};
        }
        if (!stands_alone(text_[at_++])) {
            while (at_ < text_.size() && !is_blank(text_[at_]) && !stands_alone(text_[at_])) {
                ++at_;
            }
        }
        return {Kind::word, text_.substr(start, at_ - start), start};
    }

    /// Takes a line of the form "key" "value", which nearly all are. False, with nothing taken, for any
    /// other.
    bool take_plain_pair(std::string_view& key, std::string_view& value) {
        const std::size_t start = at_ + 2;
        if (start >= text_.size() || text_[at_] != '\n' || text_[at_ + 1] != '"' || text_[start] == '}') {
            return false;
        }
        const std::size_t middle = find_quote(start);
        if (middle + 3 >= text_.size() || text_[middle + 1] != ' ' || text_[middle + 2] != '"' ||
            text_[middle + 3] == '}') {
            return false;
        }
        const std::size_t end = find_quote(middle + 3);
        if (end == text_.size()) {
            return false;
        }
        key = {text_.data() + start, middle - start};
        value = {text_.data() + middle + 3, end - middle - 3};
        at_ = end + 1;
        return true;
    }

    static constexpr bool stands_alone(char c) {
        return c == '{' || c == '}' || c == '(' || c == ')' || c == '\'' || c == ',' || c == ':';
    }

private:
    std::size_t find_quote(std::size_t at) const { return std::min(text_.find('"', at), text_.size()); }

    void skip_blanks_and_comments() {
        while (at_ < text_.size()) {
            if (is_blank(text_[at_])) {
                ++at_;
            } else if (text_[at_] == '/' && text_.substr(at_).starts_with("//")) {
                at_ = std::min(text_.find('\n', at_), text_.size());
            } else {
                return;
            }
        }
    }

    std::string_view text_;
    std::size_t at_;
};

} // namespace maplint
