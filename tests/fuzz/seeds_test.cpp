#include "tests/fuzz/targets.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

TEST(FuzzSeeds, AreReadWholeAndCutShort) {
    for (const FuzzTarget& target : fuzz_targets(40)) {
        std::size_t accepted = 0;
        for (const std::string& seed : target.seeds()) {
            accepted += target.run(seed) ? 1 : 0;
            target.run(seed.substr(0, seed.size() / 2));
        }
        EXPECT_GT(accepted, 0) << target.name << " has no seed that gets past its reader";
    }
}

} // namespace
} // namespace maplint::test
