#include "libscript/class_keys.h"

#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"
#include "libscript/values.h"

#include <fmt/core.h>

#include <set>

namespace maplint::script {
namespace {

std::optional<KeyType> conversion_type(std::string_view function) {
    if (is_one_of(function, {"atoi", "atoui", "atoi64", "atoui64", "parseInt", "parseUInt"})) {
        return KeyType::integer;
    }
    if (is_one_of(function, {"atof", "atod", "parseFloat"})) {
        return KeyType::decimal;
    }
    if (function == "atobool") {
        return KeyType::boolean;
    }
    if (function == "StringToRGBA") {
        return KeyType::colour;
    }
    return function == "StringToVector" ? std::optional(KeyType::vector) : std::nullopt;
}

/// Reads the comparisons in KeyValue, and in the functions that it hands the key to.
class KeyFinder {
public:
    KeyFinder(const Symbols& symbols, const Symbol& script_class)
        : symbols_(symbols), evaluator_(symbols), lineage_(Symbols::lineage(script_class)),
          uses_(find_class_uses(symbols, lineage_)) {}

    ClassKeys find() {
        result_ = uses_.found;
        for (const Symbol* type : lineage_) {
            read_handlers(symbols_.find(type->full_name + "::KeyValue"), 0);
        }
        for (ScriptKey& field : std::exchange(uses_.entvars, {})) {
            add(std::move(field));
        }
        return std::move(result_);
    }

private:
    void read_handlers(const Symbol* symbol, std::size_t key_position) {
        constexpr std::size_t most_handlers = 64;
        if (symbol != nullptr) {
            for (const Routine* handler : symbol->functions) {
                if (key_position < handler->declaration->parameters.size() &&
                    visited_.size() < most_handlers && visited_.insert(handler).second) {
                    read_handler(*handler, handler->declaration->parameters[key_position].name);
                }
            }
        }
    }

    void read_handler(const Routine& handler, std::string_view key) {
        const Tokens& tokens = handler.tokens();
        const Range body = handler.declaration->body;
        Range condition;
        Range branch;
        std::vector<std::uint32_t> open_brackets;
        for (std::uint32_t at = body.begin; at < body.end; ++at) {
            if (tokens[at].is("if") && tokens[at + 1].is("(")) {
                condition = tokens.inside(at + 1);
                const std::uint32_t start = condition.end + 1;
                branch = {start, statement_end(tokens, start, std::min(start + longest_branch, body.end))};
            } else if (tokens[at].is("(")) {
                open_brackets.push_back(at);
            } else if (tokens[at].is(")") && !open_brackets.empty()) {
                open_brackets.pop_back();
            } else if (tokens[at].is(key) && !tokens[at - 1].is(".")) {
                const Range other = compared_with(tokens, at);
                if (!other.empty()) {
                    add_compared({&handler, other}, at < condition.end ? branch : Range{});
                } else if (open_brackets.empty() || !follow_call(handler, open_brackets.back(), at)) {
                    give_up_on_keys(handler, at);
                }
            }
        }
    }

    static Range compared_with(const Tokens& tokens, std::uint32_t key) {
        const auto is_equality = [](const Token& token) { return token.is("==") || token.is("!="); };
        if (is_equality(tokens[key - 1])) {
            return {key - 2, key - 1};
        }
        std::uint32_t at = key + 1;
        if (tokens[at].is(".") && is_one_of(tokens[at + 1].text, {"Compare", "ICompare", "opEquals"})) {
            return tokens.inside(at + 2);
        }
        if (tokens[at].is(".") && tokens[at + 1].is("ToLowercase")) {
            at = tokens.skip(at + 2);
        }
        if (!is_equality(tokens[at])) {
            return {};
        }
        Range other{at + 1, at + 1};
        while (other.end < tokens.size() && other.size() < longest_branch &&
               !is_one_of(tokens[other.end].text, {")", "||", "&&", "or", "and", ";", "?"})) {
            other.end = tokens.skip(other.end);
        }
        return other;
    }

    /// False when the key goes somewhere that cannot be followed.
    bool follow_call(const Routine& handler, std::uint32_t bracket, std::uint32_t key) {
        const Tokens& tokens = handler.tokens();
        const std::string_view function = tokens[bracket - 1].text;
        // The handlers of all the bases are read anyway.
        const bool is_of_a_member =
            tokens[bracket - 2].is(".") && !is_one_of(tokens[bracket - 3].text, {"BaseClass", "this"});
        if ((function == "KeyValue" && !is_of_a_member) ||
            is_one_of(function, {"AlertMessage", "ServerPrint"})) {
            return true;
        }
        const Symbol* callee = symbols_.callee_at(handler, bracket - 1);
        if (callee == nullptr || callee->functions.empty() || tokens[key + 1].is(".") ||
            key - bracket > longest_branch) {
            return false;
        }
        read_handlers(callee, tokens.split({bracket + 1, key + 1}, ",").size() - 1);
        return true;
    }

