#pragma once

#include "libmap/base/diagnostic.h"
#include "libscript/compiler/game_api.h"

#include <functional>
#include <optional>

namespace maplint::script {

/// One module, with all that is needed to compile it.
struct CompileJob {
    GameApi api;
    std::string base_classes;
    std::vector<std::string> sections;
};

/// What AngelScript says while it compiles.
struct EngineMessage {
    Severity severity = Severity::error;  ///< A note belongs to the message before it.
    std::optional<std::uint32_t> section; ///< None where it is about none of the job's sections.
    std::uint32_t line = 0;
    std::uint32_t column = 0;
    std::string text;
};

struct EngineListener {
    std::function<void()> on_api_taken;
    std::function<void(const EngineMessage&)> on_message;
    std::function<void()> on_built; ///< Before the engine is freed, which takes time and may crash too.
};

/// Compiles in this process, with AngelScript set up as the game sets it up, and runs nothing. A script or an
/// API file can make it crash or hang, so maplint calls it only in a child: see compiler_process.h.
/// Throws FileError when AngelScript refuses the API.
void compile_here(const CompileJob& job, EngineListener listener);

/// From now on that function is called when AngelScript gets no more memory. It must not return.
void on_engine_out_of_memory(void (*handler)());

} // namespace maplint::script
