#include "libscript/compiler/compile_limits.h"

#include "libmap/base/limits.h"
#include "libmap/base/text.h"

#include <algorithm>

namespace maplint::script {
namespace {

/// The part of a statement that lies inside one pair of brackets.
struct Level {
    std::size_t outside = 0; ///< The links of the levels around it.
    std::size_t links = 0;
    bool has_angle_bracket = false; ///< After it, a comma may lie inside a template.
};

/// The compiler goes one call deeper for each operator, and for each branch or loop without braces.
bool is_link(const Token& token) {
    return token.kind == TokenKind::symbol ||
           (token.is_name() &&
            is_one_of(token.text, {"if", "for", "while", "do", "not", "and", "or", "xor", "is"}));
}

bool ends_statement(const Tokens& tokens, std::uint32_t at) {
    const Token& next = tokens[at + 1];
    if (!tokens[at].is(";") && !(tokens[at].is("}") && next.is_name())) {
        return false;
    }
    const bool ends_a_do_loop = next.is("while") && tokens[tokens.skip(at + 2)].is(";");
    return !ends_a_do_loop && !is_one_of(next.text, {"else", "catch", "is", "and", "or", "xor"});
}

/// The compiler's time doubles with each type that lies inside another.
void enforce_type_nesting(const ScriptFile& file) {
    const Tokens& tokens = file.tokens;
    std::size_t depth = 0;
    for (std::uint32_t at = 1; at < tokens.size(); ++at) {
        if (tokens[at].is("<") &&
            is_one_of(tokens[at - 1].text, {"array", "grid", "weakref", "const_weakref"})) {
            ++depth;
        } else if (tokens[at].is(";") || tokens[at].is(">")) {
            depth -= tokens[at].is(";") || depth == 0 ? depth : 1;
        }
        if (depth > limits::script_types.most) {
            limits::script_types.refuse(file_and_line(file.location_of(at)));
        }
    }
}

void enforce_nesting(const ScriptFile& file) {
    const Tokens& tokens = file.tokens;
    std::vector<Level> levels(1);
    for (std::uint32_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        const bool closes = is_one_of(token.text, {")", "]", "}"});
        if (closes && levels.size() > 1) {
            levels.pop_back();
        }
        Level& level = levels.back();
        if (ends_statement(tokens, at) || token.is("case") || (token.is(",") && !level.has_angle_bracket)) {
            level = {level.outside};
        } else if (!closes && is_link(token) && !token.is(";")) {
            ++level.links;
            level.has_angle_bracket |= token.is("<");
        }
        const std::size_t chain = level.outside + level.links;
        if (token.partner != at) {
            levels.push_back({chain});
        }
        if (levels.size() - 1 > limits::script_nesting.most || chain > limits::script_chain.most) {
            (chain > limits::script_chain.most ? limits::script_chain : limits::script_nesting)
                .refuse(file_and_line(file.location_of(at)));
        }
    }
}

/// A default argument is compiled again for each call, and so are those of the functions that it calls.
class DefaultArguments {
public:
    explicit DefaultArguments(const Symbols& symbols) {
        for (const Routine& routine : symbols.routines()) {
            if (std::ranges::any_of(routine.declaration->parameters,
                                    [](const Parameter& each) { return !each.default_value.empty(); })) {
                by_name_[routine.name()].push_back(&routine);
            }
        }
    }

    void enforce() {
        for (const auto& [name, functions] : by_name_) {
            calls_left_ = limits::default_arguments.most;
            std::ranges::for_each(functions, [this](const Routine* function) { follow(*function, 0); });
        }
    }

private:
    void follow(const Routine& function, std::size_t depth) {
        const Tokens& tokens = function.tokens();
        for (const Parameter& parameter : function.declaration->parameters) {
            for (std::uint32_t at = parameter.default_value.begin; at < parameter.default_value.end; ++at) {
                const auto* callees = tokens[at + 1].is("(") ? by_name_.find(tokens[at].text) : nullptr;
                for (const Routine* callee : callees != nullptr ? *callees : std::vector<const Routine*>{}) {
                    if (calls_left_-- == 0 || depth == limits::default_depth.most) {
                        (depth == limits::default_depth.most ? limits::default_depth
                                                             : limits::default_arguments)
                            .refuse(file_and_line(function.file->location_of(at)));
                    }
                    follow(*callee, depth + 1);
                }
            }
        }
    }

    ViewMap<std::vector<const Routine*>> by_name_;
    std::size_t calls_left_ = 0;
};

} // namespace

void enforce_compile_limits(const Module& module) {
    std::size_t size = 0;
    for (const ModuleFile& file : module.files()) {
        limits::compiled_text.enforce(size += file.script->source->text().size(),
                                      file.script->source->name());
        enforce_nesting(*file.script);
        enforce_type_nesting(*file.script);
    }
    for (const Routine& routine : module.symbols().routines()) {
        if (routine.symbol->type == &routine) {
            limits::script_lineage.enforce(Symbols::lineage(*routine.symbol).size() - 1,
                                           routine.file->source->name());
        }
    }
    DefaultArguments(module.symbols()).enforce();
}

} // namespace maplint::script
