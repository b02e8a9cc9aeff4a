#include "libscript/entity_effects.h"

#include <map>

namespace maplint::script {
namespace {

/// The value that the key at this token gets, in `{"key", value}`, `d["key"] = value` or
/// `d.set("key", value)` and the like. Empty when the token is no key.
Range value_of_key(const Tokens& tokens, std::uint32_t key, std::uint32_t limit) {
    const Token& opener = tokens[key - 1];
    if (opener.is("[") && tokens[key + 1].is("]") && tokens[key + 2].is("=")) {
        return expression_from(tokens, key + 3, limit);
    }
    const bool is_first_of_two =
        opener.is("{") || (opener.is("(") && is_one_of(tokens[key - 2].text, {"set", "KeyValue"}));
    const Range value =
        is_first_of_two && tokens[key + 1].is(",") ? expression_from(tokens, key + 2, limit) : Range{};
    return value.end == opener.partner ? value : Range{};
}

class GivenKeyFinder {
public:
    GivenKeyFinder(const Symbols& symbols, StringEvaluator& evaluator)
        : symbols_(symbols), evaluator_(evaluator) {
        for (const Call* call : symbols.calls_named("CreateEntity")) {
            if (!call->argument(1, "pDictionary").empty()) {
                creations_[call->caller].push_back(call);
            }
        }
    }

    std::vector<GivenKey> find() {
        for (const Routine& routine : symbols_.routines()) {
            if (routine.declaration->kind != Declaration::Kind::type && !routine.declaration->enum_steps) {
                scan(routine);
            }
        }
        for (const Call* call : symbols_.calls_named("DispatchKeyValue")) {
            const Range key = call->argument(1, "szKeyName");
            if (key.size() == 1 && call->caller->tokens()[key.begin].kind == TokenKind::string) {
                add({call->caller, call->argument(2, "szValue")}, key.begin, "");
            }
        }
        return std::move(keys_);
    }

private:
    void scan(const Routine& routine) {
        const Tokens& tokens = routine.tokens();
        const Range body = routine.declaration->body;
        for (std::uint32_t at = body.begin; at < body.end; ++at) {
            if (tokens[at].kind == TokenKind::string && !creations_.empty()) {
                if (const Range value = value_of_key(tokens, at, body.end); !value.empty()) {
                    add({&routine, value}, at, class_made_after(routine, at));
                }
            } else if (tokens[at].is("=") && tokens[at - 2].is(".") && tokens[at - 3].is("pev") &&
                       is_one_of(tokens[at - 1].text,
                                 {"model", "message", "noise", "noise1", "noise2", "noise3"})) {
                add({&routine, expression_from(tokens, at + 1, body.end)}, at - 1, "");
            }
        }
    }

    /// A function mostly fills a dictionary and then makes the entity. The keys may also stand in that call.
    std::string class_made_after(const Routine& routine, std::uint32_t key) {
        const auto calls = creations_.find(&routine);
        if (calls == creations_.end()) {
            return "";
        }
        const auto next = std::ranges::partition_point(
            calls->second, [&](const Call* call) { return routine.tokens().skip(call->name + 1) <= key; });
        if (next == calls->second.end()) {
            return "";
        }
        const std::vector<std::string> classes =
            evaluator_.evaluate({&routine, (*next)->argument(0, "szClassName")}).values;
        // With several, it is not known which value goes with which class.
        return classes.size() == 1 && !has_gap(classes.front()) ? classes.front() : "";
    }

    void add(Expression value, std::uint32_t key, const std::string& classname) {
        constexpr std::size_t most_keys = 200'000;
        const Token& name = value.routine->tokens()[key];
        for (std::string& text : evaluator_.evaluate(value).values) {
            if (keys_.size() < most_keys && !text.empty() && !is_whole_key(text)) {
                keys_.push_back({classname, name.is_name() ? name.text : string_body(name), std::move(text),
                                 value.routine->file->location_of(key)});
            }
        }
    }

    const Symbols& symbols_;
    StringEvaluator& evaluator_;
    std::map<const Routine*, std::vector<const Call*>> creations_;
    std::vector<GivenKey> keys_;
};

} // namespace

std::vector<GivenKey> find_given_keys(const Symbols& symbols, StringEvaluator& evaluator) {
    return GivenKeyFinder(symbols, evaluator).find();
}

} // namespace maplint::script
