#pragma once

#include "libmap/base/limits.h"
#include "libscript/compiler/game_api.h"
#include "libscript/module.h"

#include <chrono>

namespace maplint::script {

struct CompilerMessage {
    bool is_error = true;
    SourceLocation location;
    std::string text;
    std::string near_name;               ///< For a name that is not known.
    std::vector<std::string> candidates; ///< For a call that fits no function.
    std::string plugin_name;             ///< For a name that only plugins may use.
};

/// Why some code of a module was not checked.
struct CompileGap {
    enum class Cause : std::uint8_t { crash, limit, no_compiler, newer_language };

    Cause cause = Cause::crash;
    std::string detail;      ///< The limit, the system's reason, or what our compiler cannot judge.
    SourceLocation location; ///< Without a source when it is not known.
};

struct Compilation {
    /// At most one error and one warning for each line. The game gives these errors too.
    std::vector<CompilerMessage> messages;
    std::optional<CompileGap> gap;
};

/// Every file of the module was read. None of its code is run. Throws FileError for the API.
Compilation compile_module(const Module& module, const GameApi& api,
                           std::chrono::milliseconds time = std::chrono::seconds(limits::compiler_time.most));

/// The limits that show in the text, so that nobody has to wait for the one on time. All the module's files
/// were read.
std::optional<CompileGap> find_passed_limit(const Module& module);

/// What the game refuses once a module has compiled, by the reconstruction of its code.
std::vector<Diagnostic> find_refused_declarations(const Module& module);

} // namespace maplint::script
