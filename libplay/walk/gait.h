#pragma once

#include <cstdint>

namespace maplint {

/// How a player gets from one point to the next.
enum class Gait : std::uint8_t { spawn, walk, jump, fall, climb, swim, ride, push, teleport };

} // namespace maplint
