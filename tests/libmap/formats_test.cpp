#include "liblint/site/map_file.h"
#include "libmap/base/numbers.h"
#include "libmap/formats/entity_text.h"
#include "libmap/formats/sources.h"
#include "tests/support/memory_reader.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

Map read_as(const std::string& name, const std::string& bytes) {
    return read_map_file(std::make_unique<MemoryReader>(name, bytes)).map;
}

Strings faults_of(const Map& map) {
    Strings faults;
    for (const Diagnostic& diagnostic : map.diagnostics) {
        faults.push_back(std::string(name_of(diagnostic.severity)) + " at " +
                         std::to_string(map.source->position(diagnostic.location.offset).line));
    }
    return faults;
}

TEST(EntityText, NeedsNoLineBreaks) {
    const Map map = read_as("m.ent", R"({"classname" "info_target" "targetname" "a"}{"classname" "light"})");
    ASSERT_EQ(map.entities.size(), 2);
    EXPECT_EQ(map.entities[0].targetname, "a");
}

TEST(EntityText, IsReadAsTheGameReadsIt) {
    const Map map = read_as("m.ent", "//{\n{\n\"renderfx\" \"0\"\"classname\" \"func_wall\"\n\"spawnflags\" "
                                     "\"8\"//old\n\"head\" 2\n\"Speed \" \"5\"\n}");
    EXPECT_THAT(faults_of(map), IsEmpty());
    EXPECT_EQ(map.entities.at(0).classname, "func_wall");
    EXPECT_TRUE(map.entities[0].has_flag(8));
    EXPECT_EQ(map.entities[0].get("head"), "2");
    EXPECT_EQ(map.entities[0].get("speed"), "5");
}

TEST(EntityText, KeepsOddValuesWhole) {
    const std::string value = "a\nb // {c} \xE9";
    EXPECT_EQ(read_as("m.ent", entity("a", "\"k\" \"" + value + "\"\n")).entities.at(0).get("k"), value);
}

TEST(EntityText, LocatesAnUnfinishedEnd) {
    EXPECT_THAT(faults_of(read_as("m.ent", entity("a") + "{\n\"classname\" \"b")), ElementsAre("error at 5"));
    EXPECT_THAT(faults_of(read_as("m.ent", entity("a") + "{\n\"classname\" \"b\"\n")),
                ElementsAre("error at 4"));
}

TEST_F(MapTest, AStrayQuoteIsOneFindingAndLaterEntitiesAreChecked) {
    for (const std::string line : {R"("fadein" "1.5)", R"("message" "say "hi" now")"}) {
        for (const char* path : {"maps/m.ent", "maps/m.map"}) {
            put(path, entity("worldspawn") + entity("game_text", line + "\n\"x\" \"1\"\n") +
                          entity("info_player_start origin=0_0_40") + entity(a_catch("scantime=0")));
            const std::vector<Found> findings = check({path});
            ASSERT_THAT(kinds(findings), UnorderedElementsAre(HasSubstr("syntax"), "error scantime-too-low"))
                << path << line;
            EXPECT_EQ(findings[contains(findings[0].kind, "syntax") ? 0 : 1].line, 6);
        }
    }
}

TEST_F(MapTest, AnEntityLumpWithoutItsNulIsAFinding) {
    put_map({});
    Packer bsp{contents("maps/m.bsp")};
    put("maps/m.bsp", bsp.put_at(8, static_cast<std::int32_t>(int_field(bsp.bytes, 8) - 1)).bytes);
    EXPECT_THAT(texts(check_map()), HasSubstr("closing NUL"));
}

TEST(MapText, ReadsOddFacesAndKeepsLineNumbers) {
    std::string text = "\xEF\xBB\xBF";
    for (const char* texture : {"{fence", "666", "\"my wall\""}) {
        text += entity("func_wall", replace_all(brush({{0, 0, 0}, {8, 8, 8}}, texture), "0 1 1\n",
                                                "1.19249e-08 1E-5 1\n"));
    }
    text +=
        entity("func_wall", replace_all(brush({{0, 0, 0}, {8, 8, 8}}), "[ 1 0 0 0 ] [ 0 -1 0 0 ]", "0 0")) +
        entity("light");
    const Map map =
        read_as("m.map", replace_all(entity("worldspawn").insert(0, text.substr(0, 3)) + text.substr(3), "\n",
                                     "\r\n"));
    EXPECT_THAT(faults_of(map), IsEmpty());
    ASSERT_EQ(map.entities.size(), 6);
    EXPECT_EQ(show(map.entities[4].bounds.max), "8 8 8");
    EXPECT_EQ(map.source->position(map.entities[5].location.offset).line, 48);
}

TEST(MapText, IsSeenAsTheCompilerLeavesIt) {
    const Bounds box{{0, 0, 0}, {33, 32, 32}};
    const Map map =
        read_as("m.map", entity("worldspawn") + entity("func_detail targetname=gone", brush(box)) +
                             entity("func_door speed=1 speed=2 lip=", brush(box) + brush(box, "ORIGIN")));
    EXPECT_EQ(map.block_count, 3);
    EXPECT_EQ(map.dropped.at(0).targetname, "gone");
    EXPECT_EQ(write_entity_text({&map.entities.at(1), 1}),
              entity("func_door speed=2 origin=16_16_16 model=*1"));
}

