#include "libplay/rehearsal/plot.h"

namespace maplint {
namespace {

/// Of what the way does not need, players leave alone all that harms them, and whom the map may need.
bool is_worth_doing(const Level& level, const Influence& influence, EntityId id) {
    const Profile& profile = level[id];
    return profile.effect == PlayEffect::none && !profile.is_catch && !profile.is_ally &&
           (!profile.is_unknown || profile.action == Action::touch) && influence.leads_on(id) &&
           !acts_in_a_scene(level, id);
}

bool is_a_breakable_bridge(const Terrain& terrain, EntityId id) {
    return terrain.level()[id].action == Action::smash && terrain.level()[id].gives_way &&
           spans_a_drop(terrain, id);
}

void add_origins(const Search& search, std::vector<Cue>& plot) {
    std::vector<std::optional<Vec3>> origins(search.level().size());
    for (const auto& [index, event] : search.flood().reached()) {
        if (const Spot spot = search.terrain().spot(index); spot.kind == Spot::Kind::contact) {
            origins[spot.entity] = spot.box.centre() + up(feet_under_origin - crouching_feet);
        }
    }
    for (Cue& cue : plot) {
        cue.origin = origins[cue.entity];
    }
}

void join_twins(const Level& level, std::vector<Cue>& plot) {
    constexpr double near = 48;
    constexpr std::ptrdiff_t farthest_apart = 16;
    const auto is_a_trigger = [](const Cue& cue) { return cue.action == Action::touch && !cue.is_mischief; };
    for (auto cue = plot.begin(); cue != plot.end(); ++cue) {
        if (!is_a_trigger(*cue)) {
            continue;
        }
        const Bounds own = box_of(level.entities()[cue->entity]);
        const auto end = std::find_if(cue + 1, cue + std::min(plot.end() - cue, farthest_apart),
                                      [](const Cue& other) { return other.action != Action::touch; });
        const auto twin = std::find_if(cue + 1, end, [&](const Cue& other) {
            return is_a_trigger(other) &&
                   length(box_of(level.entities()[other.entity]).centre() - own.centre()) < near;
        });
        if (twin != end) {
            std::rotate(cue + 1, twin, twin + 1);
            cue->has_a_twin = true;
        }
    }
}

void sort_by_distance(const Level& level, std::vector<Cue>& plot) {
    const auto first =
        std::ranges::find_if(level.spawn_points(), [&](EntityId id) { return !level[id].starts_off; });
    const Vec3 start = first != level.spawn_points().end() ? level[*first].origin : Vec3{};
    for (Cue& cue : plot) {
        cue.origin = place_of(level.entities()[cue.entity]);
    }
    std::ranges::stable_sort(plot, {},
                             [&](const Cue& cue) { return length(cue.origin.value_or(start) - start); });
}

} // namespace

std::vector<bool> needed_entities_of(const Search& search) {
    const std::vector<bool> events = needed_events_of(search);
    std::vector<bool> entities(search.level().size());
    for (EventId id = 0; id < events.size(); ++id) {
        if (const EntityId entity = search.journal()[id].entity; events[id] && entity < entities.size()) {
            entities[entity] = true;
        }
    }
    return entities;
}

bool spans_a_drop(const Terrain& terrain, EntityId id) {
    constexpr double least_depth = 128;
    const Bounds box = box_of(terrain.level().entities()[id]);
    return !terrain.hulls()
                .trace(0, Hull::point, box.centre(), box.centre() - up((box.size().z / 2) + least_depth))
                .hit();
}

std::vector<bool> needed_events_of(const Search& search) {
    const std::optional<EntityId> exit = search.exit();
    return exit ? search.journal().needed_by(search.propagation().milestones(*exit).acted)
                : std::vector<bool>(search.journal().size());
}

std::vector<Cue> plot_of(const Search& search, const Influence& influence) {
    const Level& level = search.level();
    const Journal& journal = search.journal();
    const std::vector<bool> needed = needed_events_of(search);
    const std::optional<EntityId> exit = search.has_terrain() ? search.exit() : std::nullopt;
    // What comes later lies behind the exit.
    const EventId end = exit ? search.propagation().milestones(*exit).acted : journal.size();
    // For each event, the last cue before it that takes more than going on.
    std::vector<EventId> waits_for(end);
    std::vector<Cue> plot;
    for (EventId id = 1; id < end; ++id) {
        const Event& event = journal[id];
        for (const EventId cause : journal.causes_of(id)) {
            waits_for[id] = std::max(waits_for[id], waits_for[cause]);
        }
        if (event.kind == Event::Kind::stand && needed[id] &&
            is_a_breakable_bridge(search.terrain(), event.entity) &&
            std::ranges::none_of(
                plot, [&](const Cue& cue) { return cue.is_mischief && cue.entity == event.entity; })) {
            plot.push_back(
                {.entity = event.entity, .action = Action::smash, .event = id, .is_mischief = true});
        } else if (event.kind == Event::Kind::action && event.action != Action::ride &&
                   event.action != Action::respawn && !level.is_exit(event.entity) &&
                   (needed[id] || is_worth_doing(level, influence, event.entity))) {
            plot.push_back({.entity = event.entity,
                            .action = event.action,
                            .event = id,
                            .is_needed = needed[id],
                            .is_mischief = !needed[id] && influence.may_end_the_map(event.entity)});
            waits_for[id] = (event.action == Action::touch || event.action == Action::approach) &&
                                    !influence.may_end_the_map(event.entity)
                                ? waits_for[id]
                                : id;
        }
    }
    if (search.has_terrain()) {
        add_origins(search, plot);
        std::ranges::stable_sort(plot, {}, [&](const Cue& cue) { return waits_for[cue.event]; });
    } else {
        sort_by_distance(level, plot);
    }
    join_twins(level, plot);
    return plot;
}

} // namespace maplint
