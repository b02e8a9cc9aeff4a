#pragma once

#include "libmap/base/diagnostic.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace maplint::script {

constexpr std::string_view heredoc_quotes = R"(""")";

enum class TokenKind : std::uint8_t { end, name, string, number, symbol };

struct Token {
    std::string_view text;     ///< A string's text includes its quotes.
    std::uint32_t partner = 0; ///< For an opening bracket, its closing one; for any other token, itself.
    TokenKind kind = TokenKind::end;

    bool is(std::string_view spelling) const {
        return text.size() == spelling.size() && (text.empty() || text[0] == spelling[0]) &&
               (text.size() < 2 || text == spelling);
    }
    bool is_name() const { return kind == TokenKind::name; }
};

/// The tokens from `begin` up to `end`.
struct Range {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    bool empty() const { return begin >= end; }
    std::uint32_t size() const { return empty() ? 0 : end - begin; }
};

struct Include {
    std::string_view name;
    SourceLocation location;
};

/// An AngelScript file as tokens, with the preprocessor's work done.
struct Tokens {
    std::vector<Token> live;
    std::vector<Token> excluded; ///< Under an #if whose word the game is not known to define.
    std::vector<Include> includes;
    std::vector<std::string_view> removed; ///< The text that the game takes out before it compiles.
    std::vector<Diagnostic> diagnostics;
    // These two are warnings in a mixin, whose code is compiled only where a class uses it.
    std::optional<Diagnostic> imbalance;       ///< The first bracket or quote without its partner.
    std::optional<Diagnostic> wrong_directive; ///< The first that the game refuses.

    /// Any index is valid: outside the file there are end tokens.
    const Token& operator[](std::uint32_t index) const {
        static constexpr Token past_the_end;
        return index < live.size() ? live[index] : past_the_end;
    }
    std::uint32_t size() const { return static_cast<std::uint32_t>(live.size()); }
    /// The token after this one, or after its closing bracket.
    std::uint32_t skip(std::uint32_t index) const { return std::max(index, (*this)[index].partner) + 1; }
    Range inside(std::uint32_t bracket) const { return {bracket + 1, skip(bracket) - 1}; }
    /// The first such token outside brackets, or the range's end.
    std::uint32_t find(Range range, std::string_view spelling) const;
    std::vector<Range> split(Range range, std::string_view separator) const;
};

Tokens lex(const Source& source);

/// The text that a string token stands for.
std::string string_value(const Token& token);
/// Its text between the quotes, with escapes as written.
std::string_view string_body(const Token& token);

} // namespace maplint::script