TEST(EditorFiles, HaveTheirEntitiesAndPaths) {
    const EditorPlan plan{
        {{keys_of("func_door targetname=gate"), {}, 1, {{"wall", {{0, 0, 0}, {64, 64, 16}}}}},
         {keys_of("light"), {1, 2, 3}}},
        {{0, 0, 0}, {64, 0, 0}}};
    for (const auto& [name, bytes] : {std::pair{"m.rmf", build_rmf(plan)}, {"m.jmf", build_jmf(plan)}}) {
        const Map map = read_as(name, bytes);
        Strings described;
        std::ranges::transform(map.entities, std::back_inserter(described),
                               [](const Entity& entity) { return describe(entity); });
        ASSERT_THAT(described, ElementsAre("worldspawn", "func_door \"gate\"", "light", "path_corner \"way\"",
                                           "path_corner \"way01\""))
            << name;
        EXPECT_EQ(show(map.entities[1].bounds.max), "64 64 16");
        EXPECT_EQ(show(map.entities[2].origin()), "1 2 3");
        EXPECT_EQ(map.entities[3].get("target"), "way01");
        EXPECT_THROW(read_as(name, bytes.substr(0, bytes.size() / 2)), FileError);
    }
}

TEST_F(MapTest, AForeignFileIsNamedAndStopsNoOtherMap) {
    put_map({"trigger_teleport target=gone"});
    const std::vector<std::array<std::string, 3>> files{
        {"a.vmf", "versioninfo\n{\n\"editorversion\" \"400\"\n}\n", "Source"},
        {"a.bsp", "VBSP....", "Source"},
        {"a.bsp", "IBSP....", "Quake 3"},
        {"a.map", "", "empty"},
        {"a.txt", "Read me.\n", "not a map"},
        {"a.bsp", build_bsp({}).substr(0, 300), "cut short"},
        {"a.map", std::string("\xFF\xFE{\0\n\0", 6), "UTF-16"}};
    for (const auto& [name, bytes, what] : files) {
        put(name, bytes);
        const Ran ran = run({"check", name, "maps/m.bsp"});
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.err, HasSubstr(what));
        EXPECT_THAT(ran.out, HasSubstr("target-missing"));
    }
}

TEST(Numbers, AreReadAsAtofAndAtoiReadThem) {
    const std::vector<std::tuple<const char*, double, int, bool>> rows{
        {"0,5", 0, 0, false}, {"1,5", 1, 1, false},  {"abc", 0, 0, false}, {" 12x", 12, 12, false},
        {".5", 0.5, 0, true}, {"1e2", 100, 1, true}, {"+3", 3, 3, true},   {"nan", 0, 0, false}};
    for (const auto& [text, decimal, whole, is_number] : rows) {
        EXPECT_EQ(read_float(text).value, decimal) << text;
        EXPECT_EQ(read_int(text).value, whole) << text;
        EXPECT_EQ(read_float(text).whole, is_number) << text;
    }
}

TEST(Text, LowersOnlyAsciiCapitals) {
    std::string all;
    std::string expected;
    for (int byte = 0; byte < 256; ++byte) {
        all += static_cast<char>(byte);
        expected += static_cast<char>(byte >= 'A' && byte <= 'Z' ? byte + 32 : byte);
    }
    EXPECT_EQ(lower(all), expected);
}

TEST(Formats, APathsNodeKeepsItsFlags) {
    const Map map = read_jmf(std::make_shared<const Source>(
        "a.jmf", build_jmf({.path = {{0, 0, 0}}, .node_flags = 2}), Source::Kind::binary));
    EXPECT_EQ(map.entities.back().get("spawnflags"), "2");
}

TEST(Formats, BrushesAreWhereTheCompilerPutsThem) {
    const auto bounds_with = [](const std::string& keys, const std::string& more = "") {
        const Map map = read_map_text(std::make_shared<const Source>(
            "a.map",
            entity("worldspawn") + entity("func_wall", keys + brush({{0, 0, 0}, {64, 64, 64}}) + more)));
        const Bounds bounds = map.entities.back().bounds.moved(map.entities.back().origin());
        return show(bounds.min) + ", " + show(bounds.max);
    };
    EXPECT_EQ(bounds_with("\"zhlt_transform\" \"2\"\n"), "0 0 0, 128 128 128");
    EXPECT_EQ(bounds_with("\"zhlt_transform\" \"0 0 16\"\n"), "0 0 16, 64 64 80");
    EXPECT_EQ(bounds_with("\"zhlt_transform\" \"2 0 0 16\"\n", brush({{24, 24, 24}, {40, 40, 40}}, "ORIGIN")),
              "-32 -32 -16, 96 96 112");
    EXPECT_EQ(bounds_with("\"origin\" \"500 0 0\"\n"), "0 0 0, 64 64 64");
}

} // namespace
} // namespace maplint::test
