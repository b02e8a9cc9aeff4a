#include "libmap/content/texture_image.h"

namespace maplint {

std::optional<TextureImage> read_texture_image(const FileReader& file, std::int64_t offset,
                                               std::uint32_t longest_side) {
    constexpr std::int64_t header_size = 40;
    constexpr std::int64_t palette_size = 768;
    constexpr std::uint32_t largest = 4096;
    constexpr std::size_t last_size = 3;
    if (!file.holds(offset, header_size)) {
        return std::nullopt;
    }
    const std::string header = file.read(offset, header_size, "a texture");
    TextureImage image{field<std::uint32_t>(header, 16), field<std::uint32_t>(header, 20)};
    const auto [shorter, longer] = std::minmax(image.full_width, image.full_height);
    if (shorter < 8 || longer > largest || int_field(header, 24) <= 0) {
        return std::nullopt;
    }
    std::size_t size = 0;
    while (size < last_size && (longer >> size) > longest_side) {
        ++size;
    }
    image.width = image.full_width >> size;
    image.height = image.full_height >> size;
    const std::int64_t pixels_at = offset + int_field(header, 24 + (4 * size));
    const std::int64_t count = std::int64_t{image.width} * image.height;
    // The number of colours follows the smallest size, and the colours follow that.
    const std::int64_t palette_at =
        offset + int_field(header, 24 + (4 * last_size)) +
        (std::int64_t{image.full_width >> last_size} * (image.full_height >> last_size)) + 2;
    if (!file.holds(pixels_at, count) || !file.holds(palette_at, palette_size)) {
        return std::nullopt;
    }
    image.pixels = file.read(pixels_at, count, "a texture");
    image.palette = file.read(palette_at, palette_size, "a texture");
    return image;
}

} // namespace maplint
