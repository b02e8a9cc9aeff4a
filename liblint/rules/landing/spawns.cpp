#include "liblint/analysis/landing/hurt_words.h"
#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/numbers.h"
#include "libplay/walk/walker.h"

#include <numbers>

namespace maplint {

const Rule spawn_missing{"spawn-missing",
                         Severity::warning,
                         "The map has no spawn point",
                         R"(
Without an info_player_deathmatch, info_player_coop or info_player_start, players appear at 0 0 0. A
single-player map needs an info_player_start; it is a note there if the player can come from another map.

In a team game it is an error for a team with no spawn point of its class. In Counter-Strike a team holds as many
players as it has spawn points, so it is a warning when one has under half of the other's.
)",
                         {"The map has no spawn point.", R"(info_player_deathmatch "origin" "0 0 36")"}};

namespace {

constexpr Rule spawn_blocked{"spawn-blocked",
                             Severity::warning,
                             "A spawn point has no room for a player",
                             R"(
A standing player is 32 units wide and 72 high, with the spawn point's origin in the middle. Only the world
and brush entities that stay solid count. The game frees a player who is stuck by a few units, so that is
allowed.

It is a note where a crouching player fits, since players then spawn crouched. A spawn point that starts off
counts if something can switch it on. It is a note too where all spawn points of one name face a near wall.
)",
                             {R"(The floor is at z 0.
info_player_deathmatch "origin" "0 0 -16")",
                              R"(The floor is at z 0.
info_player_deathmatch "origin" "0 0 36")"}};

constexpr Rule spawn_in_liquid{"spawn-in-liquid",
                               Severity::warning,
                               "Players spawn under water, or in slime or lava",
                               R"(
Their eyes are under water, or their feet are in slime or lava, at the spawn point or where they land.
)",
                               {R"(The pit at x 400 is full of lava.
info_player_deathmatch "origin" "400 0 36")",
                                R"(The pit at x 400 is full of lava.
info_player_deathmatch "origin" "200 0 36")"}};

constexpr Rule spawn_no_footing{"spawn-no-footing",
                                Severity::warning,
                                "Players spawn over a steep slope, or a fall that kills",
                                R"(
On a slope of over about 45 degrees a player slides. Move the spawn point over flat floor. This also reports a spawn point
so high that the fall from it kills.
)",
                                {"A spawn point is over a slope of 56 degrees.", "It is over flat floor."}};

constexpr Rule spawn_in_hurt{"spawn-in-hurt",
                             Severity::warning,
                             "Players spawn in a trigger_hurt",
                             R"(
The spawn point is in or over a trigger_hurt that is on and harms players. The finding says how long a
player with 100 health lives, with no armour and with 100.
)",
                             {R"(trigger_hurt (brush) "dmg" "50" "origin" "0 0 0"
info_player_deathmatch "origin" "0 0 36")",
                              R"(trigger_hurt (brush) "dmg" "50" "origin" "0 0 0"
info_player_deathmatch "origin" "0 200 36")"}};

void report_blocked(const Spawn& spawn, const Arrival& arrival, FaultSite at, Reporter& report) {
    at.merge = Merge::whole_map;
    const std::string blocker = arrival.blocker != nullptr ? describe(*arrival.blocker) : "the world";
    const bool crouches = arrival.room == Arrival::Room::crouching;
    const std::string cure =
        arrival.rise
            ? fmt::format("raise it by {} to z {}", show(*arrival.rise), show(spawn.origin.z + *arrival.rise))
            : "move it to where there are 16 free units on each side, and 36 above and below";
    report.add(spawn_blocked, !crouches ? Severity::warning : Severity::note, at,
               crouches ? fmt::format("a player at {} spawns crouched, since a standing one would be in {}",
                                      show(spawn.origin), blocker)
                        : fmt::format("a player at {} is stuck in {}", show(spawn.origin), blocker),
               cure);
}

bool fall_kills(const Level& level, double height) {
    // A deathmatch has only a little harm from falls, unless its server says otherwise.
    const Physique physique = physique_at_start(level);
    constexpr double margin = 1.1;
    return level.entities().mode() != PlayMode::deathmatch && physique.most_fall_harm >= 100 &&
           std::sqrt(2 * physique.gravity * std::max(height, 0.0)) >
               margin * level.table().moves.fatal_fall_speed &&
           level.entities()
               .whose_profile([](const Profile& profile) {
                   return profile.effect == PlayEffect::sets_gravity ||
                          profile.effect == PlayEffect::scales_gravity;
               })
               .empty();
}

bool faces_a_wall(const Space& space, const Entity& spawn_point) {
    constexpr double near = 64;
    const Vec3 eyes = spawn_point.origin() + up(28);
    const Vec3 ahead = direction_of({0, spawn_point.angles().y, 0});
    const Trace trace = space.hulls().trace(0, Hull::point, eyes, eyes + (ahead * near));
    return trace.hit() && !trace.starts_solid && dot(trace.normal, ahead) < -0.7;
}

