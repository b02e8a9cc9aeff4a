#include "libscript/compiler/choices.h"

#include "libscript/compiler/newer_language.h"

namespace maplint::script {
namespace {

std::optional<Choice> choice_from(const Tokens& tokens, std::uint32_t start) {
    std::uint32_t question = 0;
    std::uint32_t colon = 0;
    int open_questions = 0;
    std::uint32_t at = start;
    for (std::size_t steps = 0; !is_one_of(tokens[at].text, {";", ",", ")", "]", "}", ""});
         at = tokens.skip(at)) {
        // Each choice of a chain would be read to the chain's end.
        if (constexpr std::size_t longest = 2'000; ++steps > longest) {
            return std::nullopt;
        }
        if (tokens[at].is("?")) {
            question = question == 0 ? at : question;
            ++open_questions;
        } else if (tokens[at].is(":") && --open_questions < 0) {
            break;
        } else if (tokens[at].is(":") && open_questions == 0 && colon == 0) {
            colon = at;
        }
    }
    const bool is_argument = is_one_of(tokens[start - 1].text, {"(", ","}) && !tokens[at].is(";");
    const Choice choice{
        {question + 1, colon}, {colon + 1, at}, is_argument ? std::optional(start) : std::nullopt};
    return at < tokens.size() && !choice.first.empty() && !choice.second.empty() ? std::optional(choice)
                                                                                 : std::nullopt;
}

/// Ours keeps no place for a choice, and crashes when it warns that such an argument is cut to a whole
/// number. A product has a place.
bool give_a_place(Section& section, const Choice& choice, std::string_view type) {
    if (!choice.argument_start || !is_one_of(type, {"float", "double"})) {
        return false;
    }
    section.wrap({*choice.argument_start, choice.second.end}, "(", ")*1");
    return true;
}

} // namespace

bool is_mismatch(std::string_view error) {
    return error.starts_with("Can't find unambiguous implicit conversion");
}

std::optional<Choice> doubtful_choice(const Remark& error, const Tokens& tokens) {
    if (is_mismatch(error.text) || error.text.starts_with("No default constructor for object")) {
        return choice_from(tokens, error.token);
    }
    // This one points to the first side.
    const bool cannot_copy = error.text.starts_with("No appropriate opAssign method");
    return cannot_copy && tokens[error.token - 1].is("?") ? choice_from(tokens, error.token - 1)
                                                          : std::nullopt;
}

std::vector<Choice> all_choices(const Tokens& tokens) {
    constexpr std::size_t most = 2'000;
    std::vector<Choice> choices;
    // For each open bracket, where its present argument starts. It is 0 once that can be no choice's start.
    std::vector<std::uint32_t> starts{0};
    for (std::uint32_t at = 0, seen = 0; at < tokens.size() && seen < most; ++at) {
        const Token& token = tokens[at];
        if (token.is("?")) {
            ++seen;
            if (const auto choice = choice_from(tokens, starts.back() != 0 ? starts.back() : at)) {
                choices.push_back(*choice);
            }
        }
        if (token.partner != at) {
            starts.push_back(token.is("(") ? at + 1 : 0);
        } else if (is_one_of(token.text, {")", "]", "}"}) && starts.size() > 1) {
            starts.pop_back();
        } else if (is_one_of(token.text, {",", "?", ":", ";", "="})) {
            starts.back() = token.is(",") ? at + 1 : 0;
        }
    }
    return choices;
}

void ask_for_types(Section& section, const Choice& choice) {
    section.wrap(choice.first, " maplint_type_of(", ")");
    section.wrap(choice.second, " maplint_type_of(", ")");
}

std::optional<std::string_view> answered_type(const Remark& remark) {
    constexpr std::string_view start = "maplint_type_of(";
    const std::string_view call = remark.quoted();
    return call.starts_with(start) ? std::optional(bare_type(before(call.substr(start.size()), ")")))
                                   : std::nullopt;
}

bool convert_sides(Section& section, const Choice& choice, SideType first, SideType second) {
    std::string_view result = first.name;
    if (has_common_number_type(first.name, second.name)) {
        const bool keeps_first =
            conversion_cost(second.name, first.name) < conversion_cost(first.name, second.name);
        result = keeps_first ? first.name : second.name;
        first.name = result;
        second.name = result;
    } else if (first.name == second.name) {
        return give_a_place(section, choice, result);
    }
    // A cast turns a member or a global into a plain value. Ours crashes when it has to convert those itself.
    bool changed = false;
    for (const auto& [side, type] : {std::pair(choice.first, first), std::pair(choice.second, second)}) {
        if (type.is_enum || type.name == "bool" || is_number_type(type.name)) {
            section.wrap(side, std::string(type.name) + "(", ")");
            changed = true;
        }
    }
    if (first.is_enum || second.is_enum || first.name == second.name) {
        give_a_place(section, choice, first.is_enum ? second.name : result);
    }
    return changed;
}

void take_handles(Section& section, const Choice& choice) {
    section.wrap(choice.first, "@(", ")");
    section.wrap(choice.second, "@(", ")");
}

bool has_common_number_type(std::string_view first, std::string_view second) {
    return conversion_cost(first, second) != conversion_cost(second, first);
}

} // namespace maplint::script
