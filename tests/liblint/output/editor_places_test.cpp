#include "libmap/formats/compile_log.h"
#include "tests/support/rule_case.h"

#include <nlohmann/json.hpp>

namespace maplint::test {
namespace {

class EditorPlaces : public MapTest {
public:
    /// The compiler drops the func_group, so the .bsp counts its entities in another way.
    EditorPlaces() {
        const std::string slab = brush({{-64, -64, 0}, {64, 64, 16}});
        put("maps/m.map", entity("worldspawn") + entity("func_group", slab) +
                              entity("env_sprite origin=8_0_0") + entity("func_train targetname=t", slab) +
                              entity("env_sprite origin=16_0_0"));
        put_map({"env_sprite origin=16_0_0", "func_train model=*1 targetname=t", "env_sprite origin=8_0_0",
                 "env_sprite origin=24_0_0", "func_button target=t"});
    }

    static Strings sources_of_findings() {
        Strings sources;
        const nlohmann::json top = nlohmann::json::parse(
            run({"check", "maps/m.bsp", "--select", "key-required", "--format", "json"}).out);
        for (const nlohmann::json& finding : top.at("findings")) {
            for (const nlohmann::json& occurrence : finding.at("occurrences")) {
                sources.push_back(occurrence.at("entity").at("source").dump());
            }
        }
        return sources;
    }
};

TEST_F(EditorPlaces, AnEntityOfACompiledMapLeadsToItsSource) {
    EXPECT_THAT(sources_of_findings(),
                UnorderedElementsAre(R"({"file":"maps/m.map","line":31,"number":4})",
                                     R"({"file":"maps/m.map","line":15,"number":2})",
                                     R"({"file":"maps/m.map","line":19,"number":3})", "null"));
    EXPECT_THAT(run({"check", "maps/m.bsp"}).out,
                HasSubstr("env_sprite at 16 0 0, entity 4 in maps/m.map:31\n"));
}

TEST_F(EditorPlaces, AChangedOrDamagedSourceLeadsNowhere) {
    const fs::file_time_type compiled = fs::last_write_time("maps/m.bsp");
    fs::last_write_time("maps/m.map", compiled + std::chrono::hours(1));
    EXPECT_THAT(sources_of_findings(), AllOf(testing::SizeIs(4), testing::Each("null")));
    put("maps/m.map", "");
    EXPECT_THAT(sources_of_findings(), AllOf(testing::SizeIs(4), testing::Each("null")));
}

TEST_F(EditorPlaces, APointfileMarksEachPlace) {
    for (const std::string name : {"marks.pts", "marks.LIN"}) {
        EXPECT_THAT(run({"check", "maps/m.bsp", "--select", "key-required", "--pointfile", name}).err,
                    HasSubstr("wrote 4 marks"));
        EXPECT_EQ(contains(contents(name), " - "), name == "marks.LIN");
        EXPECT_THAT(read_pointfile(Source(name, contents(name))),
                    testing::IsSupersetOf({Vec3{16, 0, 0}, Vec3{16, 0, 32}, Vec3{0, 0, 8}}));
    }
    run({"check", "maps/m.bsp", "--select", "map-leaked", "--pointfile", "marks.pts"});
    EXPECT_EQ(contents("marks.pts"), "") << "old marks must not stay";
}

TEST_F(EditorPlaces, APointfileIsForOneMapAndHasItsExtension) {
    EXPECT_EQ(run({"check", "maps/m.bsp", "--pointfile", "maps/m.map"}).status, 2);
    put("maps/other.bsp", contents("maps/m.bsp"));
    EXPECT_EQ(run({"check", "maps", "--pointfile", "marks.pts"}).status, 2);
    EXPECT_FALSE(fs::exists("marks.pts"));
}

} // namespace
} // namespace maplint::test
