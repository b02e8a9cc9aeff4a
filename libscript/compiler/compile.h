#pragma once

#include "libscript/compiler/game_api.h"
#include "libscript/module.h"

namespace maplint::script {

struct CompilerMessage {
    bool is_error = true;
    SourceLocation location;
    std::string text;
    std::string near_name;               ///< For a name that is not known.
    std::vector<std::string> candidates; ///< For a call that fits no function.
};

struct Compilation {
    std::vector<CompilerMessage> messages; ///< At most one error and one warning for each line.
    bool is_complete =
        true; ///< False when errors that the game would not give kept some code from being checked.
};

/// Every file of the module was read. None of its code is run. Throws LimitError, and FileError for the API.
Compilation compile_module(const Module& module, const GameApi& api);

} // namespace maplint::script
