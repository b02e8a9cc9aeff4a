#include "libbsp/visibility.h"

#include "tests/support/memory_reader.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

BspBytes course_bytes() {
    return {{contents(MAPLINT_SOURCE "/tests/play/maps/harbour.bsp")}};
}

std::vector<std::uint32_t> faces_in_view(const BspBytes& bytes) {
    const MemoryReader reader("m.bsp", bytes.bytes);
    const BspFile bsp(reader);
    const Visibility visibility(bsp);
    std::vector<std::uint32_t> counts = visibility.count_in_view(visibility.leaves_of_faces());
    std::erase(counts, 0);
    return counts;
}

TEST(Visibility, CountsTheFacesOfTheLeavesThatAreSeen) {
    BspBytes bytes = course_bytes();
    const std::uint32_t faces = field<std::uint32_t>(bytes.bytes, bytes.start_of(Lump::models) + 60);
    // Each leaf now sees only the first.
    for (std::size_t leaf = 1; leaf < bytes.size_of(Lump::leaves) / 28; ++leaf) {
        bytes.put_at(bytes.start_of(Lump::leaves) + (28 * leaf) + 4, std::int32_t{0});
    }
    bytes.put_at(BspBytes::entry_of(Lump::visibility), static_cast<std::int32_t>(bytes.bytes.size()));
    bytes.put(std::array<std::uint8_t, 3>{1, 0, 255});
    bytes.resize(Lump::visibility, 3);
    const std::uint32_t of_the_first =
        field<std::uint16_t>(bytes.bytes, bytes.start_of(Lump::leaves) + 28 + 22);
    EXPECT_THAT(faces_in_view(bytes), AllOf(Not(IsEmpty()), testing::Each(of_the_first)));
    bytes.resize(Lump::visibility, 0);
    EXPECT_THAT(faces_in_view(bytes), AllOf(Not(IsEmpty()), testing::Each(faces)));
}

TEST(Visibility, TakesNoMoreLeavesThanTheFileHas) {
    BspBytes bytes = course_bytes();
    const std::size_t leaves = bytes.size_of(Lump::leaves) / 28;
    bytes.put_at(bytes.start_of(Lump::models) + 52, std::numeric_limits<std::int32_t>::max());
    EXPECT_THAT(faces_in_view(bytes).size(), AllOf(testing::Gt(0), testing::Lt(leaves)));
    bytes.put_at(bytes.start_of(Lump::models) + 52, std::int32_t{-1});
    EXPECT_THAT(faces_in_view(bytes), IsEmpty());
}

} // namespace
} // namespace maplint::test
