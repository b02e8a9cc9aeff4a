#include "libmap/content/asset.h"
#include "libmap/content/pak.h"
#include "libmap/content/texture_image.h"
#include "libmap/content/wad.h"
#include "tests/fuzz/targets.h"
#include "tests/support/memory_reader.h"

void maplint::test::fuzz_assets(std::string_view bytes) {
    const MemoryReader file("input", bytes);
    if (bytes.starts_with("WAD")) {
        for (const WadEntry& entry : read_wad_entries(file)) {
            const std::optional<TextureImage> image = read_texture_image(file, entry.offset, 8);
            require(!image || (image->pixels.size() == std::size_t{image->width} * image->height &&
                               image->palette.size() == 768));
        }
    } else if (bytes.starts_with("PACK")) {
        require(read_pak_paths(file).size() <= bytes.size());
    } else {
        const Asset asset = read_asset(file, "a.mdl");
        require(!asset.model || !asset.damage);
    }
}
