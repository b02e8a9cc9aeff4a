#include "liblint/analysis/links/switching.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"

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
)",
                            {R"(func_tracktrain (brush) "target" "stop"
path_corner "targetname" "stop")",
                             R"(func_tracktrain (brush) "target" "stop"
path_track "targetname" "stop")"}};

/// The first entity of the name in its "target".
std::optional<EntityId> next_stop(const Links& links, EntityId from) {
    const Name* name = links.names().find(links.entities()[from].get("target"));
    return name != nullptr && !name->bearers.empty() ? std::optional(name->bearers.front()) : std::nullopt;
}

bool rides_tracks(const ClassTraits& traits) {
    return traits.movement == Movement::track_train || traits.path_role == PathRole::track_switch;
}

void check_track_classes(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    const std::vector<EntityId> riders = entities.where(rides_tracks);
    if (riders.empty()) {
        return;
    }
    // Other trains take a path_track for a corner, so only the tracks of a track train count.
    const std::vector<bool> reached = facts.links().reach(riders, [&](const Link& link) {
        const ClassTraits& traits = entities.traits(link.from);
        return link.kind == LinkKind::path
                   ? traits.path_role == PathRole::track || rides_tracks(traits)
                   : traits.path_role == PathRole::track_switch && link.kind == LinkKind::refers;
    });
    for (const EntityId id : entities.where([](const ClassTraits& traits) {
             return traits.movement == Movement::track_train || traits.path_role == PathRole::track;
         })) {
        const std::optional<EntityId> next = reached[id] ? next_stop(facts.links(), id) : std::nullopt;
        if (next && entities.class_of(*next).is_stock &&
            entities.traits(*next).path_role != PathRole::track &&
            facts.switching().changes_of(id).keeps_its_keys()) {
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
    const Entity& stop = facts.entities()[id];
    if (!facts.switching().changes_of(id).left_alone()) {
        return false;
    }
    // Flag 1 switches a track off, and makes a train wait at a corner. Flag 8 picks the next corner by
    // chance.
    if (on_tracks) {
        return facts.entities().traits(id).path_role == PathRole::track && !stop.has_flag(1) &&
               stop.origin() == facts.entities()[previous].origin();
    }
    const bool is_there_at_once = stop.has_flag(2) || stop.origin() == facts.entities()[previous].origin();
    return facts.entities().traits(id).path_role == PathRole::corner && is_there_at_once &&
           !stop.has_flag(1 | 8) && stop.number("wait") == 0;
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
    report.add(path_invalid, {.entity = &facts.entities()[first_by_name], .key = "target", .items = names},
               fmt::format("a train goes round the ring of {} in no time, which can hang the server",
                           listed(names, 4)),
               on_tracks ? "move the stops apart, or open the ring"
                         : "give one stop a \"wait\", or let the train travel to it: move it, and clear its "
                           "flag Teleport (2)");
}

void check_rings(const MapFacts& facts, Movement movement, Reporter& report) {
    const MapEntities& entities = facts.entities();
    std::unordered_set<EntityId> seen;
    for (const EntityId train :
         entities.where([movement](const ClassTraits& traits) { return traits.movement == movement; })) {
        if (movement == Movement::train && !entities[train].targetname.empty() &&
            !facts.switching().changes_of(train).fired()) {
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

void check_train_paths(const MapFacts& facts, Reporter& report) {
    check_track_classes(facts, report);
    check_rings(facts, Movement::train, report);
    check_rings(facts, Movement::track_train, report);
}

} // namespace

RuleFamily train_path_rules() {
    return {RuleGroup::keys_and_links, {&path_invalid}, check_train_paths};
}

} // namespace maplint
