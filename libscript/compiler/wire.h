#pragma once

#include "libscript/compiler/engine.h"

#include <sstream>

// Jobs and messages as bytes. Both ends are the same program, so numbers go as they lie in memory.
namespace maplint::script {

template <class Value>
std::string to_bytes(const Value& value);
/// False when the bytes are cut off.
template <class Value>
bool read_from(std::istream& bytes, Value& value);

} // namespace maplint::script
