#include "libscript/symbols.h"

#include <algorithm>
#include <set>

namespace maplint::script {

std::vector<Range> Call::arguments() const {
    return caller->tokens().split(caller->tokens().inside(name + 1), ",");
}

Range Call::argument(std::size_t position, std::string_view parameter) const {
    const Tokens& tokens = caller->tokens();
    const std::vector<Range> all = arguments();
    const auto is_named = [&](Range range) { return tokens[range.begin + 1].is(":"); };
    for (const Range range : all) {
        if (is_named(range) && iequals(tokens[range.begin].text, parameter)) {
            return {range.begin + 2, range.end};
        }
    }
    return position < all.size() && !is_named(all[position]) ? all[position] : Range{};
}

SourceLocation Call::location() const {
    return caller->file->location_of(name);
}

std::uint32_t statement_end(const Tokens& tokens, std::uint32_t at, std::uint32_t limit) {
    while (at < limit && !tokens[at].is(";") && !tokens[at].is("{")) {
        at = tokens.skip(at);
    }
    return std::min(tokens.skip(at), limit);
}

Range expression_from(const Tokens& tokens, std::uint32_t start, std::uint32_t limit) {
    // A chain like a = b = c = ... would otherwise be walked once for each of its links.
    constexpr int most_parts = 256;
    std::uint32_t end = start;
    for (int parts = 0; end < limit && parts < most_parts; ++parts, end = tokens.skip(end)) {
        if (is_one_of(tokens[end].text, {";", ",", ")", "]", "}"})) {
            break;
        }
    }
    return {start, std::min(end, limit)};
}

/// Goes once over a routine's tokens, noting its calls, assignments and returns.
class Symbols::BodyScanner {
public:
    BodyScanner(Symbols& symbols, const ChangedArguments& changed, Routine& routine)
        : symbols_(symbols), changed_(changed), routine_(routine), tokens_(routine.tokens()),
          body_(routine.declaration->body) {}

    void scan() {
        for (const Parameter& parameter : routine_.declaration->parameters) {
            routine_.locals.insert(parameter.name);
        }
        for (std::uint32_t at = body_.begin; at < body_.end; ++at) {
            if (!tokens_[at].is_name()) {
                continue;
            }
            const std::string_view word = tokens_[at].text;
            if (word == "if" || word == "else" || word == "switch") {
                if (at >= guarded_until_) {
                    guarded_until_ = statement_end(tokens_, at + 1, body_.end);
                }
            } else if (word == "return") {
                routine_.returns.push_back(value_from(at + 1));
            } else if (word == "mapname" && at < guarded_until_) {
                // A test of the map's name is often followed by a return, which guards all the rest.
                guarded_until_ = body_.end;
            } else if (!tokens_[at + 1].is("::")) {
                scan_name(at);
            }
        }
    }

private:
    Range value_from(std::uint32_t start) const { return expression_from(tokens_, start, body_.end); }

    bool follows_type(std::uint32_t at) const {
        const Token& previous = tokens_[at - 1];
        if (previous.is_name()) {
            return !is_one_of(previous.text, {"return", "else", "is", "and", "or", "not", "case", "do"});
        }
        return (previous.is(">") || previous.is("]") || (previous.is("@") && tokens_[at - 2].is_name())) &&
               is_one_of(tokens_[at + 1].text, {"=", ";"});
    }

    Symbol* symbol_at(std::uint32_t at) const {
        const std::string_view name = tokens_[at].text;
        if (!symbols_.declares(name)) {
            return nullptr;
        }
        if (tokens_[at - 1].is(".") && !tokens_[at - 2].is("this")) {
            Symbol* const* member =
                (tokens_[at + 1].is("(") ? symbols_.methods_ : symbols_.fields_).find(name);
            return member != nullptr ? *member : nullptr;
        }
        std::uint32_t start = at;
        while (tokens_[start - 1].is("::")) {
            start -= tokens_[start - 2].is_name() && !tokens_[start - 2].is("return") ? 2 : 1;
            if (!tokens_[start].is_name()) {
                break;
            }
        }
        return symbols_.look_up(read_qualified_name(tokens_, start), routine_.scope());
    }

