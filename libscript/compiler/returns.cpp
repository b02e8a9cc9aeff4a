#include "libscript/compiler/newer_language.h"

namespace maplint::script {
namespace {

/// Follows statements to see whether they end in a return.
class ReturnFinder {
public:
    ReturnFinder(const Tokens& tokens, std::uint32_t start) : tokens_(tokens), at_(start) {}

    bool gave_up() const { return gave_up_; }

    /// Moves past one statement.
    bool statement_returns() {
        constexpr std::size_t deepest = 1'000;
        if (depth_ == deepest) {
            gave_up_ = true;
            at_ = tokens_.size();
            return false;
        }
        ++depth_;
        const bool returns = follow_statement();
        --depth_;
        return returns;
    }

private:
    bool follow_statement() {
        const Token& first = tokens_[at_];
        if (first.is("{")) {
            const std::uint32_t end = tokens_.inside(at_++).end;
            bool returns = false;
            while (at_ < end) {
                returns |= statement_returns();
            }
            at_ = end + 1;
            return returns;
        }
        if (first.is("if") || first.is("try")) {
            at_ = first.is("if") ? tokens_.skip(at_ + 1) : at_ + 1;
            const bool first_returns = statement_returns();
            return (take("else") || take("catch")) && statement_returns() && first_returns;
        }
        if (first.is("switch")) {
            return switch_returns();
        }
        if (first.is("for") || first.is("while") || first.is("do")) {
            at_ = first.is("do") ? at_ + 1 : tokens_.skip(at_ + 1);
            statement_returns();
            if (!first.is("do")) {
                return false;
            }
        }
        at_ = tokens_.find({at_, tokens_.size()}, ";") + 1;
        return first.is("return");
    }

    bool take(std::string_view word) {
        const bool is_next = tokens_[at_].is(word);
        at_ += is_next ? 1 : 0;
        return is_next;
    }

    /// Its default returns, and no case breaks before it returns. The game's compiler overlooks a break that
    /// is inside another statement.
    bool switch_returns() {
        at_ = tokens_.skip(at_ + 1);
        const std::uint32_t end = tokens_.inside(at_++).end;
        bool is_default = false;
        bool case_returns = false;
        bool breaks = false;
        while (at_ < end) {
            if (tokens_[at_].is("case") || tokens_[at_].is("default")) {
                is_default = tokens_[at_].is("default");
                case_returns = false;
                at_ = tokens_.find({at_, end}, ":") + 1;
            } else {
                breaks |= !case_returns && (tokens_[at_].is("break") || tokens_[at_].is("continue"));
                case_returns |= statement_returns();
            }
        }
        at_ = end + 1;
        return is_default && case_returns && !breaks;
    }

    const Tokens& tokens_;
    std::uint32_t at_;
    std::size_t depth_ = 0;
    bool gave_up_ = false;
};

} // namespace

std::optional<bool> always_returns(const Tokens& tokens, std::uint32_t head) {
    ReturnFinder finder(tokens, tokens.find({head, tokens.size()}, "{"));
    const bool returns = finder.statement_returns();
    return finder.gave_up() ? std::nullopt : std::optional(returns);
}

} // namespace maplint::script
