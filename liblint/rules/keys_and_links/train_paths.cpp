#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/numbers.h"
#include "libplay/map/level.h"

#include <fmt/core.h>

#include <unordered_set>
#include <utility>

namespace maplint {
namespace {

constexpr Rule path_invalid{"path-invalid",
                            Severity::warning,
                            "A train cannot follow its path",
                            R"(
A func_tracktrain runs only on path_tracks, and stops before any other class. A ring that takes no time to
go round hangs or crashes the server once a train reaches it: path_tracks that are all at one point, or
path_corners that never wait, and are all at one point or have the flag Teleport (2).

It is a note when two stops that lie apart have one name, since a train only ever goes to the first.
It is a warning if the second should fire something.
)",
                            {R"(func_tracktrain (brush) "target" "stop"
path_corner "targetname" "stop")",
                             R"(func_tracktrain (brush) "target" "stop"
path_track "targetname" "stop")"},
                            Met::if_it_acts};

/// The first entity of the name in its "target".
std::optional<EntityId> next_stop(const Links& links, EntityId from) {
    const Name* name = links.names().find(links.entities()[from].get("target"));
    return name != nullptr && !name->bearers.empty() ? std::optional(name->bearers.front()) : std::nullopt;
}

bool rides_tracks(const Profile& profile) {
    return profile.movement == Movement::track_train || profile.stop.kind == PathStop::Kind::track_switch;
}

void check_track_classes(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    const std::vector<EntityId> riders = entities.whose_profile(rides_tracks);
    if (riders.empty()) {
        return;
    }
    // Other trains take a path_track for a corner, so only the tracks of a track train count.
    const std::vector<bool> reached = facts.links().reach(riders, [&](const Link& link) {
        const Profile& profile = entities.profile(link.from);
        return link.kind == LinkKind::path
                   ? profile.stop.kind == PathStop::Kind::track || rides_tracks(profile)
                   : profile.stop.kind == PathStop::Kind::track_switch && link.kind == LinkKind::refers;
    });
    for (const EntityId id : entities.whose_profile([](const Profile& profile) {
             return profile.movement == Movement::track_train || profile.stop.kind == PathStop::Kind::track;
         })) {
        const std::optional<EntityId> next = reached[id] ? next_stop(facts.links(), id) : std::nullopt;
        if (next && entities.class_of(*next).is_stock &&
            entities.profile(*next).stop.kind != PathStop::Kind::track &&
            facts.level().changes_of(id).keeps_its_keys()) {
            report.add(path_invalid, {&entities[id], "target", {}, std::string(entities[*next].targetname)},
                       fmt::format("the next stop is {}, and a func_tracktrain runs only on path_tracks, so "
                                   "it does not go there",
                                   describe(entities[*next])),
                       "make that stop a path_track");
        }
    }
}

/// Whether a train that comes from `previous` passes the stop in no time.
bool is_passed_at_once(const MapFacts& facts, EntityId previous, EntityId id, bool on_tracks) {
    const PathStop& stop = facts.level()[id].stop;
    const bool is_there = facts.level()[id].origin == facts.level()[previous].origin;
    if (!facts.level().changes_of(id).left_alone() || stop.holds) {
        return false;
    }
    return on_tracks ? stop.kind == PathStop::Kind::track && is_there
                     : stop.kind == PathStop::Kind::corner && (is_there || stop.teleports) &&
                           !stop.picks_at_random && stop.wait == 0;
}

void check_ring(const MapFacts& facts, std::span<const EntityId> ring, bool on_tracks, Reporter& report) {
    EntityId previous = ring.back();
    std::vector<std::string> names;
    for (const EntityId id : ring) {
        if (!is_passed_at_once(facts, std::exchange(previous, id), id, on_tracks)) {
            return;
        }
        names.push_back(quote(facts.entities()[id].targetname));
    }
    const EntityId first_by_name =
        std::ranges::min(ring, {}, [&](EntityId id) { return facts.entities()[id].targetname; });
    report.add(
        path_invalid,
        {.entity = &facts.entities()[first_by_name], .key = "target", .is_met_anyway = true, .items = names},
        fmt::format("a train goes round the ring of {} in no time, which can hang the server", listed(names)),
        on_tracks ? "move the stops apart, or open the ring"
                  : "give one stop a \"wait\", or let the train travel to it: move it, and clear its "
                    "flag Teleport (2)");
}

void check_rings(const MapFacts& facts, Movement movement, Reporter& report) {
    const MapEntities& entities = facts.entities();
    std::unordered_set<EntityId> seen;
    for (const EntityId train : entities.whose_profile(
             [movement](const Profile& profile) { return profile.movement == movement; })) {
        if (movement == Movement::train && !entities[train].targetname.empty() &&
            !facts.level().changes_of(train).is_named_by_a_link) {
            continue;
        }
        std::vector<EntityId> way;
        std::optional<EntityId> stop = next_stop(facts.links(), train);
        for (; stop && seen.insert(*stop).second; stop = next_stop(facts.links(), *stop)) {
            way.push_back(*stop);
        }
        if (const auto start = stop ? std::ranges::find(way, *stop) : way.end(); start != way.end()) {
            check_ring(facts, {start, way.end()}, movement == Movement::track_train, report);
        }
    }
}

void check_twin_stops(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    const Links& links = facts.links();
    for (const EntityId id : entities.whose_profile([](const Profile& profile) {
             return profile.stop.kind == PathStop::Kind::corner || profile.stop.kind == PathStop::Kind::track;
         })) {
        const Name* name = links.name_of(id) != no_name ? &links.name(links.name_of(id)) : nullptr;
        if (name == nullptr || name->bearers.size() < 2 || name->bearers[1] != id) {
            continue;
        }
        const EntityId first = name->bearers.front();
        const bool is_a_choice = std::ranges::any_of(name->links, [&](LinkId link) {
            return entities.profile(links.all()[link].from).stop.picks_at_random;
        });
        if (entities[first].classname == entities[id].classname && !is_a_choice &&
            length(entities[first].origin() - entities[id].origin()) > 16) {
            const PathStop& stop = entities.profile(id).stop;
            const bool loses_a_firing =
                !stop.message.empty() && stop.message != entities.profile(first).stop.message;
            report.add(path_invalid, loses_a_firing ? Severity::warning : Severity::note,
                       {.entity = &entities[id], .key = "targetname", .merge = Merge::whole_map},
                       fmt::format("the stop at {} has this name too, so a train never comes to this one{}",
                                   show(entities[first].origin()),
                                   loses_a_firing ? ", and " + quote(stop.message) + " is not fired" : ""),
                       "give each stop a name of its own");
        }
    }
}

void check_train_paths(const MapFacts& facts, Reporter& report) {
    check_twin_stops(facts, report);
    check_track_classes(facts, report);
    check_rings(facts, Movement::train, report);
    check_rings(facts, Movement::track_train, report);
}

} // namespace

RuleFamily train_path_rules() {
    return {RuleGroup::keys_and_links, {&path_invalid}, check_train_paths};
}

} // namespace maplint
