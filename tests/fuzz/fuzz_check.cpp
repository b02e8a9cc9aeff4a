#include "liblint/jobs/sync/prepare.h"
#include "liblint/output/deps.h"
#include "liblint/output/trace.h"
#include "tests/fuzz/map_input.h"
#include "tests/fuzz/targets.h"

// Every rule, and `deps`, `trace` and `sync`.
void maplint::test::fuzz_check(std::string_view bytes) {
    with_map_of(bytes, [](const MapFacts& facts, const MapFile& file) {
        with_findings_of(facts, [](const Outcome& outcome) { require(outcome.maps.size() == 1); });
        require(!contains(deps_tree(facts, true) + deps_json(facts), "\x1B"));
        const std::vector<std::uint32_t> roots = find_trace_roots(facts.links(), "catch");
        require(!contains(trace_tree(facts.links(), roots) + trace_dot(facts.links(), roots), "\x1B"));
        for (const FileChange& change : prepare_sync(facts.site(), file, {}).changes) {
            require(change.path.extension() == ".res" || change.after.starts_with(change.before));
        }
    });
}
