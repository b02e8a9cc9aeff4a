#include "libbsp/hulls.h"
#include "liblint/output/fire.h"
#include "libplay/map/level.h"
#include "tests/fuzz/map_input.h"
#include "tests/fuzz/targets.h"

#include <nlohmann/json.hpp>

#include <sstream>

// It fires the name that starts each recorded case, and the first two of the map.
void maplint::test::fuzz_fire(std::string_view bytes) {
    constexpr double seconds = 30;
    with_map_of(bytes, [](const MapFacts& facts, const MapFile& /*file*/) {
        std::vector<std::string_view> names = facts.links().existing_names();
        names.resize(std::min<std::size_t>(names.size(), 2));
        names.emplace_back("go");
        try {
            const FiredRun unfired(facts.level(), "", seconds);
            for (const std::string_view name : names) {
                const FiredRun fired(facts.level(), name, seconds);
                std::ostringstream json;
                Console console(json, json, {});
                write_fire_json(fired, console);
                require(!contains(fire_text(fired, unfired), "\x1B") && nlohmann::json::accept(json.str()));
            }
        } catch (const DamagedTree& damage) {
            require(*damage.what() != '\0');
        }
    });
}
