#include "libmap/content/asset.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// Steps over the frames of a sprite.
class FrameWalker {
public:
    FrameWalker(const FileReader& file, std::string_view start, std::int64_t at)
        : file_(file), start_(start), at_(at) {}

    /// False when a frame passes the end of the file.
    bool skip_frames(std::int64_t count) {
        for (; count > 0 && images_left_ > 0; --count) {
            const std::optional<std::string> type = take(4);
            if (!type || !(int_field(*type, 0) == 0 ? skip_image() : skip_group())) {
                return false;
            }
        }
        return true;
    }

private:
    std::optional<std::string> take(std::int64_t count) {
        if (!file_.holds(at_, count)) {
            return std::nullopt;
        }
        at_ += count;
        return file_.read_past(start_, at_ - count, count);
    }

    bool skip(std::int64_t count) {
        const bool is_there = file_.holds(at_, count);
        at_ += is_there ? count : 0;
        return is_there;
    }

    bool skip_image() {
        --images_left_;
        const std::optional<std::string> header = take(16);
        return header && int_field(*header, 8) >= 0 && skip(int_field(*header, 8) * int_field(*header, 12));
    }

    /// A count, a time for each image, and the images.
    bool skip_group() {
        const std::optional<std::string> header = take(4);
        std::int64_t count = header ? int_field(*header, 0) : 0;
        bool is_whole = count > 0 && skip(count * 4);
        for (; is_whole && count > 0 && images_left_ > 0; --count) {
            is_whole = skip_image();
        }
        return is_whole;
    }

    const FileReader& file_;
    std::string_view start_;
    std::int64_t at_;
    int images_left_ = 4096; ///< Each costs a read, and no real sprite has as many.
};

} // namespace

std::optional<Damage> sprite_damage(const FileReader& file, std::string_view start) {
    constexpr std::int64_t palette_at = 42;
    if (start.size() < palette_at) {
        return Damage{"it is cut short inside its header", true};
    }
    if (const std::int64_t version = int_field(start, 4); version != 2) {
        return Damage{fmt::format("it is a sprite of version {}, and the game reads version 2", version),
                      true};
    }
    const std::int64_t frames = int_field(start, 28);
    if (frames < 1) {
        return Damage{"it is a sprite without frames", true};
    }
    const std::int64_t colours = field<std::uint16_t>(start, 40);
    if (!FrameWalker(file, start, palette_at + (3 * colours)).skip_frames(frames)) {
        return Damage{"it is cut short: its frames pass the end of the file", true};
    }
    return std::nullopt;
}

std::optional<Damage> sky_image_damage(const FileReader& file, std::string_view start) {
    constexpr std::int64_t header_size = 18;
    constexpr int plain = 2;
    constexpr int packed = 10;
    if (start.size() < header_size) {
        return Damage{"it is cut short inside its header"};
    }
    const int type = field<std::uint8_t>(start, 2);
    const int bits = field<std::uint8_t>(start, 16);
    if (start[1] != 0 || (type != plain && type != packed) || (bits != 24 && bits != 32)) {
        return Damage{"it is not a TGA image of 24 or 32 bits without a palette"};
    }
    const std::int64_t pixels =
        std::int64_t{field<std::uint16_t>(start, 12)} * field<std::uint16_t>(start, 14);
    // Packed, up to 128 pixels of one colour take a count and that colour.
    const std::int64_t least =
        type == plain ? pixels * (bits / 8) : ((pixels + 127) / 128) * (1 + (bits / 8));
    if (pixels == 0 || !file.holds(header_size + field<std::uint8_t>(start, 0), least)) {
        return Damage{"it is cut short: some of its pixels are missing"};
    }
    return std::nullopt;
}

} // namespace maplint
