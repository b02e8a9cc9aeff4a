#include "libscript/compiler/newer_language.h"

#include "libmap/base/text.h"

#include <utility>

namespace maplint::script {
namespace {

/// Follows statements to see whether they end in a return.
class ReturnFinder {
public:
    ReturnFinder(const Tokens& tokens, std::uint32_t start) : tokens_(tokens), at_(start) {}

    /// Moves past one statement.
    bool statement_returns() {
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
            const bool had_break = has_break_;
            statement_returns();
            has_break_ = had_break;
            if (!first.is("do")) {
                return false;
            }
        }
        has_break_ |= first.is("break");
        at_ = tokens_.find({at_, tokens_.size()}, ";") + 1;
        return first.is("return");
    }

private:
    bool take(std::string_view word) {
        const bool is_next = tokens_[at_].is(word);
        at_ += is_next ? 1 : 0;
        return is_next;
    }

    /// It has a default, no case can break out of it, and the last case returns.
    bool switch_returns() {
        at_ = tokens_.skip(at_ + 1);
        const std::uint32_t end = tokens_.inside(at_++).end;
        const bool had_break = std::exchange(has_break_, false);
        bool has_default = false;
        bool case_returns = false;
        while (at_ < end) {
            if (tokens_[at_].is("case") || tokens_[at_].is("default")) {
                has_default |= tokens_[at_].is("default");
                case_returns = false;
                at_ = tokens_.find({at_, end}, ":") + 1;
            } else {
                // A break after a return is never reached.
                const bool broke_before = has_break_;
                const bool returns = statement_returns();
                has_break_ = case_returns ? broke_before : has_break_;
                case_returns |= returns;
            }
        }
        at_ = end + 1;
        const bool breaks = std::exchange(has_break_, had_break);
        return has_default && case_returns && !breaks;
    }

    const Tokens& tokens_;
    std::uint32_t at_;
    bool has_break_ = false; ///< In the innermost switch.
};

bool declares_shared_interface(const Tokens& tokens, std::uint32_t at) {
    return tokens[at].is("shared") && tokens[at + 1].is("interface");
}

} // namespace

bool always_returns(const Tokens& tokens, std::uint32_t head) {
    const std::uint32_t body = tokens.find({head, tokens.size()}, "{");
    return body < tokens.size() && ReturnFinder(tokens, body).statement_returns();
}

std::optional<Choice> choice_at(const Tokens& tokens, std::uint32_t start) {
    Choice choice;
    int open_questions = 0;
    std::uint32_t at = start;
    for (; at < tokens.size() && !is_one_of(tokens[at].text, {";", ",", ")", "]", "}"});
         at = tokens.skip(at)) {
        if (tokens[at].is("?")) {
            choice.question = choice.question == 0 ? at : choice.question;
            ++open_questions;
        } else if (tokens[at].is(":") && --open_questions < 0) {
            break;
        } else if (tokens[at].is(":") && open_questions == 0 && choice.colon == 0) {
            choice.colon = at;
        }
    }
    choice.end = at;
    return choice.colon != 0 && at < tokens.size() ? std::optional(choice) : std::nullopt;
}

void rewrite_for_numbers(Section& section, const Choice& choice) {
    section.insert_before(choice.question + 1, "0:(");
    section.leave_out({choice.colon, choice.colon + 1});
    section.insert_before(choice.colon + 1, ")-(");
    section.insert_before(choice.end, ")");
}

std::optional<Range> repeated_interface(std::span<const Section> sections, std::size_t section,
                                        std::uint32_t token) {
    const Tokens& tokens = sections[section].file().tokens;
    // The compiler points to the first word or to the name.
    const std::uint32_t start = declares_shared_interface(tokens, token) ? token : token - 2;
    if (!declares_shared_interface(tokens, start)) {
        return std::nullopt;
    }
    for (std::size_t earlier = 0; earlier <= section; ++earlier) {
        const Tokens& others = sections[earlier].file().tokens;
        for (std::uint32_t at = 0; at < (earlier == section ? start : others.size()); ++at) {
            if (declares_shared_interface(others, at) && others[at + 2].is(tokens[start + 2].text)) {
                return Range{start, tokens.skip(tokens.find({start, tokens.size()}, "{"))};
            }
        }
    }
    return std::nullopt;
}

} // namespace maplint::script
