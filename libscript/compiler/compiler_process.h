#pragma once

#include "libmap/base/child_process.h"
#include "libscript/compiler/engine.h"

#include <span>

// AngelScript crashes on some wrong code, and takes hours over other code. So maplint starts itself again to
// compile.
namespace maplint::script {

struct EngineRun {
    enum class End : std::uint8_t {
        done,
        crashed,
        not_started,
        out_of_time,
        out_of_memory,
        too_many_messages
    };

    End end = End::crashed;
    std::vector<EngineMessage> messages; ///< As far as it came.
    std::string trouble;                 ///< Why it did not start.
};

/// Throws FileError when AngelScript refuses the API, or crashes on it.
EngineRun compile_in_child(const CompileJob& job, const ChildLimits& limits);

/// For the start of main. In a child it does the job and ends the process, and otherwise it does nothing.
void serve_if_compiler_child(std::span<const std::string> arguments);

/// For a program that does not call that, such as the tests: names one that does. Call it before any thread
/// starts.
void use_compiler_program(std::filesystem::path program);

} // namespace maplint::script
