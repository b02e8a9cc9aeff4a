#include "libbsp/bsp_file.h"
#include "tests/support/builders.h"
#include "tests/support/hall.h"
#include "tests/support/program.h"

#include <nlohmann/json.hpp>

namespace maplint::test {
namespace {

std::string page_of(const Hall& hall) {
    hall.write();
    run({"report", "maps/m.bsp", "-o", "page.html"});
    return contents("page.html");
}

TEST_F(MapTest, RouteGivesEachVerdict) {
    for (const auto& [hall, verdict] : {std::pair{Hall(), "ends"},
                                        {Hall().ledge(170), "ends_with_help"},
                                        {Hall().wall(false), "blocked"}}) {
        hall.write();
        EXPECT_EQ(verdict_of(), verdict);
    }
    put("maps/a.map", entities_of({}));
    EXPECT_EQ(verdict_of({"maps/a.map"}), "unknown");
    put("maps/a.map", entity("worldspawn"));
    EXPECT_EQ(verdict_of({"maps/a.map"}), "no_exit");
    put("maps/a.map", entity("worldspawn") + entity("game_end targetname=end"));
    EXPECT_EQ(verdict_of({"maps/a.map"}), "blocked");
}

TEST_F(MapTest, ADoorWithADamagedHullHidesTheRoute) {
    Hall().wall().in_doorway("func_door targetname=gate").switch_at("func_button target=gate", 300).write();
    ASSERT_EQ(verdict_of(), "ends");
    BspBytes bsp{{contents("maps/m.bsp")}};
    // The door is the first model after the world, and its last hull is the crouching one.
    const std::size_t head = field<std::uint32_t>(bsp.bytes, bsp.start_of(Lump::models) + 64 + 48);
    bsp.put_at(bsp.start_of(Lump::clipnodes) + (8 * head), std::int32_t{999'999});
    put("maps/m.bsp", bsp.bytes);
    EXPECT_EQ(verdict_of(), "unknown");
    EXPECT_THAT(run({"check", "maps/m.bsp"}).out, HasSubstr("compile the map again"));
}

TEST_F(MapTest, RouteGoesOnAfterAMapThatCannotBeRead) {
    Hall().write();
    put("maps/a.bsp", "no map");
    const Ran ran = run({"route", "maps", "--format", "json"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_EQ(nlohmann::json::parse(ran.out).at("maps").size(), 1);
}

TEST_F(MapTest, TheReportDrawsThePlay) {
    EXPECT_THAT(page_of(Hall().ditch(512, 640, 300)),
                AllOf(HasSubstr(R"(data-pin="1")"), HasSubstr(R"("kind":"pit")"),
                      Not(HasSubstr(R"("kind":"stop")"))));
    EXPECT_THAT(page_of(Hall().wall(false)),
                AllOf(HasSubstr(R"("kind":"stop")"), HasSubstr(R"("kind":"reach")"),
                      Not(HasSubstr(R"(data-pin="1")"))));
}

TEST_F(MapTest, ANameInARouteStaysText) {
    const Hall hall = Hall()
                          .wall()
                          .in_doorway("func_door targetname=<img>\x1B")
                          .switch_at("func_button target=<img>\x1B", 300);
    EXPECT_THAT(page_of(hall), AllOf(HasSubstr("&lt;img&gt;"), Not(HasSubstr("<img>"))));
    EXPECT_THAT(run({"route", "maps/m.bsp"}).out, AllOf(HasSubstr("<img>"), Not(HasSubstr("\x1B"))));
}

} // namespace
} // namespace maplint::test
