#include "liblint/output/report/page.h"
#include "tests/fuzz/map_input.h"
#include "tests/fuzz/targets.h"

void maplint::test::fuzz_report(std::string_view bytes) {
    with_map_of(bytes, [](const MapFacts& facts, const MapFile& /*file*/) {
        with_findings_of(
            facts, [&](const Outcome& outcome) { require(!contains(report_page(facts, outcome), "<img")); });
    });
}
