#pragma once

#include "libscript/compiler/engine.h"

#include <string>
#include <string_view>

// Jobs and messages as bytes. Both ends are the same program, so numbers go as they lie in memory.
namespace maplint::script {

std::string to_bytes(const CompileJob& task);
std::string to_bytes(const EngineMessage& message);

/// Both move `bytes` past what they read. They give false when it is cut off.
bool read_from(std::string_view& bytes, CompileJob& task);
bool read_from(std::string_view& bytes, EngineMessage& message);

} // namespace maplint::script