    void give_up_on_keys(const Routine& handler, std::uint32_t at) {
        if (!std::exchange(result_.takes_other_keys, true)) {
            const SourceLocation location = handler.file->location_of(at);
            result_.not_worked_out.push_back(fmt::format("which further keys it takes at {}:{}",
                                                         location.source->name(),
                                                         location.source->position(location.offset).line));
        }
    }

    void add_compared(Expression name, Range branch) {
        const StringValues names = evaluator_.evaluate(name);
        if (std::ranges::any_of(names.values, has_gap)) {
            give_up_on_keys(*name.routine, name.range.begin);
        }
        for (const std::string& key : names.values) {
            if (!key.empty() && !has_gap(key) && !known_.contains(key)) {
                add(read_branch(key, {name.routine, branch}));
            }
        }
    }

    ScriptKey read_branch(const std::string& name, Expression branch) {
        const Tokens& tokens = branch.routine->tokens();
        ScriptKey key{name};
        const Symbol* member = nullptr;
        bool transformed = false;
        for (std::uint32_t at = branch.range.begin; at < branch.range.end; ++at) {
            const Token& token = tokens[at];
            const Symbol* symbol =
                token.is_name() ? symbols_.resolve(token.text, branch.routine->scope()) : nullptr;
            if (const auto type = conversion_type(token.text); type && key.type == KeyType::text) {
                key.type = *type;
                const std::string_view after = tokens[tokens.skip(at + 1)].text;
                transformed = transformed || is_one_of(after, {"*", "/", "+", "-"});
            } else if (symbol != nullptr && symbol->variable != nullptr && member == nullptr &&
                       (symbol->variable->declaration->is_member || tokens[at + 1].is("="))) {
                member = symbol;
            } else if (symbol != nullptr && !symbol->functions.empty() && key.type == KeyType::text) {
                transformed = true;
            }
        }
        if (member == nullptr) {
            result_.not_worked_out.push_back(
                fmt::format("the default of {}, which no member holds", quote(name)));
            return key;
        }
        describe_member(key, *member->variable, transformed);
        return key;
    }

    void describe_member(ScriptKey& key, const Routine& member, bool transformed) {
        const Range initial = member.declaration->body;
        if (member.tokens()[member.declaration->name - 1].is("bool") && key.type != KeyType::vector) {
            key.type = KeyType::boolean;
        } else if (const ScriptKey* use = uses_.members.find(member.name());
                   use != nullptr && key.type == KeyType::text) {
            key.type = use->type;
            key.fired = use->fired;
            if (use->type == KeyType::model &&
                contains(lower(key.name + std::string(member.name())), "spr")) {
                key.type = KeyType::sprite;
            }
        }
        if (!transformed && !initial.empty()) {
            key.default_value = initial_text({&member, initial});
        }
        if (!key.default_value && !initial.empty()) {
            result_.not_worked_out.push_back(
                fmt::format("the default of {}, from {}", quote(key.name), member.name()));
        }
        if (key.default_value == "") {
            key.default_value.reset();
        }
    }

    std::optional<std::string> initial_text(Expression initial) {
        const Tokens& tokens = initial.routine->tokens();
        const Token& first = tokens[initial.range.begin];
        if (first.is("g_vecZero")) {
            return "0 0 0";
        }
        const bool is_list =
            is_one_of(first.text, {"Vector", "RGBA"}) && tokens[initial.range.begin + 1].is("(");
        std::string numbers;
        for (const Range part :
             tokens.split(is_list ? tokens.inside(initial.range.begin + 1) : initial.range, ",")) {
            const std::optional<double> number = number_value(symbols_, {initial.routine, part});
            if (!number) {
                const StringValues text = evaluator_.evaluate(initial);
                return text.values.size() == 1 && !has_gap(text.values[0]) ? std::optional(text.values[0])
                                                                           : std::nullopt;
            }
            numbers += fmt::format("{}{:.10g}", numbers.empty() ? "" : " ", *number);
        }
        return numbers;
    }

    void add(ScriptKey key) {
        if (known_.insert(key.name).second) {
            result_.keys.push_back(std::move(key));
        }
    }

    static constexpr std::uint32_t longest_branch = 200;

    const Symbols& symbols_;
    StringEvaluator evaluator_;
    std::vector<const Symbol*> lineage_;
    ClassUses uses_;
    ClassKeys result_;
    StringSet known_;
    std::set<const Routine*> visited_;
};

} // namespace

void ClassKeys::add(const ClassKeys& other) {
    for (const ScriptKey& key : other.keys) {
        if (std::ranges::find(keys, key.name, &ScriptKey::name) == keys.end()) {
            keys.push_back(key);
        }
    }
    flags.insert(other.flags.begin(), other.flags.end());
    takes_other_keys |= other.takes_other_keys;
}

ClassKeys find_class_keys(const Symbols& symbols, const Symbol& script_class) {
    return KeyFinder(symbols, script_class).find();
}

} // namespace maplint::script
