#include "liblint/findings/baseline.h"
#include "liblint/findings/settings_file.h"
#include "liblint/rules/all_rules.h"
#include "tests/fuzz/targets.h"

void maplint::test::fuzz_settings(std::string_view bytes) {
    if (bytes.starts_with('{')) {
        const Baseline baseline = read_baseline(*source_of(bytes));
        require(read_baseline(*source_of(baseline_text(baseline))).by_map.size() == baseline.by_map.size());
        return;
    }
    const SettingsFile file = read_settings_file(source_of(bytes), "folder", all_rules());
    for (const Ignore& ignore : file.ignores) {
        require(ignore.location.offset < bytes.size());
    }
}
