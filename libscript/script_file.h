#pragma once

#include "libscript/lexer.h"

#include <memory>
#include <optional>

namespace maplint::script {

struct Parameter {
    std::string_view name;
    Range default_value;
    Range declaration; ///< Its type, and its name where it has one.
};

/// Something that a file declares outside any function.
struct Declaration {
    enum class Kind : std::uint8_t { function, variable, type };

    Kind kind = Kind::variable;
    std::uint32_t name = 0;  ///< Its token.
    std::uint32_t scope = 0; ///< Index in ScriptFile::scopes.
    bool is_member = false;
    /// A function's statements, or a variable's initial value.
    Range body;
    std::vector<Parameter> parameters;
    std::vector<std::string> bases;
    /// For an enumerator without a value of its own: how far it is from the last with one, which is `body`.
    std::optional<std::uint32_t> enum_steps;
};

/// One AngelScript file: its tokens and an outline of what it declares. Statements are left as tokens.
struct ScriptFile {
    explicit ScriptFile(std::shared_ptr<const Source> text);

    std::shared_ptr<const Source> source;
    Tokens tokens;
    /// Namespaces and classes, each as a prefix like "A::B::". The first is the global one, which is empty.
    std::vector<std::string> scopes;
    std::vector<Declaration> declarations;

    SourceLocation location_of(std::uint32_t token) const {
        return token < tokens.size() ? source->location_of(tokens[token].text) : source->at(0);
    }
};

/// The name, with its qualifiers, that starts at `at`. Moves `at` past it.
std::string read_qualified_name(const Tokens& tokens, std::uint32_t& at);

} // namespace maplint::script
