#include "libplay/search/propagation.h"
#include "tests/support/program.h"
#include "tests/support/property.h"
#include "tests/support/rig.h"

// What keeps the errors true: whatever a run does, the hopeful search allowed from each earlier state.
namespace maplint::test {
namespace {

int any_number(int below) {
    return *rc::gen::resize(100, rc::gen::inRange(0, below));
}

/// In a form, @ is a name, and a|b is one of the two. A key is left out with an empty value.
std::string any_entity(const Strings& forms, int names) {
    std::string text;
    for (const std::string_view word :
         words(forms[static_cast<std::size_t>(any_number(static_cast<int>(forms.size())))])) {
        const std::size_t equals = word.find('=') + 1;
        const std::string values = replace_all(word.substr(equals), "|", " |") + " ";
        const std::vector<std::string_view> choices = split(values, '|');
        const std::string value(
            trim(choices[static_cast<std::size_t>(any_number(static_cast<int>(choices.size())))]));
        if (!value.empty()) {
            text += replace_all(std::string(word.substr(0, equals)) + value, "@",
                                "n" + std::to_string(any_number(names))) +
                    " ";
        }
    }
    return text;
}

Strings forms_of(std::string_view game) {
    const std::string sends = " targetname=@ target=@ delay=|||0.5 killtarget=||||||@";
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): a form may be longer than a line
    Strings forms{
        "trigger_relay triggerstate=0|1|2 spawnflags=|1" + sends,
        "trigger_auto triggerstate=0|1|2 globalstate=|||g target=@ delay=||2 killtarget=|||@",
        "multi_manager targetname=@ spawnflags=||1 @=0|1 @#1=0.5|2#0|1#1|3#2",
        "multisource targetname=@ target=|@ globalstate=||g",
        "env_global targetname=@ globalstate=g triggermode=0|1|3 initialstate=0|1 spawnflags=|1",
        "game_counter health=1|2|3 frags=||1|4 spawnflags=|1|2 master=|||@" + sends,
        "game_counter_set|game_team_set|game_player_hurt|env_message|game_text targetname=@ target=@ "
        "frags=0|2",
        "trigger_counter count=1|2 master=|||@" + sends,
        "trigger_changetarget targetname=@ target=@ m_iszNewTarget=@",
        "func_door|func_door_rotating model=*1 distance=90 wait=-1|1 spawnflags=|1|32 netname=||@ master=||@ "
        "m_iObeyTriggerMode=|1|2 fireonopened=||@" +
            sends,
        "func_button|func_rot_button model=*1 distance=30 wait=-1|1 spawnflags=|1|32|33 master=||@ "
        "use_type=|0|1" +
            sends,
        "func_breakable|func_pushable model=*1 material=1|7 spawnflags=|1|128" + sends,
        "func_wall_toggle|func_plat|func_platrot targetname=@ model=*1 rotation=90 spawnflags=|1",
        "func_train|func_tracktrain targetname=@ target=@ model=*1",
        "path_corner|path_track targetname=@ target=@ message=|@ netname=|@ origin=0_0_0|90_0_0|0_200_0 "
        "spawnflags=||1|4 wait=|1",
        "monstermaker targetname=@ target=@ monstertype=monster_zombie monstercount=1|2|-1 delay=2 "
        "spawnflags=|1|4",
        "game_zone_player targetname=@ outtarget=@ outcount=|@ model=*1",
    };
    if (game == "svencoop") {
        forms.insert(
            forms.end(),
            {"trigger_changevalue targetname=@ target=@ m_iszValueName=target|targetname m_iszNewValue=@ "
             "message=|@",
             "trigger_changevalue targetname=@ target=@ m_iszValueName=frags|health|wait|solid|spawnflags "
             "m_iszNewValue=0|1|2",
             "trigger_condition targetname=@ target=@ m_iszValueName=frags m_iszCheckValue=0|1 netname=@ "
             "message=@ spawnflags=|1|33",
             "trigger_setorigin targetname=@ target=@ copypointer=@ offset=0_0_8 spawnflags=|1",
             "info_player_deathmatch targetname=@ spawnflags=|2|34 target=@",
             "game_end|trigger_respawn targetname=@ master=|@",
             "trigger_fall_catch targetname=@ target=@ origin=0_0_500 initial_state=0|1 cooldown=2"});
    }
    // NOLINTEND(bugprone-suspicious-missing-comma)
    return forms;
}

struct Outside {
    std::string name;
    UseType use;
    double pause;
};

/// All that the run did after `before`, and that the search from there does not allow.
Strings unforeseen(const Level& level, const RunState& before, std::span<const Outside> firings,
                   const Run& after, std::size_t first_happening) {
    Propagation search(level, before);
    for (const Outside& firing : firings) {
        for (EntityId id = 0; id < level.size(); ++id) {
            if (before.entities[id].targetname == firing.name) {
                search.fire(id, firing.use);
            }
        }
    }
    // The player may be under any line.
    for (const EntityId id : level.entities().catches()) {
        search.meet(id, Action::touch, Journal::map_start);
    }
    search.start_the_unseen();
    search.run();
    Strings wrong;
    const auto expect = [&](bool holds, EntityId id, const std::string& what) {
        if (!holds) {
            wrong.push_back(std::to_string(id) + " " + describe(level.entities()[id]) + " " + what);
        }
    };
    for (EntityId id = 0; id < level.size(); ++id) {
        const EntityState& then = before.entities[id];
        const EntityState& now = after.state().entities[id];
        const Milestones& allowed = search.milestones(id);
        expect(!now.has_acted || allowed.acted != no_event, id, "acts");
        expect(now.exists || allowed.open != no_event, id, "is removed");
        expect(now.is_solid || !then.is_solid || allowed.open != no_event, id, "stops being solid");
        expect(!now.is_on || then.is_on || !level[id].marks_a_place || search.switched_on(id) != no_event, id,
               "comes on");
    }
    for (const Happening& one : std::span(after.happenings()).subspan(first_happening)) {
        const bool acts_again = one.change == Change::passes_on || one.change == Change::starts_to_open ||
                                one.change == Change::is_pressed || one.change == Change::unlocks ||
                                one.change == Change::starts || one.change == Change::makes;
        expect(!acts_again || search.milestones(one.entity).times > 0, one.entity, "acts again");
    }
    return wrong;
}

TEST(Soundness, WhateverARunDoesTheSearchAllowed) {
    std::size_t happenings = 0;
    const char* asked = std::getenv("MAPLINT_PROPERTY_RUNS");
    holds(asked != nullptr ? std::stoi(asked) : 500, [&] {
        const std::string_view game = any_number(2) == 0 ? "valve" : "svencoop";
        const Strings forms = forms_of(game);
        const int names = 4 + any_number(8);
        Strings entities(static_cast<std::size_t>(2 + any_number(14)));
        std::ranges::generate(entities, [&] { return any_entity(forms, names); });
        std::vector<Outside> firings(5);
        std::ranges::generate(firings, [&] {
            return Outside{"n" + std::to_string(any_number(names)), static_cast<UseType>(any_number(3)),
                           0.3 * any_number(12)};
        });
        RC_LOG() << game << "\n" << testing::PrintToString(entities) << "\n";

        const Rig rig(entities, game);
        maplint::Run run(rig.level());
        std::vector<std::pair<RunState, std::size_t>> states{{run.state(), 0}};
        run.run_until(maplint::Run::join_time);
        states.emplace_back(rig.level().start(), run.happenings().size());
        run.join();
        for (const Outside& firing : firings) {
            RC_LOG() << firing.name << " " << static_cast<int>(firing.use) << " " << firing.pause << "\n";
            run.run_until(run.now() + firing.pause);
            states.emplace_back(run.state(), run.happenings().size());
            run.fire(firing.name, firing.use);
        }
        run.run_until(run.now() + 5);
        happenings += run.happenings().size();
        for (std::size_t at = 0; at < states.size() && !run.halt(); ++at) {
            const Strings wrong = unforeseen(rig.level(), states[at].first,
                                             std::span(firings).subspan(std::max<std::size_t>(at, 2) - 2),
                                             run, states[at].second);
            RC_LOG() << (wrong.empty() ? ""
                                       : "from state " + std::to_string(at) + ": " + wrong.front() + "\n");
            RC_ASSERT(wrong.empty());
        }
    });
    EXPECT_GT(happenings, 5'000) << "too little happens to show anything";
}

} // namespace
} // namespace maplint::test
