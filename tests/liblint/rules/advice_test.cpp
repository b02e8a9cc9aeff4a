#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

struct AdviceCase {
    std::string name;
    std::string rule;
    Strings entities;
    Keys files;
    std::string command; ///< The help must name it.
};

std::vector<AdviceCase> advice_cases() {
    const std::string sound = "ambient_generic health=10 message=a.wav";
    const Keys::value_type wave{"sound/a.wav", build_wave()};
    const Keys::value_type no_cfg{"maps/m.cfg", ""};
    const Keys::value_type survival{"maps/m.cfg", "mp_survival_supported 1\n"};
    const auto checkpoint_in = [](const std::string& name) {
        return Keys::value_type{"scripts/maps/" + name + ".as", registering_script("point_checkpoint")};
    };
    return {
        {"unlisted_file", "res-entry-missing", {sound}, {wave}, "sync"},
        {"entry_in_another_case", "file-case", {}, {wave, map_res("sound/A.wav")}, "sync"},
        {"folder_in_another_case",
         "file-case",
         {},
         {{"sound/m/a.wav", build_wave()}, map_res("sound/M/a.wav")},
         "sync"},
        {"absent_entry", "res-entry-invalid", {}, {map_res("sound/gone.wav")}, "sync --prune"},
        {"unneeded_entry", "res-entry-unused", {}, {wave, map_res("sound/a.wav")}, "sync --prune"},
        {"entry_twice",
         "res-entry-unused",
         {sound},
         {wave, map_res("sound/a.wav\nsound/a.wav")},
         "sync --prune"},
        {"catch_with_a_script", "script-not-loaded", {a_catch()}, {no_cfg}, "sync"},
        {"catch_without_a_script",
         "script-not-loaded",
         {a_catch()},
         {no_cfg, main_script("")},
         "sync --install-script"},
        {"catch_whose_script_is_absent",
         "script-missing",
         {a_catch()},
         {{"maps/m.cfg", "map_script maplint/fall_catch"}},
         "sync --install-script"},
        {"script_with_the_maps_name",
         "script-not-loaded",
         {"point_checkpoint"},
         {survival, checkpoint_in("a"), checkpoint_in("m"), checkpoint_in("z")},
         "sync"},
        {"two_scripts",
         "script-not-loaded",
         {"point_checkpoint"},
         {survival, checkpoint_in("a"), checkpoint_in("z")},
         "sync --script NAME"},
    };
}

class Advice : public MapTest, public testing::WithParamInterface<AdviceCase> {};

TEST_P(Advice, TheCommandInTheHelpCuresTheFault) {
    const AdviceCase& tried = GetParam();
    put_map(tried.entities);
    for (const auto& [path, bytes] : tried.files) {
        put(path, bytes);
    }
    const Strings only{"--notes", "--select", tried.rule};
    ASSERT_THAT(texts(check_map(only)), HasSubstr("`maplint " + tried.command + "`"));
    const std::string filled_in = replace_all(tried.command, "NAME", "z");
    Strings arguments = collect(words(filled_in), [](std::string_view word) { return std::string(word); });
    arguments.emplace_back("maps/m.bsp");
    EXPECT_EQ(run(arguments).status, 0);
    EXPECT_EQ(texts(check_map(only)), "");
}

INSTANTIATE_TEST_SUITE_P(All, Advice, testing::ValuesIn(advice_cases()),
                         [](const auto& one) { return one.param.name; });

TEST_F(MapTest, ANameThatEndsAnotherIsSuggested) {
    put_map({"light targetname=hall_ceiling_lamp", "light targetname=harbour_gate",
             "trigger_auto target=ceiling_lamp", "trigger_auto target=main_harbour_gate",
             a_catch("watch=ferry"), "func_train model=*1 targetname=big_ferry"});
    EXPECT_THAT(texts(check_map()), AllOf(HasSubstr(R"(did you mean "hall_ceiling_lamp"?)"),
                                          HasSubstr(R"(did you mean "harbour_gate"?)"),
                                          HasSubstr(R"(did you mean "big_ferry"?)")));
}

TEST_F(MapTest, AJobsLogNamesTheMapTheLineAndTheRule) {
    put_map({a_catch("watch=gone")});
    EXPECT_THAT(run({"check", "maps/m.bsp", "--format", "github"}).out,
                testing::ContainsRegex(R"(::maps/m.bsp:[0-9]+: no entity[^%]*\[watch-missing\])"));
}

TEST(Init, CanBeRunAgainWithTheGame) {
    const Scratch scratch;
    put("far/away/svencoop/sound/a.wav");
    fs::create_directory("work");
    fs::current_path("work");
    ASSERT_THAT(run({"init"}).out, HasSubstr("`maplint init --game FOLDER`"));
    put("maplint.toml", contents("maplint.toml") + "# mine\n");
    EXPECT_EQ(run({"init", "--game", "../far/away"}).status, 0);
    EXPECT_THAT(contents("maplint.toml"),
                AllOf(HasSubstr("\ngame = '../far/away'\n"), testing::EndsWith("# mine\n")));
    EXPECT_EQ(run({"init", "--game", "../far/away"}).status, 2);
}

TEST(Steam, IsFoundInFlatpakAndSnap) {
    for (const std::string steam :
         {".var/app/com.valvesoftware.Steam/.local/share/Steam", "snap/steam/common/.local/share/Steam"}) {
        const Scratch scratch;
        put("home/" + steam + "/steamapps/common/Sven Co-op/svencoop/sound/a.wav");
        EXPECT_THAT(shell("HOME=\"$PWD/home\" " MAPLINT_PROGRAM " init").out, HasSubstr(steam));
    }
}

} // namespace
} // namespace maplint::test
