#include "libscript/values.h"

#include "libmap/base/numbers.h"

#include <array>
#include <charconv>

namespace maplint::script {
namespace {

constexpr std::array<std::pair<std::string_view, double>, 17> game_constants{{
    {"true", 1},
    {"false", 0},
    {"USE_OFF", 0},
    {"USE_ON", 1},
    {"USE_SET", 2},
    {"USE_TOGGLE", 3},
    {"VOL_NORM", 1},
    {"PITCH_NORM", 100},
    {"ATTN_NONE", 0},
    {"ATTN_NORM", 0.8},
    {"ATTN_STATIC", 1.25},
    {"ATTN_IDLE", 2},
    {"DMG_GENERIC", 0},
    {"DMG_CRUSH", 1},
    {"DMG_BULLET", 2},
    {"kRenderNormal", 0},
    {"kRenderFxNone", 0},
}};

std::optional<double> literal_value(std::string_view text) {
    if (istarts_with(text, "0x")) {
        std::uint32_t value = 0;
        std::from_chars(text.data() + 2, text.data() + text.size(), value, 16);
        return value;
    }
    const auto reading = read_float(text.substr(0, text.size() - (iends_with(text, "f") ? 1 : 0)));
    return reading.whole ? std::optional(reading.value) : std::nullopt;
}

std::optional<double> apply_operator(std::string_view symbol, double left, double right) {
    if (symbol == "+" || symbol == "-") {
        return symbol == "+" ? left + right : left - right;
    }
    if (symbol == "*") {
        return left * right;
    }
    if (symbol == "/") {
        return right != 0 ? std::optional(left / right) : std::nullopt;
    }
    if (!(left >= 0 && left <= UINT32_MAX && right >= 0 && right <= (symbol == "|" ? UINT32_MAX : 31))) {
        return std::nullopt;
    }
    const auto bits = static_cast<std::uint32_t>(left);
    return symbol == "|" ? bits | static_cast<std::uint32_t>(right)
                         : bits << static_cast<std::uint32_t>(right);
}

class NumberEvaluator {
public:
    explicit NumberEvaluator(const Symbols& symbols) : symbols_(symbols) {}

    std::optional<double> evaluate(Expression expression) {
        const Tokens& tokens = expression.routine->tokens();
        const Range range = expression.range;
        budget_ -= range.size();
        if (range.empty() || budget_ < 0) {
            return std::nullopt;
        }
        if (const std::uint32_t split = loosest_operator(tokens, range); split < range.end) {
            const auto left = evaluate({expression.routine, {range.begin, split}});
            const auto right = evaluate({expression.routine, {split + 1, range.end}});
            return left && right ? apply_operator(tokens[split].text, *left, *right) : std::nullopt;
        }
        const Token& first = tokens[range.begin];
        if (first.is("-")) {
            const auto value = evaluate({expression.routine, {range.begin + 1, range.end}});
            return value ? std::optional(-*value) : std::nullopt;
        }
        if (first.is("(")) {
            return evaluate({expression.routine, tokens.inside(range.begin)});
        }
        return first.kind == TokenKind::number ? literal_value(first.text) : evaluate_constant(expression);
    }

private:
    static std::uint32_t loosest_operator(const Tokens& tokens, Range range) {
        for (const std::string_view level : {"|", "<<", "+-", "*/"}) {
            std::uint32_t last = range.end;
            bool after_operand = false;
            for (std::uint32_t at = range.begin; at < range.end; at = tokens.skip(at)) {
                const Token& token = tokens[at];
                if (after_operand && (level == "<<" ? token.is(level) : contains(level, token.text))) {
                    last = at;
                }
                after_operand = token.kind != TokenKind::symbol || token.is("(");
            }
            if (last < range.end) {
                return last;
            }
        }
        return range.end;
    }

    std::optional<double> evaluate_constant(Expression expression) {
        const Tokens& tokens = expression.routine->tokens();
        std::uint32_t at = expression.range.begin;
        const std::string name = read_qualified_name(tokens, at);
        if (at != expression.range.end) {
            return std::nullopt;
        }
        const Symbol* symbol = symbols_.resolve(name, expression.routine->scope());
        if (symbol == nullptr) {
            // An enumerator may be written with its enum's name.
            symbol = symbols_.resolve(tokens[at - 1].text, expression.routine->scope());
        }
        if (symbol == nullptr || symbol->variable == nullptr) {
            const auto* known =
                std::ranges::find(game_constants, name, [](const auto& entry) { return entry.first; });
            return known != game_constants.end() ? std::optional(known->second) : std::nullopt;
        }
        const Declaration& declaration = *symbol->variable->declaration;
        const std::optional<double> value = declaration.body.empty() && declaration.enum_steps
                                                ? 0.0
                                                : evaluate({symbol->variable, declaration.body});
        return value ? std::optional(*value + declaration.enum_steps.value_or(0)) : std::nullopt;
    }

    const Symbols& symbols_;
    std::int64_t budget_ = 512;
};

} // namespace

std::optional<double> number_value(const Symbols& symbols, Expression expression) {
    return NumberEvaluator(symbols).evaluate(expression);
}

} // namespace maplint::script
