#include "libmap/content/asset.h"
#include "libmap/content/wad.h"
#include "tests/fuzz/targets.h"
#include "tests/support/memory_reader.h"

void maplint::test::fuzz_assets(std::string_view bytes) {
    const MemoryReader file("input", bytes);
    if (bytes.starts_with("WAD")) {
        require(read_wad_textures(file).size() <= bytes.size());
    } else {
        const Asset asset = read_asset(file, "a.mdl");
        require(!asset.model || !asset.damage);
    }
}
