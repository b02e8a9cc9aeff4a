#include "libbsp/bsp_file.h"
#include "tests/support/memory_reader.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

TEST(BspFiles, BlueShiftsSwappedLumpsAreRead) {
    std::string bytes = build_bsp({entity("worldspawn message=hi")});
    std::swap_ranges(bytes.begin() + 4, bytes.begin() + 12, bytes.begin() + 12);
    const MemoryReader file("m.bsp", bytes);
    EXPECT_EQ(BspFile(file).read_map().entities.at(0).get("message"), "hi");
}

} // namespace
} // namespace maplint::test
