#include "libscript/entity_effects.h"

namespace maplint::script {
namespace {

void add_names(std::vector<ComputedText>& names, Expression expression, StringEvaluator& evaluator) {
    const Range range = expression.range;
    if (range.size() == 1 && expression.routine->tokens()[range.begin].kind == TokenKind::string) {
        return;
    }
    for (const std::string& name : evaluator.evaluate(expression).values) {
        if (!name.empty()) {
            note_computed(names, name, expression.routine->file->location_of(range.begin));
        }
    }
}

/// The X of `pev.targetname = X`, `keys["targetname"] = X` or `"targetname", X`, if that word is at `at`.
Range name_given_at(const Tokens& tokens, std::uint32_t at, std::uint32_t limit) {
    const bool is_key = tokens[at].kind == TokenKind::string && string_body(tokens[at]) == "targetname";
    if (!is_key && !tokens[at].is("targetname")) {
        return {};
    }
    const std::uint32_t mark = at + (tokens[at + 1].is("]") ? 2 : 1);
    return tokens[mark].is("=") || (is_key && tokens[at + 1].is(","))
               ? expression_from(tokens, mark + 1, limit)
               : Range{};
}

/// Another entity's name is no new one.
bool only_copies_a_name(const Tokens& tokens, Range value) {
    return tokens.find(value, "+") == value.end && tokens.find(value, ".") != value.end &&
           (tokens[value.end - 1].is("targetname") || tokens[value.end - 3].is("GetTargetname"));
}

} // namespace

std::vector<ComputedText> find_given_names(const Symbols& symbols, StringEvaluator& evaluator) {
    std::vector<ComputedText> names;
    for (const Routine& routine : symbols.routines()) {
        const Declaration& declaration = *routine.declaration;
        if (declaration.kind == Declaration::Kind::type || declaration.enum_steps) {
            continue;
        }
        for (std::uint32_t at = declaration.body.begin; at < declaration.body.end; ++at) {
            const Range value = name_given_at(routine.tokens(), at, declaration.body.end);
            if (!value.empty() && !only_copies_a_name(routine.tokens(), value)) {
                add_names(names, {&routine, value}, evaluator);
            }
        }
    }
    return names;
}

std::vector<ComputedText> find_sought_names(const Symbols& symbols, StringEvaluator& evaluator) {
    std::vector<ComputedText> names;
    for (const Call* call : symbols.calls_named("FireTargets")) {
        add_names(names, {call->caller, call->argument(0, "szTargetName")}, evaluator);
    }
    for (const Call* call : symbols.calls_named("FindEntityByTargetname")) {
        add_names(names, {call->caller, call->argument(1, "name")}, evaluator);
    }
    return names;
}

} // namespace maplint::script
