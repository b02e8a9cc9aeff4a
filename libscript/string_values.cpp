#include "libscript/values.h"

#include <algorithm>

#include "libmap/base/numbers.h"

namespace maplint::script {
namespace {

constexpr std::size_t most_values = 1024;
constexpr std::size_t longest_value = 512;
constexpr std::size_t deepest_nesting = 96;

StringValues marked(char mark, bool is_text) {
    return {.values = {{mark}}, .exact = mark == map_name_mark, .is_text = is_text};
}

StringValues unknown() {
    return marked(gap_mark, false);
}

void take_certainty(StringValues& into, const StringValues& from) {
    into.exact = into.exact && from.exact;
    into.from_parameter = into.from_parameter || from.from_parameter;
    into.is_text = into.is_text || from.is_text;
}

void unite(StringValues& into, const StringValues& from) {
    take_certainty(into, from);
    const std::size_t room = most_values - into.values.size();
    std::copy_n(from.values.begin(), std::min(room, from.values.size()), std::back_inserter(into.values));
    if (from.values.size() > room) {
        into.values.back() = {gap_mark};
    }
}

std::string sum_of(std::string_view left, std::string_view right) {
    const auto first = read_int(left);
    const auto second = read_int(right);
    return first.whole && second.whole ? std::to_string(std::int64_t{first.value} + second.value)
                                       : std::string{gap_mark};
}

/// What + makes of them.
StringValues add(const StringValues& left, const StringValues& right) {
    if (left.values.size() * right.values.size() > most_values) {
        const bool keeps_left = left.values.size() <= right.values.size();
        const StringValues gap = marked(gap_mark, left.is_text || right.is_text);
        return add(keeps_left ? left : gap, keeps_left ? gap : right);
    }
    StringValues joined{.exact = left.values.size() <= 1 || right.values.size() <= 1};
    take_certainty(joined, left);
    take_certainty(joined, right);
    for (const std::string& start : left.values) {
        for (const std::string& end : right.values) {
            if (start.size() + end.size() > longest_value) {
                return unknown();
            }
            joined.values.push_back(joined.is_text ? start + end : sum_of(start, end));
        }
    }
    return joined;
}

/// What snprintf makes of a format, in which %1 to %8 stand for its further arguments.
StringValues filled_in(StringValues formats) {
    for (std::string& format : formats.values) {
        for (char digit = '1'; digit <= '8'; ++digit) {
            format = replace_all(format, std::string{'%', digit}, {&gap_mark, 1});
        }
    }
    formats.exact = false;
    return formats;
}

} // namespace

template <class Evaluate>
StringValues StringEvaluator::remembered(const void* what, const Call* caller, Evaluate evaluate) {
    // While it is being worked out it is unknown, which is the right answer for a value made from itself.
    const auto [entry, is_new] = known_.try_emplace({what, caller}, unknown());
    if (is_new) {
        StringValues found = evaluate();
        std::ranges::sort(found.values);
        found.values.erase(std::unique(found.values.begin(), found.values.end()), found.values.end());
        entry->second = std::move(found);
    }
    return entry->second;
}

StringValues StringEvaluator::evaluate(Expression expression, const Call* caller) {
    const Tokens& tokens = expression.routine->tokens();
    const Range range = expression.range;
    budget_ -= range.size();
    if (range.empty() || depth_ >= deepest_nesting || budget_ < 0) {
        return unknown();
    }
    ++depth_;
    StringValues result;
    if (const std::uint32_t question = tokens.find(range, "?"); question < range.end) {
        const std::uint32_t colon = tokens.find({question, range.end}, ":");
        result = evaluate({expression.routine, {question + 1, colon}}, caller);
        unite(result, evaluate({expression.routine, {colon + 1, range.end}}, caller));
        result.exact = false;
    } else {
        for (const Range term : tokens.split(range, "+")) {
            if (budget_ < 0) {
                result = unknown();
                break;
            }
            StringValues next = evaluate_term({expression.routine, term}, caller);
            result = term.begin == range.begin ? std::move(next) : add(result, next);
            budget_ -= std::ssize(result.values);
        }
    }
    --depth_;
    return result;
}

StringValues StringEvaluator::evaluate_term(Expression term, const Call* caller) {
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
        return {.values = {std::move(value)}, .is_text = true};
    }
    if (range.size() == 1 && std::ranges::all_of(first.text, is_digit)) {
        return {{std::string(first.text)}};
    }
    const std::uint32_t bracket = range.begin + (first.is("string") || first.is("string_t") ? 1 : 0);
    if (tokens[bracket].is("(") && tokens.skip(bracket) == range.end) {
        StringValues inner = evaluate({term.routine, tokens.inside(bracket)}, caller);
        inner.is_text |= bracket != range.begin;
        return inner;
    }
    if (first.is("{") && tokens.skip(range.begin) == range.end) {
        StringValues items;
        for (const Range item : tokens.split(tokens.inside(range.begin), ",")) {
            unite(items, evaluate({term.routine, item}, caller));
        }
        return items;
    }
    return tokens.find(range, ".") < range.end ? evaluate_member(term, caller) : evaluate_name(term, caller);
}

StringValues StringEvaluator::evaluate_name(Expression term, const Call* caller) {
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
    StringValues result = term.routine->locals.contains(name) ? evaluate_local(*term.routine, name, caller)
                                                              : evaluate_symbol(symbol, call);
    // With its class's name before it, a call means that class's own method.
    if (symbol != nullptr && !contains(name, "::") && !term.routine->locals.contains(name)) {
        for (const Symbol* overriding : symbols_.overrides_of(*symbol)) {
            unite(result, --budget_ >= 0 ? evaluate_symbol(overriding, call) : unknown());
            result.exact = false;
        }
    }
    if (at < term.range.end && tokens[at].is("[")) {
        // A plain variable as the index is taken for a loop over the whole array.
        result.exact = result.exact && tokens.inside(at).size() == 1 && tokens[at + 1].is_name();
    }
    return result;
}

