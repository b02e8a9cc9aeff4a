#include "liblint/output/report/skins.h"

#include "libmap/content/asset_path.h"
#include "libmap/content/wad.h"

#include <map>

namespace maplint {
namespace {

/// Where a texture's pixels are.
struct ImageSource {
    const FileReader* file = nullptr;
    std::int64_t offset = 0;
};

/// Only those in the content folders, or beside the map. A page is shared, so it takes nothing from just
/// anywhere.
std::vector<const File*> wads_of(const MapFacts& facts) {
    constexpr std::size_t most_wads = 128;
    std::vector<const File*> wads;
    const Entity* world = facts.map().world();
    const std::string list = world != nullptr ? replace_all(world->get("wad"), "\\", "/") : "";
    for (const std::string_view written : split(list, ';')) {
        const std::string name =
            std::string(file_name_of(written)) + (iends_with(written, ".wad") ? "" : ".wad");
        const File* file = is_absolute(name) ? nullptr : facts.search().locate(name).file;
        file = file != nullptr || facts.layout().beside == nullptr ? file : facts.layout().beside->find(name);
        if (file != nullptr && wads.size() < most_wads && std::ranges::count(wads, file) == 0) {
            wads.push_back(file);
        }
    }
    return wads;
}

class ImageFinder {
public:
    ImageFinder(const MapFacts& facts, std::span<const Mesh::Skin> skins) : sources_(skins.size()) {
        std::multimap<std::string_view, std::size_t> wanted;
        for (std::size_t at = 0; at < skins.size(); ++at) {
            if (const Texture* texture = skins[at].of_bsp; texture != nullptr && texture->embedded) {
                sources_[at] = {&facts.bsp()->file(), texture->offset};
            } else {
                wanted.emplace(skins[at].name, at);
            }
        }
        for (const File* wad : wanted.empty() ? std::vector<const File*>{} : wads_of(facts)) {
            try {
                const FileReader& file = *wads_.emplace_back(wad->open());
                for (const auto& [name, offset] : read_wad_entries(file)) {
                    for (auto skin = wanted.find(name); skin != wanted.end(); skin = wanted.find(name)) {
                        sources_[skin->second] = {&file, offset};
                        wanted.erase(skin);
                    }
                }
            } catch (const FileError&) {
                // A finding speaks of that WAD, and its textures are drawn plain.
                continue;
            }
        }
    }

    /// Empty where they would take too much room.
    std::vector<std::optional<TextureImage>> read(std::uint32_t longest_side) const {
        std::vector<std::optional<TextureImage>> images;
        std::size_t bytes = 0;
        for (const auto& [file, offset] : sources_) {
            const std::optional<TextureImage>& image = images.emplace_back(
                file != nullptr ? read_texture_image(*file, offset, longest_side) : std::nullopt);
            bytes += image ? image->pixels.size() + image->palette.size() : 0;
            if (bytes > most_texture_bytes) {
                return {};
            }
        }
        return images;
    }

private:
    std::vector<std::unique_ptr<FileReader>> wads_;
    std::vector<ImageSource> sources_;
};

} // namespace

SkinImages images_of(const MapFacts& facts, std::span<const Mesh::Skin> skins) {
    const ImageFinder finder(facts, skins);
    for (const std::uint32_t longest_side : {128U, 64U, 32U}) {
        if (std::vector<std::optional<TextureImage>> images = finder.read(longest_side);
            images.size() == skins.size()) {
            return {std::move(images)};
        }
    }
    return {std::vector<std::optional<TextureImage>>(skins.size()), true};
}

} // namespace maplint
