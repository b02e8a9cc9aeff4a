#include "libscript/compiler/newer_language.h"

#include <algorithm>
#include <map>

namespace maplint::script {
namespace {

bool is_tie(std::string_view error) {
    return error.starts_with("Multiple matching signatures");
}

bool is_operator_tie(std::string_view error) {
    return error.starts_with("Found more than one matching operator");
}

/// As in `int[] = {1, 2}`, which only the game's compiler reads as a value.
bool is_in_typed_list(const Tokens& tokens, std::uint32_t at) {
    while (tokens[at].is_name() || is_one_of(tokens[at].text, {"[", "]", "@"})) {
        ++at;
    }
    const bool has_marks = tokens[at - 1].is("@") || (tokens[at - 1].is("]") && tokens[at - 2].is("["));
    return has_marks && tokens[at].is("=") && tokens[at + 1].is("{");
}

/// The two compilers differ in which choices can be assigned to.
bool assigns_to_a_choice(const Remark& error, const Tokens& tokens) {
    if (!is_one_of(error.text, {"Expression is not an l-value", "Reference is read-only",
                                "Not a valid lvalue", "Output argument expression is not assignable"})) {
        return false;
    }
    for (std::uint32_t at = error.token; !is_one_of(tokens[at].text, {";", "{", "}", ""}); --at) {
        if (tokens[at].is("(") && tokens.find(tokens.inside(at), "?") < tokens.inside(at).end) {
            return true;
        }
    }
    return false;
}

/// Without their scopes.
ViewSet enum_names(const GameApi& api, std::span<const Section> sections) {
    ViewSet names;
    std::ranges::for_each(api.enums, [&](const ApiEnum& each) { names.insert(each.name); });
    for (const Section& section : sections) {
        const Tokens& tokens = section.file().tokens;
        for (std::uint32_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at].is("enum")) {
                names.insert(tokens[at + 1].text);
            }
        }
    }
    return names;
}

} // namespace

bool NewerLanguage::rewrite(std::span<const Remark> remarks, bool has_crashed,
                            std::vector<Section>& sections) {
    // What is rewritten can bring the expression around it to light.
    constexpr std::size_t most_rounds = 8;
    if (++rounds_ > most_rounds) {
        return false;
    }
    const bool changed = rewrite_choices(untried_choices(remarks, has_crashed, sections), sections);
    return rewrite_calls(remarks, sections) || changed;
}

std::vector<NewerLanguage::OpenChoice> NewerLanguage::untried_choices(std::span<const Remark> remarks,
                                                                      bool has_crashed,
                                                                      std::span<const Section> sections) {
    std::vector<OpenChoice> choices;
    const auto add = [&](const OpenChoice& open) {
        if (tried_.emplace(open.section, open.choice.first.end).second) {
            choices.push_back(open);
        }
    };
    for (const Remark& remark : remarks) {
        const auto choice =
            remark.section ? doubtful_choice(remark, sections[*remark.section].file().tokens) : std::nullopt;
        if (choice) {
            add({*remark.section, *choice, !is_mismatch(remark.text)});
        }
    }
    for (std::size_t section = 0; has_crashed && section < sections.size(); ++section) {
        for (const Choice& choice : all_choices(sections[section].file().tokens)) {
            add({section, choice});
        }
    }
    return choices;
}

bool NewerLanguage::rewrite_choices(std::span<const OpenChoice> choices, std::vector<Section>& sections) {
    if (choices.empty()) {
        return false;
    }
    std::vector<Section> asking = sections;
    for (const OpenChoice& open : choices) {
        ask_for_types(asking[open.section], open.choice);
    }
    std::map<Place, std::string> types;
    for (const Remark& answer : compile_(asking)) {
        if (const auto type = answered_type(answer); type && answer.section) {
            types.emplace(Place{*answer.section, answer.token}, *type);
        }
    }
    const ViewSet enums = enum_names(api_, sections);
    const auto side = [&](std::string_view type) {
        return SideType{type, enums.contains(type.substr(type.rfind(':') + 1))};
    };
    bool changed = false;
    for (const auto& [section, choice, cannot_copy] : choices) {
        const auto first = types.find({section, choice.first.begin});
        const auto second = types.find({section, choice.second.begin});
        if (first == types.end() || second == types.end()) {
            // A choice inside it was asked about too, so its turn comes in the next round.
            tried_.erase({section, choice.first.end});
        } else if (cannot_copy && first->second == second->second) {
            take_handles(sections[section], choice);
            changed = true;
        } else {
            changed |= convert_sides(sections[section], choice, side(first->second), side(second->second));
            if (!has_common_number_type(first->second, second->second)) {
                confirmed_.emplace(section, choice.first.end);
            }
        }
    }
    return changed;
}

