#pragma once

#include "libscript/lexer.h"

namespace maplint::script {

/// Follows a file as the game's loader does. That takes an #include or metadata only between the declarations
/// of a file, a namespace or a class.
class LoaderPlace {
public:
    void pass(const Token& token);

    bool is_between_declarations() const { return part_ == Part::between; }
    bool is_in_mixin() const { return is_in_mixin_; }

private:
    enum class Part : std::uint8_t { between, head_of_scope, declaration, block };

    void start_declaration(const Token& token);

    Part part_ = Part::between;
    std::size_t open_braces_ = 0; ///< Of the block.
    std::size_t open_namespaces_ = 0;
    bool is_in_class_ = false;
    bool is_in_mixin_ = false;
};

} // namespace maplint::script
