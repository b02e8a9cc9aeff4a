#include "libscript/string_folder.h"

#include <algorithm>

namespace maplint::script {
namespace {

constexpr std::size_t most_values = 1024;
constexpr std::size_t longest_value = 512;
constexpr std::size_t deepest_fold = 96;

Folded unknown() {
    return {.complete = false, .exact = false};
}

void take_certainty(Folded& into, const Folded& from) {
    into.complete = into.complete && from.complete;
    into.exact = into.exact && from.exact;
    into.from_parameter = into.from_parameter || from.from_parameter;
}

void unite(Folded& into, const Folded& from) {
    take_certainty(into, from);
    const std::size_t room = most_values - into.values.size();
    into.complete = into.complete && from.values.size() <= room;
    std::copy_n(from.values.begin(), std::min(room, from.values.size()), std::back_inserter(into.values));
}

Folded concatenate(const Folded& left, const Folded& right) {
    Folded joined{.exact = left.values.size() <= 1 || right.values.size() <= 1};
    take_certainty(joined, left);
    take_certainty(joined, right);
    if (left.values.size() * right.values.size() > most_values) {
        return unknown();
    }
    for (const std::string& start : left.values) {
        for (const std::string& end : right.values) {
            if (start.size() + end.size() > longest_value) {
                return unknown();
            }
            joined.values.push_back(start + end);
        }
    }
    return joined;
}

} // namespace

template <class Fold>
Folded StringFolder::remembered(const void* what, const Call* caller, Fold fold) {
    // While it is being worked out it is unknown, which is the right answer for a value made from itself.
    const auto [entry, is_new] = known_.try_emplace({what, caller}, unknown());
    if (is_new) {
        Folded folded = fold();
        std::ranges::sort(folded.values);
        folded.values.erase(std::unique(folded.values.begin(), folded.values.end()), folded.values.end());
        entry->second = std::move(folded);
    }
    return entry->second;
}

Folded StringFolder::fold(Expression expression, const Call* caller) {
    const Tokens& tokens = expression.routine->tokens();
    const Range range = expression.range;
    budget_ -= range.size();
    if (range.empty() || depth_ >= deepest_fold || budget_ < 0) {
        return unknown();
    }
    ++depth_;
    Folded result;
    if (const std::uint32_t question = tokens.find(range, "?"); question < range.end) {
        const std::uint32_t colon = tokens.find({question, range.end}, ":");
        result = fold({expression.routine, {question + 1, colon}}, caller);
        unite(result, fold({expression.routine, {colon + 1, range.end}}, caller));
        result.exact = false;
    } else {
        result.values = {""};
        for (const Range term : tokens.split(range, "+")) {
            result =
                budget_ < 0 ? unknown() : concatenate(result, fold_term({expression.routine, term}, caller));
            budget_ -= std::ssize(result.values);
        }
    }
    --depth_;
    return result;
}

Folded StringFolder::fold_term(Expression term, const Call* caller) {
    const Tokens& tokens = term.routine->tokens();
    const Range range = term.range;
    const Token& first = tokens[range.begin];
    if (range.empty()) {
        return unknown();
    }
    if (first.kind == TokenKind::string) {
        std::string value;
        for (std::uint32_t at = range.begin; at < range.end; ++at) {
            if (tokens[at].kind != TokenKind::string) {
                return unknown();
            }
            value += string_value(tokens[at]);
        }
        return {{std::move(value)}};
    }
    if (range.size() == 1 && std::ranges::all_of(first.text, is_digit)) {
        return {{std::string(first.text)}};
    }
    const std::uint32_t bracket = range.begin + (first.is("string") || first.is("string_t") ? 1 : 0);
    if (tokens[bracket].is("(") && tokens.skip(bracket) == range.end) {
        return fold({term.routine, tokens.inside(bracket)}, caller);
    }
    if (first.is("{") && tokens.skip(range.begin) == range.end) {
        Folded items;
        for (const Range item : tokens.split(tokens.inside(range.begin), ",")) {
            unite(items, fold({term.routine, item}, caller));
        }
        return items;
    }
    return tokens.find(range, ".") < range.end ? fold_member(term, caller) : fold_name(term, caller);
}

Folded StringFolder::fold_name(Expression term, const Call* caller) {
    const Tokens& tokens = term.routine->tokens();
    std::uint32_t at = term.range.begin;
    const std::string name = read_qualified_name(tokens, at);
    const bool has_brackets = tokens[at].is("(") || tokens[at].is("[");
    if (name.empty() || (at < term.range.end && (!has_brackets || tokens.skip(at) != term.range.end))) {
        return unknown();
    }
    const Call* call = nullptr;
    const Symbol* symbol = symbols_.resolve(name, term.routine->scope());
    if (symbol != nullptr && at < term.range.end && tokens[at].is("(") && !tokens.inside(at).empty()) {
        budget_ -= std::ssize(symbol->calls);
        const auto found = std::ranges::find_if(symbol->calls, [&](const Call* each) {
            return each->caller == term.routine && each->name + 1 == at;
        });
        call = found != symbol->calls.end() ? *found : nullptr;
    }
    Folded result = term.routine->locals.contains(name) ? fold_local(*term.routine, name, caller)
                                                        : fold_symbol(symbol, call);
    if (at < term.range.end && tokens[at].is("[")) {
        // A plain variable as the index is taken for a loop over the whole array.
        result.exact = result.exact && tokens.inside(at).size() == 1 && tokens[at + 1].is_name();
    }
    return result;
}

Folded StringFolder::fold_member(Expression term, const Call* caller) {
    const Tokens& tokens = term.routine->tokens();
    const std::vector<Range> parts = tokens.split(term.range, ".");
    if (parts.size() < 2) {
        return unknown();
    }
    const Token& object = tokens[parts[parts.size() - 2].begin];
    const Token& member = tokens[parts.back().begin];
    if (object.is("g_Engine") && member.is("mapname")) {
        return {{std::string(map_name_mark)}};
    }
    if (object.is("pev")) {
        return {.values = {std::string(entity_value_mark)}, .exact = false};
    }
    if (object.is("this")) {
        return fold_name({term.routine, parts.back()}, caller);
    }
    Folded result = fold_symbol(symbols_.member_named(member.text), nullptr);
    result.exact = false;
    return result;
}

Folded StringFolder::fold_symbol(const Symbol* symbol, const Call* call) {
    if (symbol == nullptr) {
        return unknown();
    }
    return remembered(symbol, call, [&] {
        if (symbol->functions.empty()) {
            return fold_values(symbol->values, nullptr);
        }
        Folded results;
        std::size_t returns = 0;
        for (const Routine* function : symbol->functions) {
            for (const Range value : function->returns) {
                unite(results, fold({function, value}, call));
                ++returns;
            }
        }
        results.exact = results.exact && returns == 1;
        return returns == 0 ? unknown() : results;
    });
}

Folded StringFolder::fold_local(const Routine& routine, std::string_view name, const Call* caller) {
    const Values& values = *routine.locals.find(name);
    return remembered(&values, caller, [&] {
        const std::vector<Parameter>& parameters = routine.declaration->parameters;
        const auto parameter = std::ranges::find(parameters, name, &Parameter::name);
        if (parameter == parameters.end() || values.built_up) {
            return fold_values(values, caller);
        }
        Folded result =
            fold_argument(routine, static_cast<std::size_t>(parameter - parameters.begin()), caller);
        if (!values.stored.empty()) {
            unite(result, fold_values(values, caller));
        }
        result.exact = false;
        return result;
    });
}

Folded StringFolder::fold_argument(const Routine& function, std::size_t position, const Call* caller) {
    if (function.name() == "KeyValue" && function.declaration->is_member) {
        return {{std::string(entity_value_mark)}};
    }
    const std::vector<const Call*> calls = caller != nullptr ? std::vector{caller} : callers_of(function);
    const std::vector<Parameter>& parameters = function.declaration->parameters;
    Folded result{.complete = !calls.empty(), .from_parameter = true};
    for (auto call = calls.begin(); call != calls.end() && budget_ >= 0; ++call) {
        const std::vector<Range> arguments = (*call)->arguments();
        budget_ -= std::ssize(arguments) + 1;
        if (arguments.size() <= parameters.size()) {
            unite(result, position < arguments.size()
                              ? fold({(*call)->caller, arguments[position]})
                              : fold({&function, parameters[position].default_value}));
        }
    }
    result.complete = result.complete && budget_ >= 0;
    return result;
}

Folded StringFolder::fold_values(const Values& values, const Call* caller) {
    if (values.built_up || values.stored.empty()) {
        return unknown();
    }
    Folded result{.exact = values.stored.size() == 1};
    for (const Expression& stored : values.stored) {
        unite(result, fold(stored, caller));
    }
    return result;
}

std::vector<const Call*> StringFolder::callers_of(const Routine& function) const {
    std::vector<const Call*> calls = function.symbol->calls;
    if (const Symbol* method =
            function.declaration->is_member ? symbols_.member_named(function.name()) : nullptr) {
        calls.insert(calls.end(), method->calls.begin(), method->calls.end());
    }
    return calls;
}

} // namespace maplint::script
