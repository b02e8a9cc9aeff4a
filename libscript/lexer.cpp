#include "libscript/lexer.h"

#include "libmap/base/text.h"
#include "libmap/base/view_map.h"
#include "libmap/base/wording.h"
#include "libscript/loader_place.h"

#include <algorithm>

namespace maplint::script {
namespace {

bool is_keyword(std::string_view word) {
    static const ViewSet keywords = word_set(
        "and auto bool break case cast catch class const continue default do double else enum false "
        "float for funcdef if import in inout int int8 int16 int32 int64 interface is mixin namespace "
        "not null or out private protected return switch true try typedef uint uint8 uint16 uint32 "
        "uint64 void while xor");
    return keywords.contains(word);
}

class Lexer {
public:
    explicit Lexer(const Source& source) : source_(source), text_(source.text()) {}

    Tokens run() {
        tokens_.live.reserve(text_.size() / 3);
        for (Token token = next(); token.kind != TokenKind::end; token = next()) {
            if (token.is("#")) {
                read_directive(token);
            } else if (excluded_depth_ > 0) {
                tokens_.excluded.push_back(token);
            } else if (metadata_depth_ > 0 || (token.is("[") && place_.is_between_declarations())) {
                read_metadata(token);
            } else {
                add(token);
                place_.pass(token);
            }
        }
        if (is_removing()) {
            remove_from(removal_start_);
            warn(removal_start_, "this is never closed, so the game skips the rest of the file",
                 excluded_depth_ > 0 ? "add an #endif, or look for a quote without its partner" : "add a ]");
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

    bool is_removing() const { return excluded_depth_ > 0 || metadata_depth_ > 0; }
    std::size_t offset_of(const Token& token) const { return source_.location_of(token.text).offset; }
    void remove_from(std::size_t start) { tokens_.removed.push_back(text_.substr(start, at_ - start)); }
    void skip_line() { at_ = std::min(text_.find('\n', at_), text_.size()); }

    /// Metadata stands in square brackets before a declaration.
    void read_metadata(const Token& token) {
        removal_start_ = metadata_depth_ == 0 ? offset_of(token) : removal_start_;
        metadata_depth_ += token.is("[") ? 1 : 0;
        if (token.is("]") && --metadata_depth_ == 0) {
            remove_from(removal_start_);
        }
    }

    /// The game knows `#include "file"`, `#if WORD`, `#endif` and `#!`. It leaves any other to the compiler.
    void read_directive(const Token& mark) {
        const std::size_t start = offset_of(mark);
        const Token word = at_ < text_.size() && is_word_character(text_[at_]) ? next() : Token{};
        if (excluded_depth_ > 0) {
            read_excluded_directive(start, word);
        } else if (word.is("if")) {
            read_condition(start);
        } else if (word.is("endif") && open_conditions_ > 0) {
            --open_conditions_;
            remove_from(start);
        } else if (word.is("include")) {
            read_include(start);
        } else if (text_.substr(start).starts_with("#!") && place_.is_between_declarations()) {
            skip_line();
            remove_from(start);
        } else {
            if (word.is("endif")) {
                refuse(start, "this #endif has no #if", "remove it");
            } else {
                refuse(start, quote(text_.substr(start, at_ - start)) + " is not a known directive",
                       "the game knows only #include, #if and #endif");
            }
            at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
        }
    }

    void read_excluded_directive(std::size_t start, const Token& word) {
        if (word.is("if")) {
            ++excluded_depth_;
        } else if (word.is("endif") && --excluded_depth_ == 0) {
            remove_from(removal_start_);
        } else if (word.is("include")) {
            tokens_.excluded.push_back(word);
        } else if ((word.is("else") || word.is("elif")) && excluded_depth_ == 1) {
            warn(start,
                 "the game knows no #" + std::string(word.text) + ", so it skips the code after it too",
                 "end the #if with #endif here");
        }
    }

    /// A comment may not stand before it.
    Token directive_argument() {
        at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
        return text_.substr(at_).starts_with('/') ? Token{} : next();
    }

    void read_condition(std::size_t start) {
        const std::size_t after_if = at_;
        const Token word = directive_argument();
        if (!word.is_name() || is_keyword(word.text)) {
            refuse(start, "this #if is not followed by a name", "write a name, as in #if SERVER");
            // The game skips nothing here, and may still take a mixin. Elsewhere we skip as the author
            // meant, so that a fault in that code does not hide this one.
            if (place_.is_in_mixin()) {
                at_ = after_if;
                return;
            }
        }
        if (word.is("SERVER")) {
            ++open_conditions_;
            remove_from(start);
        } else {
            removal_start_ = is_removing() ? removal_start_ : start;
            excluded_depth_ = 1;
        }
    }

    void read_include(std::size_t start) {
        const Token name = directive_argument();
        if (name.kind != TokenKind::string || name.text.size() <= 2 || contains(name.text, "\n")) {
            refuse(start, "this #include is not followed by a name in quotes", R"(write #include "name")");
            return;
        }
        tokens_.includes.push_back({string_body(name), source_.at(start)});
        if (place_.is_between_declarations()) {
            remove_from(start);
        } else {
            refuse(start, "this #include is inside a function or a declaration",
                   "move it to the top of the file, or look for a lost ; or } above it");
        }
    }

    void skip_blanks_and_comments() {
        while (at_ < text_.size()) {
            if (is_blank(text_[at_])) {
                ++at_;
                continue;
            }
            if (text_[at_] == '\xEF' && bom_size(text_.substr(at_)) > 0) {
                at_ += bom_size(text_.substr(at_));
                continue;
            }
            const char second = text_[at_] == '/' && at_ + 1 < text_.size() ? text_[at_ + 1] : ' ';
            if (second == '/') {
                const std::size_t start = at_;
                skip_line();
                if (!has_hidden_code_ && contains(trim(text_.substr(start, at_ - start)), "\r")) {
                    has_hidden_code_ = true;
                    warn(start, "the lines here end with a lone CR, so this comment hides the code after it",
                         "save the file with Windows (CRLF) or Unix (LF) line endings");
                }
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
            if (first_long_string_.empty() && !is_removing() && at_ <= text_.size() &&
                contains(text_.substr(start, at_ - start), "\n")) {
                first_long_string_ = text_.substr(start);
            }
        }
        if (at_ <= text_.size()) {
            return;
        }
        at_ = text_.size();
        if (is_removing()) {
            return;
        }
        if (first_long_string_.empty()) {
            report(text_.substr(start), "this string is never closed");
        } else {
            // After a lost quote, strings and code change places, so whatever was found since then is wrong.
            tokens_.imbalance.reset();
            report(first_long_string_,
                   "this string runs past the end of its line and leaves a quote without a partner");
        }
    }

    Severity fault_severity() const { return place_.is_in_mixin() ? Severity::warning : Severity::error; }

    /// Only the first fault is worth telling: the rest follow from it.
    void report(std::string_view where, const std::string& problem) {
        if (!has_hidden_code_ && !tokens_.imbalance) {
            tokens_.imbalance = {fault_severity(), source_.location_of(where), problem,
                                 "look for a quote or bracket too many or too few, here or above"};
        }
    }

    void refuse(std::size_t directive, const std::string& problem, const std::string& help) {
        const bool is_first_of_its_weight =
            !tokens_.wrong_directive ||
            (tokens_.wrong_directive->severity == Severity::warning && fault_severity() == Severity::error);
        if (is_first_of_its_weight && metadata_depth_ == 0) {
            tokens_.wrong_directive = {fault_severity(), source_.at(directive), problem, help};
        }
    }

    void warn(std::size_t offset, const std::string& problem, const std::string& help) {
        constexpr std::size_t enough = 10;
        if (tokens_.diagnostics.size() < enough) {
            tokens_.diagnostics.push_back({Severity::warning, source_.at(offset), problem, help});
        }
    }

    const Source& source_;
    std::string_view text_;
    std::size_t at_ = 0;
    Tokens tokens_;
    std::vector<std::uint32_t> open_;
    LoaderPlace place_;
    std::size_t open_conditions_ = 0; ///< Those that hold.
    std::size_t excluded_depth_ = 0;
    std::size_t metadata_depth_ = 0;
    std::size_t removal_start_ = 0;
    bool has_hidden_code_ = false;       ///< By a comment.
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
