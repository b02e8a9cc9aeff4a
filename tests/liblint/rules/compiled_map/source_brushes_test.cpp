#include "tests/support/rule_case.h"
#include "tests/support/source_room.h"

namespace maplint::test {
namespace {

/// A crate in a room, and one thing done to it. Each verdict was held against seedee/SDHLT.
struct BrushCase {
    std::string name;
    std::function<void(EditorBrush&, EditorPlan&)> spoil;
    std::string expected;
    std::string words;
    std::string owner; ///< The crate's entity, or empty for the world.
};

auto with_top(const std::string& texture, const std::string& others = "wall") {
    return [=](EditorBrush& crate, EditorPlan& /*unused*/) {
        crate = crate_of(others);
        crate.faces[0].texture = texture;
    };
}

auto with_all(const std::string& texture) {
    return with_top(texture, texture);
}

auto with_box(const Bounds& box) {
    return [=](EditorBrush& crate, EditorPlan& /*unused*/) { crate = {"wall", box}; };
}

auto with_axis_out_of(std::size_t face, const std::string& texture = "wall") {
    return [=](EditorBrush& crate, EditorPlan& /*unused*/) {
        crate.faces[face].v = up(1);
        crate.faces[face].texture = texture;
    };
}

auto with_scale(double scale) {
    return [=](EditorBrush& crate, EditorPlan& /*unused*/) { crate.faces[0].scale = scale; };
}

std::vector<BrushCase> brush_cases() {
    const std::string refused = "error brush-invalid";
    return {
        {"whole", with_all("wall")},
        {"face_gone", [](auto& crate, auto&) { crate.faces.pop_back(); }, refused, "is not closed"},
        {"face_turned",
         [](auto& crate, auto&) { std::swap(crate.faces[0].points[0], crate.faces[0].points[2]); }, refused,
         "is not closed"},
        {"face_twice", [](auto& crate, auto&) { crate.faces.push_back(crate.faces[2]); }, refused,
         "brush 6 of entity 0, at 132 132 32, has two faces in one plane"},
        {"points_in_a_line", [](auto& crate, auto&) { crate.faces[0].points[2] = crate.faces[0].points[0]; },
         refused, "in one line"},
        {"no_faces", [](auto& crate, auto&) { crate.faces.clear(); }, refused, "no faces"},
        {"flat", with_box({{100, 100, 8}, {164, 164, 8}}), refused, "two faces in one plane"},
        {"thin", with_box({{100, 100, 8}, {164, 164, 8.125}})},
        {"inside_out", with_box({{100, 100, 64}, {164, 164, 8}}), refused, "no volume"},
        {"past_the_edge", with_box({{32'000, 0, 0}, {33'000, 64, 64}}), refused, "edge of the world"},
        {"near_the_edge", with_box({{32'000, 0, 0}, {32'700, 64, 64}})},
        {"water_on_one_face", with_top("!water"), refused, "\"wall\" and \"!water\""},
        {"water_and_lava", with_top("!lava", "!water"), refused},
        {"hint_on_a_wall", with_top("HINT"), refused},
        {"origin_on_one_face", with_top("ORIGIN"), refused, "", "func_wall"},
        {"hint_and_skip", with_top("HINT", "SKIP")},
        {"water_and_null", with_top("!water", "NULL")},
        {"clip_on_one_face", with_top("CLIP")},
        {"sky_on_one_face", with_top("sky")},
        {"contents_overruled", with_top("CONTENTWATER")},
        {"origin_in_the_world", with_all("origin"), refused, "ORIGIN and is part of the world"},
        {"origin_in_a_group", with_all("ORIGIN"), "", "", "func_group"},
        {"sky_in_an_entity", with_all("sky"), refused, "brush 0 of entity 4", "func_wall"},
        {"sky_in_a_group", with_all("sky"), "", "", "func_group"},
        {"water_as_detail", with_all("!water"), refused, "a func_detail cannot have",
         "func_detail zhlt_detaillevel=1"},
        {"two_origins",
         [](auto&, auto& plan) {
             plan.entities.push_back(
                 {keys_of("func_rotating"), {}, 0, {crate_of(), crate_of("ORIGIN"), crate_of("ORIGIN")}});
         },
         refused, "brush 2 of entity 4"},
        {"unused_brush", [](auto& crate, auto&) { crate.faces.pop_back(); }, "", "",
         "func_wall zhlt_usemodel=null"},
        {"texture_mistyped", with_top("wal"), "error texture-missing", "did you mean \"wall\""},
        {"texture_in_capitals", with_top("WALL")},
        {"texture_on_many_faces", with_top("STONE", "stone"), "error texture-missing", "6 faces"},
        {"tool_texture_absent", with_top("SOLIDHINT"), "error texture-missing", "zhlt.wad"},
        {"texture_never_drawn", with_all("stone"), "", "", "func_wall zhlt_invisible=1"},
        {"axis_on_top", with_axis_out_of(0), "error texture-invalid", "points straight out"},
        {"axis_on_the_floor", with_axis_out_of(1), "warning texture-invalid", "unless that face is hidden"},
        {"axis_outside", [](auto&, auto& plan) { plan.world.brushes.back().faces[0].v = up(1); },
         "warning texture-invalid"},
        {"axis_of_null", with_axis_out_of(0, "NULL")},
        {"axis_in_an_entity", with_axis_out_of(0), "error texture-invalid", "", "func_wall"},
        {"scale_tiny", with_scale(0.0001), "error texture-invalid", "far too small"},
        {"scale_small", with_scale(0.05)},
        {"scale_zero", with_scale(0)},
        {"no_light", [](auto&, auto& plan) { plan.entities[0].keys = keys_of("info_target"); },
         "warning map-unfinished"},
        {"texture_lights", [](auto&, auto& plan) { plan.entities[0].keys = keys_of("info_texlights"); }},
        {"fence_as_a_plain_wall", with_top("{fence"), "warning render-mode", "not see-through", "func_wall"},
        {"fence", with_top("{fence"), "", "", "func_wall rendermode=4 renderamt=255"},
    };
}

class SourceBrushes : public MapTest, public testing::WithParamInterface<BrushCase> {};

TEST_P(SourceBrushes, AreJudgedAlikeInEachFormat) {
    const BrushCase& tried = GetParam();
    EditorPlan plan = source_room();
    EditorBrush crate = crate_of();
    tried.spoil(crate, plan);
    (tried.owner.empty() ? plan.world : plan.entities.emplace_back(EditorPlan::Entity{keys_of(tried.owner)}))
        .brushes.push_back(crate);
    put("m.wad", build_wad({"wall", "!water", "!lava", "hint", "skip", "origin", "sky", "{fence"}));
    for (const auto& [path, bytes] : Keys{{"maps/m.map", build_map(plan)},
                                          {"maps/m.rmf", build_rmf(plan)},
                                          {"maps/m.jmf", build_jmf(plan)}}) {
        put(path, bytes);
        const std::vector<Found> findings =
            check({path, "--select",
                   "brush-invalid,texture-missing,texture-invalid,map-unfinished,render-mode,syntax"});
        EXPECT_THAT(kinds(findings), testing::ElementsAreArray(split(tried.expected, ',')))
            << path << texts(findings);
        EXPECT_THAT(texts(findings), HasSubstr(tried.words)) << path;
    }
}

INSTANTIATE_TEST_SUITE_P(All, SourceBrushes, testing::ValuesIn(brush_cases()),
                         [](const auto& tried) { return tried.param.name; });

using SourceText = MapTest;

TEST_F(SourceText, MustHaveTheFacesThatItsVersionNames) {
    const auto verdict = [](const std::string& text) {
        put("maps/m.map", text);
        return texts(check({"maps/m.map", "--select", "syntax,brush-invalid"}));
    };
    const std::string valve = build_map(source_room());
    const std::string quake = brush({{0, 0, 0}, {8, 8, 8}});
    EXPECT_EQ(verdict(valve), "");
    EXPECT_EQ(verdict(entity("worldspawn", quake)), "");
    EXPECT_THAT(verdict(replace_all(valve, "mapversion", "other")),
                HasSubstr("worldspawn has no \"mapversion\""));
    EXPECT_THAT(verdict(entity("worldspawn mapversion=220", quake)), HasSubstr("Quake's format"));
    EXPECT_THAT(verdict(replace_all(valve, " 0 1 1\n", " 0 1 1 0 0 0\n")), HasSubstr("Quake 2"));
    EXPECT_THAT(verdict(replace_all(valve, " 0 1 1\n", " 0 1\n")),
                AllOf(HasSubstr("not a whole face"), Not(HasSubstr("brush 0"))));
    EXPECT_THAT(verdict(entity("worldspawn") +
                        entity("func_rotating origin=1_2_3", brush({{0, 0, 0}, {8, 8, 8}}, "ORIGIN"))),
                HasSubstr("has the key \"origin\" too"));
}

} // namespace
} // namespace maplint::test
