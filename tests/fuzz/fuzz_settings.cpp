#include "liblint/findings/baseline_file.h"
#include "liblint/findings/settings_file.h"
#include "tests/fuzz/target.h"

void maplint::test::fuzz(std::string_view bytes) {
    if (bytes.starts_with('{')) {
        const Baseline baseline = read_baseline(*source_of(bytes));
        require(read_baseline(*source_of(baseline_text(baseline))).by_map.size() == baseline.by_map.size());
        return;
    }
    const std::unique_ptr<SettingsFile> config = read_settings_file(source_of(bytes), "folder");
    for (const Ignore& ignore : config->ignores) {
        require(ignore.location.offset < bytes.size());
    }
}