void check_facing(const MapFacts& facts, const Space& space, Reporter& report) {
    ViewMap<std::vector<const Entity*>> by_name;
    for (const Spawn& spawn : facts.landing().spawns()) {
        if (spawn.arrival) {
            by_name[facts.entities()[spawn.id].targetname].push_back(&facts.entities()[spawn.id]);
        }
    }
    for (const auto& [name, points] : by_name) {
        if (std::ranges::all_of(points, [&](const Entity* point) { return faces_a_wall(space, *point); })) {
            report.add(spawn_blocked, Severity::note,
                       {.entity = points.front(), .key = "angles", .subject = "facing"},
                       points.size() == 1 ? "this spawn point faces a near wall"
                                          : "each spawn point of this name faces a near wall",
                       "turn it towards the way on");
        }
    }
}

void check_arrival(const Level& level, const Entity& entity, const Spawn& spawn, const Arrival& arrival,
                   Reporter& report) {
    FaultSite at{.entity = &entity, .key = "origin", .merge = Merge::namesakes};
    if (arrival.room != Arrival::Room::standing) {
        report_blocked(spawn, arrival, at, report);
    }
    if (arrival.room == Arrival::Room::none) {
        return;
    }
    at.spot = arrival.rest;
    const auto feet = [&] { return show(std::round(arrival.rest.z - feet_under_origin)); };
    if (arrival.hurt != nullptr) {
        const Hurt hurt(*arrival.hurt);
        report.add(spawn_in_hurt, at,
                   fmt::format("a player who spawns at {} touches {}, which {}: {}", show(spawn.origin),
                               describe(*arrival.hurt), effect_words(hurt), survival_words(hurt)),
                   fmt::format("move the spawn point out of the trigger, whose top is at z {}",
                               show(arrival.hurt->bounds.max.z + arrival.hurt->origin().z)));
    }
    if (arrival.liquid != Contents::empty) {
        const std::string_view where = arrival.liquid == Contents::lava ? "in lava" : "in slime";
        report.add(spawn_in_liquid, at,
                   fmt::format("a player who spawns at {} ends {}, over floor at z {}", show(spawn.origin),
                               arrival.liquid == Contents::water ? "under water" : where, feet()),
                   "move the spawn point over dry floor");
    } else if (arrival.lands && arrival.doubt == nullptr && arrival.floor_normal.z < least_footing) {
        report.add(spawn_no_footing, at,
                   fmt::format("a player who spawns at {} lands at z {} on a slope of {} degrees, and slides",
                               show(spawn.origin), feet(),
                               show(std::round(std::acos(std::clamp(arrival.floor_normal.z, -1.0, 1.0)) *
                                               180 / std::numbers::pi))),
                   "move the spawn point over floor of at most 45 degrees");
    } else if (arrival.lands && arrival.doubt == nullptr && arrival.hurt == nullptr &&
               fall_kills(level, arrival.start.z - arrival.rest.z)) {
        report.add(spawn_no_footing, at,
                   fmt::format("a player who spawns at {} falls {} units to z {}, and dies",
                               show(spawn.origin), show(std::round(arrival.start.z - arrival.rest.z)),
                               feet()),
                   "move the spawn point down to the floor");
    }
}

void check_spawns(const MapFacts& facts, Reporter& report) {
    const Landing& landing = facts.landing();
    if (!landing.damage().empty()) {
        report_damaged_tree(facts, landing.damage(), report);
    }
    const bool lacks_spawn_point = !landing.has_spawn_point() && facts.map().world() != nullptr;
    if (lacks_spawn_point && facts.entities().mode() == PlayMode::single_player) {
        const bool continues = facts.entities().continues_a_game();
        report.add(spawn_missing, continues ? Severity::note : Severity::warning, {},
                   fmt::format("the map has no info_player_start, so a player {} at 0 0 0",
                               continues ? "who does not come from another map appears" : "appears"),
                   "place an info_player_start");
    } else if (lacks_spawn_point && facts.game().match.teams.empty()) {
        const MapScripts& scripts = facts.scripts();
        const std::string maker = scripts.mentions("info_player_deathmatch") ? "a script that names the class"
                                                                             : scripts.unseen_entities;
        report.add(spawn_missing, maker.empty() ? Severity::warning : Severity::note, {},
                   "the map has no spawn point, so players appear at 0 0 0" +
                       (maker.empty() ? "" : fmt::format(", unless {} adds one", maker)),
                   "place an info_player_deathmatch");
    }
    for (const Spawn& spawn : landing.spawns()) {
        if (spawn.arrival) {
            check_arrival(facts.level(), facts.entities()[spawn.id], spawn, *spawn.arrival, report);
        }
    }
    try {
        if (const Space* space = landing.space();
            space != nullptr && report.wants(spawn_blocked, Severity::note)) {
            check_facing(facts, *space, report);
        }
    } catch (const DamagedTree& error) {
        report_damaged_tree(facts, error.what(), report);
    }
}

} // namespace

RuleFamily spawn_rules() {
    return {.group = RuleGroup::landing,
            .rules = {&spawn_missing, &spawn_blocked, &spawn_in_hurt, &spawn_in_liquid, &spawn_no_footing},
            .check_map = check_spawns,
            .also_reports = {&syntax}};
}

} // namespace maplint
