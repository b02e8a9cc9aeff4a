#pragma once

#include "libmap/base/bytes.h"

#include <cstdlib>

namespace maplint::test {

/// Each target defines this. It may throw FileError, which is how a reader refuses its input.
void fuzz(std::string_view bytes);

inline std::shared_ptr<const Source> source_of(std::string_view bytes) {
    return std::make_shared<const Source>("input", std::string(bytes));
}

inline void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

inline void require_located(const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        require(diagnostic.location.source->position(diagnostic.location.offset).line >= 1 &&
                !diagnostic.message.empty());
    }
}

} // namespace maplint::test

// NOLINTNEXTLINE(misc-definitions-in-headers, readability-identifier-naming): each target is one file
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        maplint::test::fuzz({reinterpret_cast<const char*>(data), size});
    } catch (const maplint::FileError&) {
        return 0;
    }
    return 0;
}
