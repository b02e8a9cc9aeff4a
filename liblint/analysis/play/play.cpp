#include "liblint/analysis/play/play.h"

#include "liblint/analysis/play/caught_way.h"
#include "libmap/base/numbers.h"
#include "libplay/entities/kinds.h"

#include <algorithm>
#include <array>

namespace maplint {
namespace {

Play unknown_play(std::string why, std::string step) {
    return {.verdict = Verdict::unknown, .why = std::move(why), .step = std::move(step)};
}

Play without_exit(const MapFacts& facts) {
    const Level& level = facts.level();
    if (!level.entities().has_exits()) {
        return {.verdict = Verdict::no_exit, .why = "it is for a match, which needs no exit"};
    }
    if (!facts.script_doubt().empty()) {
        return unknown_play("no entity ends the map, but " + facts.script_doubt(), "play it to its end");
    }
    const bool has_limit = level.has_any_setting(level.table().settings.limits);
    return {.verdict = Verdict::no_exit,
            .why = has_limit ? "only a limit in its cfg ends the map" : "nothing ends the map"};
}

Play blocked_play(Blockage blockage) {
    return {.verdict = Verdict::blocked, .why = blockage.words, .blockage = std::move(blockage)};
}

/// What follows from the entities alone.
Play play_of_entities(const MapFacts& facts, std::string why, std::string step) {
    const Level& level = facts.level();
    if (level.exits().empty()) {
        const bool has_objective =
            std::ranges::any_of(facts.game().match.objectives, [&](const Objective& objective) {
                return !entities_of_classes(facts.entities(), objective.classes).empty();
            });
        return has_objective ? unknown_play(std::move(why), std::move(step)) : without_exit(facts);
    }
    const std::optional<Search>& search = facts.play_without_walls();
    if (search && !search->exit() && facts.script_doubt().empty() && !facts.map().partial) {
        Blockage blockage = find_blockage(*search, nullptr);
        blockage.severity = level.has_hidden_ways() ? Severity::warning : Severity::error;
        return blocked_play(std::move(blockage));
    }
    return unknown_play(std::move(why), std::move(step));
}

/// A script's own entity, or one that it knows by name.
bool is_up_to_a_script(const Level& level, EntityId id) {
    return level[id].is_unknown || !(level[id].can_be_shot || level.unseen_of(id) != Unseen::never);
}

std::unique_ptr<const Terrain> terrain_of(const MapFacts& facts, PlainWalls walls,
                                          CatchWalls catch_walls = CatchWalls::likely) {
    const Space& space = *facts.landing().space();
    return std::make_unique<const Terrain>(facts.level(), space.hulls(), space.bounds(), walls, catch_walls);
}

Search played_alone(const Terrain& terrain) {
    Search search(terrain.level(), terrain.level().start(), &terrain);
    search.run(Allowance::alone);
    return search;
}

/// Even by flying, and by being lucky between two scans.
bool may_get_by_the_catches(const MapFacts& facts, const Search& stuck) {
    const std::unique_ptr<const Terrain> terrain = terrain_of(facts, PlainWalls::solid, CatchWalls::sure);
    Search search(stuck.level(), stuck.level().start(), terrain.get());
    search.aim_at(stuck.exits());
    search.run(Allowance::flying);
    search.run_with_every_doubt();
    return search.exit().has_value();
}

Play play_in(const MapFacts& facts) {
    const Level& level = facts.level();
    const bool has_teams = !level.entities().game().match.objectives.empty();
    std::unique_ptr<const Terrain> terrain =
        terrain_of(facts, has_teams ? PlainWalls::removable : PlainWalls::solid);
    Search search = played_alone(*terrain);
    // Only where players are stuck is it asked which wall is in their way.
    if (!has_teams && (search.flood().footholds().empty() || search.is_stuck())) {
        terrain = terrain_of(facts, PlainWalls::removable);
        search = played_alone(*terrain);
    }
    if (search.flood().footholds().empty()) {
        return play_of_entities(facts, "no spawn point has room for a player", "move the spawn points");
    }
    if (search.is_stuck()) {
        search.run(Allowance::with_help);
    }

    Play play;
    if (has_teams) {
        play = play_of_teams(facts, *terrain);
    } else if (!search.exit()) {
        play = level.exits().empty() ? without_exit(facts) : stuck_play(facts, search);
    } else if (search.allowance() == Allowance::alone) {
        play = {.verdict = Verdict::ends, .why = "nothing was found that keeps players from the end"};
    } else {
        play = {.verdict = Verdict::ends_with_help,
                .why =
                    level.entities().mode() == PlayMode::single_player
                        ? "nothing was found that keeps the player from the end, with a weapon or a crate to "
                          "get up"
                        : "nothing was found that keeps players from the end, if they stand on each other or "
                          "use a weapon to get up"};
    }
    play.terrain = std::move(terrain);
    play.search = std::move(search);
    return play;
}

} // namespace

std::string describe_with_place(const Entity& entity) {
    return describe(entity) + " at " + show(place_of(entity));
}

std::string find_script_doubt(const MapFacts& facts) {
    const MapScripts& scripts = facts.scripts();
    if (!scripts.unseen().empty()) {
        return scripts.unseen() + " was not read";
    }
    const PlayTable& table = facts.game().play;
    const bool makes_an_exit = std::ranges::any_of(scripts.effects().strings, [&](const auto& string) {
        return facts.game().classes.is_stock(string.first) &&
               profile_of_class(facts.game(), string.first).value_or(Profile{}).effect ==
                   PlayEffect::ends_map;
    });
    const bool calls_an_end = std::ranges::any_of(table.ending_calls, [&](std::string_view name) {
        return !scripts.module->symbols().calls_named(name).empty();
    });
    return makes_an_exit || calls_an_end ? "a script may end the map" : "";
}

Play stuck_play(const MapFacts& facts, const Search& search) {
    const Level& level = search.level();
    if (!facts.script_doubt().empty()) {
        return unknown_play("no way to an exit was found, but " + facts.script_doubt(), "play it to its end");
    }
    Search doubting = search;
    doubting.run_with_every_doubt();
    if (const std::optional<EntityId> exit = doubting.exit()) {
        const std::vector<bool> needed =
            doubting.journal().needed_by(doubting.propagation().milestones(*exit).acted);
        for (EventId id = search.journal().size(); id < needed.size(); ++id) {
            const Event& event = doubting.journal()[id];
            if (needed[id] && event.kind == Event::Kind::forced && is_up_to_a_script(level, event.entity)) {
                return unknown_play("the way to an exit may depend on what a script does with " +
                                        describe_with_place(level.entities()[event.entity]),
                                    "play it to its end");
            }
        }
    }
    Search flying = search;
    flying.run(Allowance::flying);
    Blockage blockage = flying.exit() ? find_blockage(search, &flying) : find_blockage(flying, nullptr);
    flying.run_with_every_doubt();
    bool may_end = flying.exit().has_value();
    if (level[blockage.entity].is_catch && blockage.help.empty()) {
        const std::optional<CaughtWay> way = find_caught_way(
            facts, search, *std::ranges::find(facts.landing().catches(), blockage.entity, &Catch::id));
        blockage.help = way ? way->help
                            : "make \"radius\" smaller or \"offset\" lower, or switch the catch off before "
                              "players go there";
        may_end = may_get_by_the_catches(facts, search);
    }
    blockage.severity = may_end || level.has_hidden_ways() ? Severity::warning : Severity::error;
    return blocked_play(std::move(blockage));
}

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 5> names{"ends", "ends_with_help", "blocked", "no_exit",
                                                    "unknown"};
    return names[static_cast<std::size_t>(verdict)];
}

