#include "libscript/compiler/fatal_slips.h"

namespace maplint::script {
namespace {

bool uses_null_as_an_object(const Tokens& tokens, std::uint32_t at) {
    Range value{at, at + 1};
    while (tokens[value.begin - 1].is("(") && tokens[value.end].is(")") &&
           !tokens[value.begin - 2].is_name() && !is_one_of(tokens[value.begin - 2].text, {">", ")", "]"})) {
        value = {value.begin - 1, value.end + 1};
    }
    const Token& operand = tokens[value.begin - 2];
    const bool has_left_side =
        operand.kind == TokenKind::symbol ? is_one_of(operand.text, {")", "]"}) : !operand.is("return");
    const bool has_prefix =
        !has_left_side && is_one_of(tokens[value.begin - 1].text, {"-", "+", "~", "++", "--"});
    return has_prefix ||
           is_one_of(tokens[value.end].text, {".", "[", "(", "=", "+=", "-=", "*=", "/=", "++", "--"});
}

/// An argument may be void, where its result is not wanted.
bool uses_void_as_a_value(const Tokens& tokens, std::uint32_t at) {
    return tokens[at].is("void") && !tokens[at + 1].is_name() &&
           !is_one_of(tokens[at + 1].text, {"::", ")", ","});
}

} // namespace

std::vector<CompilerMessage> find_fatal_slips(const Module& module) {
    std::vector<CompilerMessage> slips;
    for (const ModuleFile& file : module.files()) {
        const Tokens& tokens = file.script->tokens;
        for (std::uint32_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at].is("null") && uses_null_as_an_object(tokens, at)) {
                slips.push_back({true, file.script->location_of(at), "null is used as an object"});
            } else if (uses_void_as_a_value(tokens, at)) {
                slips.push_back({true, file.script->location_of(at), "void is used as a value"});
            }
        }
    }
    return slips;
}

} // namespace maplint::script
