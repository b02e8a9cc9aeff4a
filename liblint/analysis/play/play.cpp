#include "liblint/analysis/play/play.h"

#include "liblint/analysis/landing/landing.h"

#include <algorithm>
#include <array>

namespace maplint {
namespace {

Play unknown_play(std::string why, std::string step) {
    return {.verdict = Verdict::unknown, .why = std::move(why), .step = std::move(step)};
}

Play without_exit(const Parts& parts) {
    if (!parts.entities().has_exits()) {
        return {.verdict = Verdict::no_exit, .why = "it is for a match, which needs no exit"};
    }
    if (!parts.script_doubt().empty()) {
        return unknown_play("no entity ends the map, but " + parts.script_doubt(), "play it to its end");
    }
    const bool has_limit = parts.has_any_setting(parts.table().settings.limits);
    return {.verdict = Verdict::no_exit,
            .why = has_limit ? "only a limit in its cfg ends the map" : "nothing ends the map"};
}

Play blocked_play(Blockage blockage) {
    return {.verdict = Verdict::blocked, .why = blockage.words, .blockage = std::move(blockage)};
}

/// What follows from the entities alone.
Play play_of_entities(const MapFacts& facts, std::string why, std::string step) {
    const Parts& parts = facts.parts();
    if (parts.exits().empty()) {
        const bool has_objective =
            std::ranges::any_of(facts.game().match.objectives, [&](const Objective& objective) {
                return !entities_of_classes(facts.entities(), objective.classes).empty();
            });
        return has_objective ? unknown_play(std::move(why), std::move(step)) : without_exit(parts);
    }
    const std::optional<Search>& search = facts.play_without_walls();
    if (search && !search->exit() && parts.script_doubt().empty() && !facts.map().partial) {
        Blockage blockage = find_blockage(*search, nullptr);
        blockage.severity = parts.has_hidden_ways() ? Severity::warning : Severity::error;
        return blocked_play(std::move(blockage));
    }
    return unknown_play(std::move(why), std::move(step));
}

/// A script's own entity, or one that it knows by name.
bool is_up_to_a_script(const Part& part) {
    return part.is_unknown || !(part.can_be_shot || part.may_act_unseen);
}

Play play_in(std::unique_ptr<const Terrain> terrain) {
    const Parts& parts = terrain->parts();
    Search search(parts, terrain.get());
    search.run(PlayLevel::alone);
    if (search.flood().footholds().empty()) {
        return play_of_entities(parts.facts(), "no spawn point has room for a player",
                                "move the spawn points");
    }
    if (!search.exit() && !parts.exits().empty()) {
        search.run(PlayLevel::with_help);
    }

    Play play;
    if (!parts.entities().game().match.objectives.empty()) {
        play = play_of_teams(*terrain);
    } else if (!search.exit()) {
        play = parts.exits().empty() ? without_exit(parts) : stuck_play(search);
    } else if (search.level() == PlayLevel::alone) {
        play = {.verdict = Verdict::ends, .why = "nothing was found that keeps players from the end"};
    } else {
        play = {.verdict = Verdict::ends_with_help,
                .why =
                    parts.entities().mode() == PlayMode::single_player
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

Play stuck_play(const Search& search) {
    const Parts& parts = search.parts();
    if (!parts.script_doubt().empty()) {
        return unknown_play("no way to an exit was found, but " + parts.script_doubt(), "play it to its end");
    }
    Search doubting = search;
    doubting.run_with_every_doubt();
    if (const std::optional<EntityId> exit = doubting.exit()) {
        const std::vector<bool> needed = doubting.journal().needed_by(doubting.logic().fate(*exit).acted);
        for (EventId id = search.journal().size(); id < needed.size(); ++id) {
            const Event& event = doubting.journal()[id];
            if (needed[id] && event.kind == Event::Kind::forced && is_up_to_a_script(parts[event.entity])) {
                return unknown_play("the way to an exit may depend on what a script does with " +
                                        describe_with_place(parts.entities()[event.entity]),
                                    "play it to its end");
            }
        }
    }
    Search flying = search;
    flying.run(PlayLevel::flying);
    Blockage blockage = flying.exit() ? find_blockage(search, &flying) : find_blockage(flying, nullptr);
    flying.run_with_every_doubt();
    blockage.severity = flying.exit() || parts.has_hidden_ways() ? Severity::warning : Severity::error;
    return blocked_play(std::move(blockage));
}

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 5> names{"ends", "ends_with_help", "blocked", "no_exit",
                                                    "unknown"};
    return names[static_cast<std::size_t>(verdict)];
}

std::string_view name_of(Action action) {
    constexpr std::array<std::string_view, 10> names{"wait", "touch", "use",  "shoot", "break",
                                                     "kill", "take",  "push", "ride",  "respawn"};
    return names[static_cast<std::size_t>(action)];
}

std::optional<Search> play_without_walls(const Parts& parts) {
    try {
        Search search(parts, nullptr);
        search.run(PlayLevel::alone);
        search.run_with_every_doubt();
        return search;
    } catch (const TooLarge&) {
        return std::nullopt;
    }
}

std::optional<Blockage> find_missed_exit(const Play& play) {
    return within_limits(play, [](const Search& search) -> std::optional<Blockage> {
        std::vector<EntityId> missed = search.exits();
        std::erase_if(missed, [&](EntityId id) { return search.logic().fate(id).acted != no_event; });
        if (missed.empty() || !search.exit()) {
            return std::nullopt;
        }
        Search rest = search;
        rest.aim_at(std::move(missed));
        rest.run(PlayLevel::with_help);
        return rest.exit() ? std::nullopt : stuck_play(rest).blockage;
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
        return play_in(std::make_unique<const Terrain>(facts.parts(), space->hulls(), space->bounds()));
    } catch (const DamagedTree& error) {
        return unknown_play(std::string("the .bsp is damaged: ") + error.what(), "compile the map again");
    } catch (const TooLarge& error) {
        return unknown_play(std::string("the map is ") + error.what(), "play it to its end");
    }
}

} // namespace maplint
