#include "tests/support/rule_case.h"
#include "tests/support/source_room.h"

namespace maplint::test {
namespace {

class SourceForMess : public MapTest {
public:
    static std::vector<Found> check_with(const std::vector<EditorPlan::Entity>& entities,
                                         const char* form = "maps/m.map") {
        EditorPlan plan = source_room();
        plan.entities.insert(plan.entities.end(), entities.begin(), entities.end());
        put(form, std::string_view(form).ends_with(".map") ? build_map(plan) : build_jmf(plan));
        put("m.wad", build_wad({"wall"}));
        put(game_fgd().first, game_fgd().second);
        return check({form});
    }

    static EditorPlan::Entity brush_entity(Keys keys) {
        return {.keys = std::move(keys), .brushes = {crate_of()}};
    }
};

TEST_F(SourceForMess, AnExpressionIsAnUnknownValue) {
    for (const char* form : {"maps/m.map", "maps/m.jmf"}) {
        EXPECT_EQ(texts(check_with({brush_entity({{"classname", "trigger_hurt"}, {"dmg", "{damage or 2}"}}),
                                    {{{"classname", "env_sprite"}, {"model", "sprites/{kind}.spr"}}},
                                    {{{"classname", "trigger_relay"}, {"target", "door_{id()}"}}}},
                                   form)),
                  "");
    }
}

TEST_F(SourceForMess, ItsClassesAreKnownAndMayMakeAnyName) {
    const EditorPlan::Entity button = brush_entity(keys_of("trigger_teleport target=made_by_a_template"));
    EXPECT_THAT(kinds(check_with({button})), ElementsAre("warning target-missing"));
    for (const char* classname : {"macro_insert", "macro_template", "mtl_trigger_random"}) {
        EXPECT_EQ(texts(check_with({button, {keys_of(classname)}})), "") << classname;
    }
}

TEST_F(SourceForMess, TheOtherNumbersAreStillChecked) {
    EXPECT_THAT(kinds(check_with({{keys_of("trigger_fall_catch spawnflags=1 radius={size} scantime=0,5")}})),
                ElementsAre("error value-not-number"));
}

TEST_F(SourceForMess, BrushesAndTexturesAreStillChecked) {
    EXPECT_THAT(
        kinds(check_with({{keys_of("macro_insert")},
                          {.keys = keys_of("func_door speed={fast}"), .brushes = {crate_of("gone")}}})),
        ElementsAre("error texture-missing"));
}

TEST_F(SourceForMess, ATemplatesEntitiesDoNotCountTowardsALimit) {
    put(for_game("valve").first, for_game("valve").second);
    std::vector entities(600, brush_entity(keys_of("func_wall")));
    EXPECT_THAT(kinds(check_with(entities)), Contains("error limit-exceeded"));
    entities.push_back(brush_entity(keys_of("macro_template")));
    EXPECT_THAT(kinds(check_with(entities)), Not(Contains("error limit-exceeded")));
}

TEST_F(SourceForMess, InACompiledMapMessHasNotRun) {
    put(game_fgd().first, game_fgd().second);
    put_map({"macro_insert", "trigger_hurt model=*1 dmg={damage}"});
    EXPECT_THAT(kinds(check_map()),
                AllOf(Contains("warning class-unknown"), Contains("error value-not-number")));
}

} // namespace
} // namespace maplint::test
