#include "liblint/site/archive.h"
#include "libmap/content/asset.h"
#include "tests/fuzz/targets.h"
#include "tests/support/memory_reader.h"

// Sprites, sounds and sky images. What an archive keeps of one must read as the whole file does.
void maplint::test::fuzz_headers(std::string_view bytes) {
    for (const std::string path : {"a.spr", "a.wav", "a.tga"}) {
        const Asset whole = read_asset(MemoryReader("input", bytes), path);
        std::string_view rest = bytes;
        const auto next_part = [&rest] {
            const std::string_view part = rest.substr(0, 100);
            rest.remove_prefix(part.size());
            return part;
        };
        MemoryContent archive;
        archive.add(path, hold_needed_ranges(path, bytes.size(), next_part));
        try {
            const Asset held = read_asset(*archive.open(path), path);
            require(held.has_cue_point == whole.has_cue_point);
            require(held.damage.value_or(Damage{}).words == whole.damage.value_or(Damage{}).words);
        } catch (const FileError&) {
            require(false);
        }
    }
}
