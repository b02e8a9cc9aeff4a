#pragma once

#include <cstddef>
#include <cstdint>

// The game's limits, as against maplint's own on its input. Only the first is confirmed for Sven Co-op.
namespace maplint::game_limits {

constexpr std::size_t entities = 8192;
constexpr std::size_t brush_models = 4096;
constexpr std::size_t models = 8192; ///< With sprites and brush models.
constexpr std::size_t sounds = 4096;
constexpr std::size_t manager_targets = 64;
constexpr std::size_t key_bytes = 255;
constexpr std::size_t value_bytes = 1023;
constexpr double face_extent = 64; ///< In steps of 16 pixels of its texture.
constexpr double lightmap_blocks = 1024;
constexpr double samples_in_a_block = 128 * 128;
constexpr double coordinate = 32'768;
constexpr std::uint64_t texture_pixels = 1'048'576;
constexpr std::size_t multisource_inputs = 32;
constexpr std::int32_t newest_version = 526; ///< 5.26, as "scversion2" writes it.
constexpr std::size_t download_path_bytes = 63;
constexpr std::size_t res_entries = 1000; ///< About so many, a server's plugins included.

} // namespace maplint::game_limits
