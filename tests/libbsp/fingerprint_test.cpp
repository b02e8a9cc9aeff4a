#include "libbsp/fingerprint.h"

#include "tests/support/corpus.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

/// As the game's description has it, bit by bit and with no library.
std::uint32_t plain_checksum(const BspBytes& bsp) {
    std::uint32_t crc = 0xFFFFFFFF;
    for (std::size_t index = 1; index < lump_count; ++index) {
        const auto lump = static_cast<Lump>(index);
        for (const char byte : std::string_view(bsp.bytes).substr(bsp.start_of(lump), bsp.size_of(lump))) {
            crc ^= static_cast<unsigned char>(byte);
            for (int bit = 0; bit < 8; ++bit) {
                crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB88320);
            }
        }
    }
    return crc;
}

Fingerprint in_parts_of(std::size_t size, std::string_view bytes) {
    Fingerprinter fingerprinter;
    for (std::size_t at = 0; at < bytes.size(); at += size) {
        fingerprinter.add(bytes.substr(at, size));
    }
    return fingerprinter.finish();
}

TEST(Fingerprint, OfAnyFileIsItsSizeAndCrc) {
    EXPECT_EQ(in_parts_of(4, "123456789"), (Fingerprint{9, 0xCBF43926, std::nullopt}));
}

TEST(Fingerprint, HasTheGamesChecksumWhereverThePartsEnd) {
    const BspBytes bsp{{build_bsp({entities_of({})})}};
    for (const std::size_t size : {1U, 7U, 123U, 124U, 125U, 1'000'000U}) {
        EXPECT_EQ(in_parts_of(size, bsp.bytes).map_checksum, plain_checksum(bsp)) << size;
    }
}

TEST(Fingerprint, TheChecksumLeavesOutOnlyTheEntities) {
    const Fingerprint first = in_parts_of(500, build_bsp({entities_of({})}));
    const Fingerprint edited = in_parts_of(500, build_bsp({entities_of({"light"})}));
    EXPECT_EQ(edited.map_checksum, first.map_checksum);
    EXPECT_NE(edited, first);
    EXPECT_NE(in_parts_of(500, build_bsp({.entities = entities_of({}), .lighting_size = 6})).map_checksum,
              first.map_checksum);
}

TEST(Fingerprint, AMapThatIsCutShortHasNoChecksum) {
    const std::string bsp = build_bsp({entities_of({})});
    EXPECT_EQ(in_parts_of(500, bsp.substr(0, 200)).map_checksum, std::nullopt);
    EXPECT_EQ(in_parts_of(500, bsp.substr(0, 100)).map_checksum, std::nullopt);
}

TEST(Fingerprint, HasTheGamesChecksumOnEveryRealMap) {
    if (!has_corpus()) {
        GTEST_SKIP() << "the corpus is absent";
    }
    const Strings maps = corpus_files("", ".bsp");
    EXPECT_GE(maps.size(), 22);
    for (const std::string& map : maps) {
        EXPECT_EQ(take_fingerprint(*open_file(map)).map_checksum, plain_checksum({{contents(map)}})) << map;
    }
}

} // namespace
} // namespace maplint::test