bool NewerLanguage::rewrite_calls(std::span<const Remark> remarks, std::vector<Section>& sections) {
    std::map<Place, const Remark*> ties;
    for (const Remark& remark : remarks) {
        if (remark.section && is_tie(remark.text) && tried_.emplace(*remark.section, remark.token).second) {
            ties.emplace(Place{*remark.section, remark.token}, &remark);
        }
    }
    if (ties.empty()) {
        return false;
    }
    std::vector<Section> asking = sections;
    for (const auto& [place, tie] : ties) {
        ask_for_overloads(asking[place.first], *tie);
    }
    std::map<Place, std::vector<std::string>> overloads;
    for (Remark& answer : compile_(asking)) {
        if (answer.section && !answer.candidates.empty()) {
            overloads.emplace(Place{*answer.section, answer.token}, std::move(answer.candidates));
        }
    }
    bool changed = false;
    for (const auto& [place, tie] : ties) {
        const Tie outcome = break_tie(sections[place.first], *tie, overloads[place]);
        changed |= outcome == Tie::broken;
        if (outcome == Tie::stays) {
            confirmed_.insert(place);
        }
    }
    return changed;
}

std::optional<bool> NewerLanguage::game_gives(const Remark& error, const Tokens& tokens) const {
    const auto if_confirmed = [&](std::uint32_t token) {
        return confirmed_.contains({error.section.value_or(0), token}) ? std::optional(true) : std::nullopt;
    };
    if (error.text.starts_with("Not all paths return a value")) {
        const std::optional<bool> returns = always_returns(tokens, error.token);
        return returns ? std::optional(!*returns) : std::nullopt;
    }
    if (is_tie(error.text)) {
        return if_confirmed(error.token);
    }
    if (const std::optional<Choice> choice = doubtful_choice(error, tokens)) {
        return is_mismatch(error.text) ? if_confirmed(choice->first.end) : std::nullopt;
    }
    // Nothing can be rewritten inside a default argument, whose text the error quotes.
    const bool is_in_default_argument = is_tie(error.cause) || is_operator_tie(error.cause) ||
                                        (!error.cause.empty() && contains(error.text, " ? "));
    // The game may take a shared interface after a plain one of its name.
    const bool repeats_an_interface = error.text.starts_with("Name conflict") &&
                                      tokens[error.token - 2].is("shared") &&
                                      tokens[error.token - 1].is("interface");
    if (is_in_default_argument || repeats_an_interface || is_operator_tie(error.text) ||
        is_mismatch(error.text) || is_in_typed_list(tokens, error.token) ||
        assigns_to_a_choice(error, tokens)) {
        return std::nullopt;
    }
    return true;
}

std::optional<CompileGap> NewerLanguage::keep_what_the_game_says(std::vector<Remark>& remarks,
                                                                 std::span<const Section> sections) const {
    std::optional<CompileGap> doubt;
    std::vector<Remark> kept;
    for (Remark& remark : remarks) {
        if (!remark.is_error) {
            kept.push_back(std::move(remark));
        } else if (!doubt) {
            const auto is_given = game_gives(remark, sections[remark.section.value_or(0)].file().tokens);
            if (!is_given) {
                doubt = {CompileGap::Cause::newer_language,
                         "whether the game says this too: " +
                             (remark.cause.empty() ? remark.text : remark.cause),
                         remark.location};
            } else if (*is_given) {
                kept.push_back(std::move(remark));
            }
        }
    }
    // A global that needs the one in doubt may be declared before it.
    std::erase_if(kept, [&](const Remark& one) {
        return doubt && one.text.starts_with("Use of uninitialized global");
    });
    remarks = std::move(kept);
    return doubt;
}

} // namespace maplint::script
