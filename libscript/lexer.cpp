#include "libscript/lexer.h"

#include "libmap/base/text.h"

#include <algorithm>

namespace maplint::script {
namespace {

class Lexer {
public:
    explicit Lexer(const Source& source) : source_(source), text_(source.text()), at_(bom_size(text_)) {}

    Tokens run() {
        tokens_.live.reserve(text_.size() / 3);
        for (Token token = next(); token.kind != TokenKind::end; token = next()) {
            if (token.is("#")) {
                read_directive(token);
            } else if (excluded_depth_ > 0) {
                tokens_.excluded.push_back(token);
            } else {
                add(token);
            }
        }
        for (const std::uint32_t bracket : open_) {
            tokens_.live[bracket].partner = tokens_.size();
        }
        if (!open_.empty()) {
            report(tokens_.live[open_.back()].text, "this bracket is never closed");
        }
        return std::move(tokens_);
    }

private:
    void add(Token token) {
        token.partner = tokens_.size();
        const char first = token.text.front();
        if (first == '(' || first == '[' || first == '{') {
            open_.push_back(token.partner);
        } else if ((first == ')' || first == ']' || first == '}') && open_.empty()) {
            report(token.text, "this bracket closes nothing");
        } else if (first == ')' || first == ']' || first == '}') {
            Token& opener = tokens_.live[open_.back()];
            if (std::string_view("([{").find(opener.text.front()) != std::string_view(")]}").find(first)) {
                // Braces are seldom the ones that are wrong, where the two do not fit.
                report(opener.is("{") ? token.text : opener.text,
                       opener.is("{") ? "this bracket closes nothing" : "this bracket is never closed");
            }
            opener.partner = token.partner;
            open_.pop_back();
        }
        tokens_.live.push_back(token);
    }

    void read_directive(const Token& mark) {
        const std::size_t start = at_;
        const Token word = next();
        if (word.is("include")) {
            const Token name = next();
            if (name.kind == TokenKind::string && excluded_depth_ == 0) {
                tokens_.includes.push_back({string_body(name), source_.location_of(mark.text)});
            } else if (excluded_depth_ > 0) {
                tokens_.excluded.push_back(word);
            }
        } else if (word.is("if")) {
            const bool defined = next().is("SERVER");
            excluded_depth_ += excluded_depth_ > 0 || !defined ? 1 : 0;
        } else if (word.is("endif")) {
            excluded_depth_ -= excluded_depth_ > 0 ? 1 : 0;
        } else {
            at_ = std::min(text_.find_first_of("\r\n", start), text_.size());
        }
    }

    void skip_blanks_and_comments() {
        while (at_ < text_.size()) {
            if (is_blank(text_[at_])) {
                ++at_;
                continue;
            }
            const char second = text_[at_] == '/' && at_ + 1 < text_.size() ? text_[at_ + 1] : ' ';
            if (second == '/') {
                if (tokens_.diagnostics.empty() &&
                    contains(trim(text_.substr(at_, text_.find('\n', at_) - at_)), "\r")) {
                    tokens_.diagnostics.push_back(
                        {Severity::warning, source_.at(at_),
                         "the lines here end with a lone CR, so this comment hides the code after it",
                         "save the file with Windows (CRLF) or Unix (LF) line endings"});
                }
                at_ = std::min(text_.find('\n', at_), text_.size());
            } else if (second == '*') {
                at_ = std::min(text_.find("*/", at_ + 2), text_.size() - 2) + 2;
            } else {
                return;
            }
        }
    }

    Token next() {
        skip_blanks_and_comments();
        if (at_ >= text_.size()) {
            return {};
        }
        const std::size_t start = at_;
        const char first = text_[at_++];
        TokenKind kind = TokenKind::symbol;
        if (first == '"' || first == '\'') {
            kind = TokenKind::string;
            finish_string(start);
        } else if (is_digit(first) || (first == '.' && at_ < text_.size() && is_digit(text_[at_]))) {
            kind = TokenKind::number;
            while (at_ < text_.size() && (is_word_character(text_[at_]) || text_[at_] == '.')) {
                ++at_;
            }
        } else if (is_word_character(first)) {
            kind = TokenKind::name;
            while (at_ < text_.size() && is_word_character(text_[at_])) {
                ++at_;
            }
        } else if (at_ < text_.size() && (text_[at_] == first || text_[at_] == '=') &&
                   is_one_of(text_.substr(start, 2), {"::", "==", "!=", "<=", ">=", "+=", "<<", "&&", "||",
                                                      "++", "--", "-=", "*=", "/="})) {
            ++at_;
        }
        return {.text = text_.substr(start, at_ - start), .kind = kind};
    }

    void finish_string(std::size_t start) {
        if (text_.substr(start).starts_with(heredoc_quotes)) {
            at_ = std::min(text_.find(heredoc_quotes, start + 3), text_.size()) + 3;
        } else {
            while (at_ < text_.size() && text_[at_] != text_[start]) {
                at_ += text_[at_] == '\\' ? 2 : 1;
            }
            ++at_;
            if (first_long_string_.empty() && at_ <= text_.size() &&
                contains(text_.substr(start, at_ - start), "\n")) {
                first_long_string_ = text_.substr(start);
            }
        }
        if (at_ <= text_.size()) {
            return;
        }
        at_ = text_.size();
        if (first_long_string_.empty()) {
            report(text_.substr(start), "this string is never closed");
        } else {
            // After a lost quote, strings and code change places, so whatever was found since then is wrong.
            tokens_.imbalance.reset();
            report(first_long_string_,
                   "this string runs past the end of its line and leaves a quote without a partner");
        }
    }

    /// Only the first fault is worth telling: the rest follow from it.
    void report(std::string_view where, const std::string& problem) {
        if (tokens_.diagnostics.empty() && !tokens_.imbalance) {
            tokens_.imbalance = {Severity::error, source_.location_of(where), problem,
                                 "look for a quote or bracket too many or too few, here or above"};
        }
    }

    const Source& source_;
    std::string_view text_;
    std::size_t at_;
    Tokens tokens_;
    std::vector<std::uint32_t> open_;
    std::size_t excluded_depth_ = 0;
    std::string_view first_long_string_; ///< From the first plain string that has a line break.
};

} // namespace

std::uint32_t Tokens::find(Range range, std::string_view spelling) const {
    std::uint32_t at = range.begin;
    while (at < range.end && !(*this)[at].is(spelling)) {
        at = skip(at);
    }
    return std::min(at, range.end);
}

std::vector<Range> Tokens::split(Range range, std::string_view separator) const {
    std::vector<Range> parts;
    while (!range.empty()) {
        parts.push_back({range.begin, find(range, separator)});
        range.begin = parts.back().end + 1;
    }
    return parts;
}

Tokens lex(const Source& source) {
    return Lexer(source).run();
}

} // namespace maplint::script
