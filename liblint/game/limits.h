#pragma once

#include <cstddef>

// The game's limits, as against maplint's own on its input. Only the first is confirmed for Sven Co-op.
namespace maplint::game_limits {

constexpr std::size_t entities = 8192;
constexpr std::size_t brush_models = 4096;
constexpr std::size_t models = 8192; ///< With sprites and brush models.
constexpr std::size_t sounds = 4096;
constexpr std::size_t manager_targets = 64;
constexpr std::size_t key_bytes = 255;
constexpr std::size_t value_bytes = 1023;
constexpr std::size_t download_path_bytes = 63;
constexpr std::size_t res_entries = 1000; ///< About so many, a server's plugins included.

} // namespace maplint::game_limits