    void scan_name(std::uint32_t at) {
        const std::string_view name = tokens_[at].text;
        const bool is_plain = !tokens_[at - 1].is(".") && !tokens_[at - 1].is("::");
        const bool declares = is_plain && at > body_.begin && follows_type(at);
        if (declares || (is_plain && routine_.locals.contains(name))) {
            note_stored(routine_.locals[name], at, declares);
            return;
        }
        Symbol* symbol = symbol_at(at);
        if (symbol != nullptr && symbol->type != nullptr) {
            symbol = constructor_of(*symbol, at);
        }
        const bool conditional = at < guarded_until_;
        const bool is_call = tokens_[at + 1].is("(");
        if (is_call) {
            const Call& call = symbols_.calls_.emplace_back(Call{&routine_, at, conditional});
            symbols_.calls_by_name_[name].push_back(&call);
            note_changed_arguments(call, name);
            if (symbol != nullptr) {
                symbol->calls.push_back(&call);
            }
        }
        if (symbol != nullptr && !symbol->functions.empty()) {
            // A call through an object may be of the game's method of that name.
            routine_.uses.emplace_back(symbol, conditional || !is_call || tokens_[at - 1].is("."));
        } else if (symbol != nullptr) {
            note_stored(symbol->values, at, false);
        } else if (tokens_[at - 1].is(".") && !is_call && symbols_.fields_.contains(name)) {
            note_stored(symbols_.stored_through_objects_[name], at, false);
        }
    }

    /// The variable is an argument's last name outside brackets, as in `a.b[i]`. The scan comes to it later.
    void note_changed_arguments(const Call& call, std::string_view function) {
        if (!changed_.may_change_any(function)) {
            return;
        }
        const std::vector<Range> arguments = call.arguments();
        for (std::size_t position = 0; position < arguments.size(); ++position) {
            const Range argument = arguments[position];
            std::optional<std::uint32_t> variable;
            for (std::uint32_t at = argument.begin; at < argument.end; at = tokens_.skip(at)) {
                variable = tokens_[at].is_name() ? std::optional(at) : variable;
            }
            const bool is_named = tokens_[argument.begin + 1].is(":");
            if (variable && (is_named || changed_.may_change(function, position))) {
                changed_variables_.insert(*variable);
            }
        }
    }

    /// In `Type name(arguments)` the call is at the variable's name, so `at` moves there.
    Symbol* constructor_of(const Symbol& type, std::uint32_t& at) const {
        if (tokens_[at + 1].is_name() && tokens_[at + 2].is("(")) {
            ++at;
        }
        return symbols_.look_up(type.type->name(), type.full_name + "::");
    }

    void note_stored(Values& values, std::uint32_t at, bool declares) {
        const std::uint32_t next = tokens_[at + 1].is("[") ? tokens_.skip(at + 1) : at + 1;
        const bool filled_by_call = tokens_[at - 1].is("(") && tokens_[at - 2].is("snprintf");
        const std::string_view method = tokens_[next].is(".") ? tokens_[next + 1].text : "";
        if (changed_variables_.contains(at) ||
            is_one_of(method, {"insertAt", "insert", "opAssign", "Assign"})) {
            values.is_filled_by_a_call = true;
        } else if (tokens_[next].is("=")) {
            values.stored.push_back({&routine_, value_from(next + 1)});
        } else if (tokens_[next].is("(") && declares) {
            values.stored.push_back({&routine_, tokens_.inside(next)});
        } else if (is_one_of(method, {"insertLast", "push_back"})) {
            values.stored.push_back({&routine_, tokens_.inside(next + 2)});
        } else if (filled_by_call) {
            values.formats.push_back({&routine_, value_from(next + 1)});
        } else if (tokens_[next].is("+=") || method == "opAddAssign") {
            values.is_appended_to = true;
        } else if (is_one_of(tokens_[next].text, {"++", "--", "-=", "*=", "/="}) ||
                   is_one_of(tokens_[at - 1].text, {"++", "--"}) ||
                   (is_one_of(tokens_[next].text, {"%", "|", "&", "^", "<<"}) && tokens_[next + 1].is("=")) ||
                   is_one_of(method, {"Replace", "Truncate", "SetCharAt", "Resize"})) {
            values.is_rewritten = true;
        }
    }