std::string_view name_of(Action action) {
    constexpr std::array<std::string_view, 11> names{"wait", "touch", "use",  "shoot",   "break",   "kill",
                                                     "take", "push",  "ride", "respawn", "approach"};
    return names[static_cast<std::size_t>(action)];
}

std::optional<Search> play_without_walls(const Level& level) {
    try {
        Search search(level, level.start(), nullptr);
        search.run(Allowance::alone);
        search.run_with_every_doubt();
        return search;
    } catch (const TooLarge&) {
        return std::nullopt;
    }
}

std::vector<EntityId> find_short_counters(const MapFacts& facts) {
    const Level& level = facts.level();
    std::vector<EntityId> counters =
        facts.entities().whose_profile([](const Profile& profile) { return profile.goal > 1; });
    std::erase_if(counters, [&](EntityId id) {
        // One without a target only keeps a number for others to read.
        if (std::ranges::none_of(level.links().from(id),
                                 [&](const Link& link) { return level.is_live(link); })) {
            return true;
        }
        const std::optional<Search>& search = facts.play_without_walls();
        const Milestones milestones = search ? search->propagation().milestones(id) : Milestones{};
        return milestones.acted != no_event || milestones.received == 0 ||
               milestones.received >= level[id].goal;
    });
    return counters;
}

std::optional<Blockage> find_missed_exit(const MapFacts& facts) {
    return within_limits(facts.play(), [&facts](const Search& search) -> std::optional<Blockage> {
        std::vector<EntityId> missed = search.exits();
        std::erase_if(missed,
                      [&](EntityId id) { return search.propagation().milestones(id).acted != no_event; });
        if (missed.empty() || !search.exit()) {
            return std::nullopt;
        }
        const std::unique_ptr<const Terrain> terrain = terrain_of(facts, PlainWalls::removable);
        Search rest = played_alone(*terrain);
        rest.aim_at(std::move(missed));
        rest.run(Allowance::with_help);
        return rest.exit() ? std::nullopt : stuck_play(facts, rest).blockage;
    });
}

Play play_map(const MapFacts& facts) {
    if (facts.map().form == MapForm::fragment || facts.cfg_access_fault() != nullptr) {
        return unknown_play("these entities or their cfg are only a part of a map", "check the whole map");
    }
    const Space* space = facts.landing().space();
    try {
        if (space == nullptr) {
            return facts.bsp() == nullptr
                       ? play_of_entities(facts, "only a compiled map shows where players can go",
                                          "check the .bsp")
                       : play_of_entities(facts, "the .bsp is damaged", "compile the map again");
        }
        if (space->hulls().head(0, Hull::crouching) < 0) {
            return play_of_entities(facts, "the map was compiled without the shapes that hold players",
                                    "compile it without -noclip");
        }
        return play_in(facts);
    } catch (const DamagedTree& error) {
        Play play =
            unknown_play(std::string("the .bsp is damaged: ") + error.what(), "compile the map again");
        play.damage = error.what();
        return play;
    } catch (const TooLarge& error) {
        return unknown_play(std::string("the map is ") + error.what(), "play it to its end");
    }
}

} // namespace maplint
