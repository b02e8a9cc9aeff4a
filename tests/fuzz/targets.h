#pragma once

#include "libmap/base/bytes.h"

#include <cstdlib>

namespace maplint::test {

// Each may throw FileError, which is how a reader refuses its input.
void fuzz_api(std::string_view bytes);
void fuzz_assets(std::string_view bytes);
void fuzz_bsp(std::string_view bytes);
void fuzz_check(std::string_view bytes);
void fuzz_compile_log(std::string_view bytes);
void fuzz_editor_files(std::string_view bytes);
void fuzz_fgd(std::string_view bytes);
void fuzz_fire(std::string_view bytes);
void fuzz_headers(std::string_view bytes);
void fuzz_map_text(std::string_view bytes);
void fuzz_report(std::string_view bytes);
void fuzz_route(std::string_view bytes);
void fuzz_script(std::string_view bytes);
void fuzz_settings(std::string_view bytes);
void fuzz_side_files(std::string_view bytes);

struct FuzzTarget {
    std::string name;
    void (*read)(std::string_view bytes);
    std::vector<std::string> built_seeds;

    /// Those, and the files in seeds/NAME.
    std::vector<std::string> seeds() const;
    /// False when the reader refuses the input.
    bool run(std::string_view bytes) const;
};

/// Of the many maps that can be played, every so many are seeds.
std::vector<FuzzTarget> fuzz_targets(std::size_t stride = 1);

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
