#include "liblint/output/route.h"
#include "tests/fuzz/map_input.h"
#include "tests/fuzz/targets.h"

#include <nlohmann/json.hpp>

void maplint::test::fuzz_route(std::string_view bytes) {
    with_map_of(bytes, [](const MapFacts& facts, const MapFile& /*file*/) {
        require(!contains(route_text(facts), "\x1B") && nlohmann::json::accept(route_json(facts)));
    });
}
