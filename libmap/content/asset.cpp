#include "libmap/content/asset.h"

#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"
#include "libmap/content/file_kind.h"

#include <fmt/core.h>

namespace maplint {
namespace {

Damage other_content(std::string_view start, std::string_view wanted, bool is_fatal) {
    if (start.empty()) {
        return {"it is empty", is_fatal};
    }
    const std::optional<std::string_view> found = content_by_signature(start);
    return {found ? fmt::format("it is {}, and not {}", *found, wanted)
                  : fmt::format("it does not start like {}", wanted),
            is_fatal};
}

Asset read_whole_model(const FileReader& file, std::string_view start) {
    if (start.size() < model_header_size) {
        return {Damage{"it is cut short inside its header", true}};
    }
    if (const std::int64_t version = int_field(start, 4); version != 10) {
        return {Damage{fmt::format("it is a model of version {}, and the game reads version 10", version)}};
    }
    if (const std::int64_t length = int_field(start, 72); length > static_cast<std::int64_t>(file.size())) {
        return {Damage{fmt::format("it is cut short: it has {} of its {} bytes", file.size(), length), true}};
    }
    try {
        return {.model = read_model(file, start)};
    } catch (const FileError& error) {
        return {Damage{std::string(error.reason())}};
    }
}

} // namespace

bool is_asset_name(std::string_view path) {
    return kind_of(path) != AssetKind::other || iends_with(path, ".tga");
}

Asset read_asset(const FileReader& file, std::string_view path) {
    const std::string start = file.read_start(model_header_size);
    const AssetKind kind = kind_of(path);
    if (kind == AssetKind::other) {
        return {start.empty() || content_by_signature(start) ? other_content(start, "a TGA image", false)
                                                             : sky_image_damage(file, start)};
    }
    if (kind == AssetKind::sound) {
        if (start.starts_with("RIFF")) {
            return read_wave(file, start);
        }
        return may_be_other_audio(start, extension_of(path))
                   ? Asset{}
                   : Asset{other_content(start, "a sound that the game can play", false)};
    }
    // The game goes by the content, so a sprite loads under a model's name, and a model under a sprite's.
    if (start.starts_with("IDSP")) {
        constexpr std::int64_t index_alpha = 2;
        return {.damage = sprite_damage(file, start),
                .is_cut_out = start.size() >= 16 && int_field(start, 12) >= index_alpha};
    }
    if (start.starts_with("IDSQ")) {
        return {.is_sequence_file = true};
    }
    if (start.starts_with("IDST")) {
        return kind == AssetKind::model ? read_whole_model(file, start) : Asset{};
    }
    return {other_content(start, kind == AssetKind::model ? "a model" : "a sprite", true)};
}

} // namespace maplint
