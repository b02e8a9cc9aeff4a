#include "liblint/rule.h"
#include "tests/support/rule_case.h"

#include <fmt/core.h>

namespace maplint::test {
namespace {

/// Writes the map and files that one half of a rule's example describes.
void put_example(std::string_view text) {
    Strings entities;
    for (const std::string_view line : split(text, '\n')) {
        const std::string_view first = before(line, " ");
        if (first.ends_with(':')) {
            put(std::string(before(first, ":")), line.substr(first.size() + 1));
            continue;
        }
        const std::string keys = replace_all(line.substr(first.size()), "(brush)", R"("model" "*1")");
        entities.push_back(fmt::format("{{\"classname\" \"{}\"{}}}", first, keys));
    }
    MapTest::put_map(entities, room_with_pit());
}

bool is_prose(const Example& example) {
    return example.wrong.empty() || example.wrong.ends_with('.');
}

TEST_F(MapTest, EachExampleIsWrongAndThenRight) {
    put("maps/other.bsp", build_bsp({entities_of({})}));
    put("models/guard.mdl", build_model({.sequence = "wave"}));
    std::size_t tried = 0;
    for (const Rule* rule : all_rules()) {
        if (is_prose(rule->example)) {
            continue;
        }
        const Strings only{"--notes", "--select", std::string(rule->name)};
        for (const std::string_view half : {rule->example.wrong, rule->example.right}) {
            put("maps/m.cfg", "map_script fall_catch\n");
            put_example(half);
            EXPECT_EQ(check_map(only).size(), half == rule->example.wrong ? 1 : 0)
                << rule->name << ": " << half;
        }
        ++tried;
    }
    EXPECT_GE(tried, 3);
}

} // namespace
} // namespace maplint::test