    Symbols& symbols_;
    const ChangedArguments& changed_;
    Routine& routine_;
    const Tokens& tokens_;
    Range body_;
    std::uint32_t guarded_until_ = 0;
    std::set<std::uint32_t> changed_variables_; ///< Their tokens.
};

Symbols::Symbols(std::span<const ScriptFile* const> files) {
    for (const ScriptFile* file : files) {
        for (const Declaration& declaration : file->declarations) {
            declare(*file, declaration);
        }
    }
    for (const Routine& routine : routines_) {
        for (const std::string& name : routine.declaration->bases) {
            if (const Symbol* base = look_up(name, routine.scope());
                base != nullptr && base->type != nullptr) {
                routine.symbol->bases.push_back(base);
            }
        }
    }
    for (const Routine& routine : routines_) {
        for (const Symbol* base : overridden_by(routine)) {
            overrides_[base].push_back(routine.symbol);
        }
    }
    const ChangedArguments changed(files);
    for (Routine& routine : routines_) {
        if (routine.declaration->kind != Declaration::Kind::type && !routine.declaration->enum_steps) {
            BodyScanner(*this, changed, routine).scan();
        }
    }
    spread_reach();
}

Symbol& Symbols::symbol(const std::string& full_name) {
    if (Symbol* const* known = by_full_name_.find(full_name)) {
        return **known;
    }
    Symbol& added = symbols_.emplace_back(Symbol{full_name});
    by_full_name_[added.full_name] = &added;
    return added;
}

void Symbols::declare(const ScriptFile& file, const Declaration& declaration) {
    Routine& routine = routines_.emplace_back(Routine{&file, &declaration});
    const std::string_view name = routine.name();
    Symbol& named = symbol(routine.scope() + std::string(name));
    routine.symbol = &named;
    simple_names_.insert(name);
    if (declaration.is_member) {
        symbol(routine.scope().substr(0, routine.scope().size() - 2)).members.push_back(&routine);
    }
    if (declaration.kind == Declaration::Kind::type) {
        named.type = &routine;
    } else if (declaration.kind == Declaration::Kind::function) {
        named.functions.push_back(&routine);
        if (declaration.is_member) {
            Symbol& any_method = symbol("." + std::string(name));
            any_method.functions.push_back(&routine);
            methods_[name] = &any_method;
        }
    } else {
        named.variable = &routine;
        if (!declaration.body.empty()) {
            named.values.stored.push_back({&routine, declaration.body});
        }
        if (declaration.is_member) {
            const auto [index, is_new] = fields_.insert(name);
            fields_.at(index) = is_new ? &named : nullptr;
        }
    }
}

std::vector<const Symbol*> Symbols::lineage(const Symbol& type) {
    constexpr std::size_t most_bases = 32;
    std::vector<const Symbol*> line{&type};
    for (std::size_t next = 0; next < line.size(); ++next) {
        for (auto base = line[next]->bases.begin();
             base != line[next]->bases.end() && line.size() < most_bases; ++base) {
            if (std::ranges::find(line, *base) == line.end()) {
                line.push_back(*base);
            }
        }
    }
    return line;
}

Symbol* Symbols::look_up(std::string_view name, std::string_view scope) const {
    if (name.starts_with("::")) {
        name.remove_prefix(2);
        scope = {};
    }
    std::string candidate;
    while (true) {
        if (Symbol* const* found = by_full_name_.find(candidate.assign(scope).append(name))) {
            return *found;
        }
        if (scope.size() < 2) {
            return nullptr;
        }
        scope.remove_suffix(2);
        if (const Symbol* type = find(scope); type != nullptr && !type->bases.empty()) {
            for (const Symbol* base : lineage(*type)) {
                if (Symbol* const* found =
                        by_full_name_.find(candidate.assign(base->full_name).append("::").append(name))) {
                    return *found;
                }
            }
        }
        scope = scope.substr(0, scope.rfind(':') + 1);
    }
}

const Symbol* Symbols::find(std::string_view full_name) const {
    Symbol* const* found = by_full_name_.find(full_name);
    return found != nullptr ? *found : nullptr;
}

const Symbol* Symbols::member_named(std::string_view name) const {
    Symbol* const* found = methods_.contains(name) ? methods_.find(name) : fields_.find(name);
    return found != nullptr ? *found : nullptr;
}

std::span<const Symbol* const> Symbols::overrides_of(const Symbol& method) const {
    const auto found = overrides_.find(&method);
    return found != overrides_.end() ? std::span(found->second) : std::span<const Symbol* const>{};
}

std::vector<const Symbol*> Symbols::overridden_by(const Routine& method) const {
    const std::string_view scope = method.scope();
    const Symbol* type = method.is_function() && method.declaration->is_member
                             ? find(scope.substr(0, scope.size() - 2))
                             : nullptr;
    std::vector<const Symbol*> methods;
    if (type == nullptr || type->bases.empty()) {
        return methods;
    }
    for (const Symbol* base : lineage(*type)) {
        if (const Symbol* same =
                base != type ? find(base->full_name + "::" + std::string(method.name())) : nullptr) {
            methods.push_back(same);
        }
    }
    return methods;
}

const Symbol* Symbols::callee_at(const Routine& caller, std::uint32_t name) const {
    const Tokens& tokens = caller.tokens();
    if (tokens[name - 1].is(".") && !tokens[name - 2].is("this")) {
        return member_named(tokens[name].text);
    }
    std::uint32_t start = name;
    while (tokens[start - 1].is("::") && tokens[start - 2].is_name() && !tokens[start - 2].is("return")) {
        start -= 2;
    }
    const bool is_plain = start == name;
    const Symbol* callee = look_up(read_qualified_name(tokens, start), caller.scope());
    // A mixin may call a method that only the class which takes it in has.
    return callee == nullptr && is_plain && caller.declaration->is_member ? member_named(tokens[name].text)
                                                                          : callee;
}

std::span<const Call* const> Symbols::calls_named(std::string_view name) const {
    const auto* calls = calls_by_name_.find(name);
    return calls != nullptr ? std::span(*calls) : std::span<const Call* const>{};
}

/// The game runs the initial values of globals, and then MapInit.
void Symbols::spread_reach() {
    std::vector<Routine*> pending;
    const auto raise = [&pending](Symbol& symbol, Reach reach) {
        if (symbol.reach >= reach) {
            return;
        }
        symbol.reach = reach;
        // Which of several overloads is called is not worked out.
        const Reach each = symbol.functions.size() > 1 ? Reach::maybe : reach;
        for (Routine* function : symbol.functions) {
            if (function->reach < each) {
                function->reach = each;
                pending.push_back(function);
            }
        }
    };
    for (Routine& routine : routines_) {
        if (routine.is_function() && routine.symbol->full_name == "MapInit") {
            raise(*routine.symbol, Reach::surely);
        } else if (routine.symbol->variable == &routine && !routine.declaration->is_member) {
            routine.reach = Reach::surely;
            pending.push_back(&routine);
            const Symbol* type =
                look_up(routine.tokens()[routine.declaration->name - 1].text, routine.scope());
            if (type != nullptr && type->type != nullptr) {
                raise(*look_up(type->type->name(), type->full_name + "::"), Reach::maybe);
            }
        }
    }
    while (!pending.empty()) {
        const Routine& routine = *pending.back();
        pending.pop_back();
        for (const auto& [symbol, conditional] : routine.uses) {
            raise(*symbol, conditional ? Reach::maybe : routine.reach);
        }
    }
}

} // namespace maplint::script