StringValues StringEvaluator::evaluate_member(Expression term, const Call* caller) {
    const Tokens& tokens = term.routine->tokens();
    const std::vector<Range> parts = tokens.split(term.range, ".");
    if (parts.size() < 2) {
        return unknown();
    }
    const Token& object = tokens[parts[parts.size() - 2].begin];
    const Token& member = tokens[parts.back().begin];
    if (object.is("g_Engine") && member.is("mapname")) {
        return marked(map_name_mark, true);
    }
    if (object.is("pev")) {
        const bool is_own = parts.size() == 2 || tokens[parts[parts.size() - 3].begin].is("self");
        return marked(is_own ? own_key_mark : other_key_mark, true);
    }
    if (member.is("GetTargetname") || member.is("GetClassname")) {
        return marked(object.is("self") ? own_key_mark : other_key_mark, true);
    }
    if (object.is("this")) {
        return evaluate_name({term.routine, parts.back()}, caller);
    }
    StringValues result = evaluate_symbol(symbols_.member_named(member.text), nullptr);
    result.exact = false;
    return result;
}

StringValues StringEvaluator::evaluate_symbol(const Symbol* symbol, const Call* call) {
    if (symbol == nullptr) {
        return unknown();
    }
    return remembered(symbol, call, [&] {
        if (symbol->functions.empty()) {
            return evaluate_variable(*symbol);
        }
        StringValues results;
        std::size_t returns = 0;
        for (const Routine* function : symbol->functions) {
            for (const Range value : function->returns) {
                unite(results, evaluate({function, value}, call));
                ++returns;
            }
        }
        results.exact = results.exact && returns == 1;
        return returns == 0 ? unknown() : results;
    });
}

StringValues StringEvaluator::evaluate_variable(const Symbol& symbol) {
    StringValues result = evaluate_values(symbol.values, nullptr);
    const Routine* variable = symbol.variable;
    const Values* outside = variable != nullptr && variable->declaration->is_member
                                ? symbols_.stored_through_objects(variable->name())
                                : nullptr;
    if (outside != nullptr && outside->is_ever_set()) {
        unite(result, evaluate_values(*outside, nullptr));
        result.exact = false;
    }
    return result;
}

StringValues StringEvaluator::evaluate_local(const Routine& routine, std::string_view name,
                                             const Call* caller) {
    const Values& values = *routine.locals.find(name);
    return remembered(&values, caller, [&] {
        const std::vector<Parameter>& parameters = routine.declaration->parameters;
        const auto parameter = std::ranges::find(parameters, name, &Parameter::name);
        if (parameter == parameters.end() || values.is_rewritten) {
            return evaluate_values(values, caller);
        }
        StringValues result =
            evaluate_argument(routine, static_cast<std::size_t>(parameter - parameters.begin()), caller);
        if (values.is_appended_to) {
            result = add(result, unknown());
        }
        if (!values.stored.empty() || !values.formats.empty() || values.is_filled_by_a_call) {
            unite(result, evaluate_values(values, caller));
        }
        result.exact = false;
        return result;
    });
}

StringValues StringEvaluator::evaluate_argument(const Routine& function, std::size_t position,
                                                const Call* caller) {
    if (function.name() == "KeyValue" && function.declaration->is_member) {
        return marked(own_key_mark, true);
    }
    const std::vector<const Call*> calls = caller != nullptr ? std::vector{caller} : callers_of(function);
    const std::vector<Parameter>& parameters = function.declaration->parameters;
    StringValues result{.from_parameter = true};
    for (auto call = calls.begin(); call != calls.end() && budget_ >= 0; ++call) {
        const std::size_t count = (*call)->arguments().size();
        budget_ -= static_cast<std::int64_t>(count) + 1;
        if (count <= parameters.size()) {
            const Range given = (*call)->argument(position, parameters[position].name);
            unite(result, !given.empty() ? evaluate({(*call)->caller, given})
                                         : evaluate({&function, parameters[position].default_value}));
        }
    }
    if (calls.empty() || budget_ < 0) {
        unite(result, unknown());
    }
    return result;
}

StringValues StringEvaluator::evaluate_values(const Values& values, const Call* caller) {
    if (values.is_rewritten || (values.stored.empty() && values.formats.empty())) {
        return unknown();
    }
    StringValues result{.exact = values.stored.size() == 1};
    for (const Expression& stored : values.stored) {
        unite(result, evaluate(stored, caller));
    }
    for (const Expression& format : values.formats) {
        unite(result, filled_in(evaluate(format, caller)));
    }
    if (values.is_filled_by_a_call) {
        unite(result, unknown());
    }
    return values.is_appended_to ? add(result, unknown()) : result;
}

std::vector<const Call*> StringEvaluator::callers_of(const Routine& function) const {
    std::vector<const Call*> calls = function.symbol->calls;
    if (const Symbol* method =
            function.declaration->is_member ? symbols_.member_named(function.name()) : nullptr) {
        calls.insert(calls.end(), method->calls.begin(), method->calls.end());
    }
    for (const Symbol* base : symbols_.overridden_by(function)) {
        calls.insert(calls.end(), base->calls.begin(), base->calls.end());
    }
    return calls;
}

} // namespace maplint::script
