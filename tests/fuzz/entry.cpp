#include "libmap/base/staged_file.h"
#include "tests/fuzz/targets.h"

// What libFuzzer calls. MAPLINT_FUZZ_TARGET names the target, whose seeds are written to MAPLINT_FUZZ_CORPUS.

namespace maplint::test {
namespace {

FuzzTarget chosen_target;

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*unused*/, char*** /*unused*/) {
    const char* name = std::getenv("MAPLINT_FUZZ_TARGET");
    const std::vector<FuzzTarget> all = fuzz_targets();
    const auto target = std::ranges::find(all, name != nullptr ? name : "", &FuzzTarget::name);
    if (target == all.end()) {
        throw std::invalid_argument("MAPLINT_FUZZ_TARGET names no target");
    }
    chosen_target = *target;
    if (const char* corpus = std::getenv("MAPLINT_FUZZ_CORPUS")) {
        int number = 0;
        for (const std::string& seed : target->seeds()) {
            write_file(fs::path(corpus) / ("seed_" + std::to_string(++number)), seed);
        }
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen_target.run({reinterpret_cast<const char*>(data), size});
    return 0;
}

} // namespace maplint::test
