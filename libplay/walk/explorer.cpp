#include "libplay/walk/explorer.h"

#include "libbsp/cell_tree.h"

namespace maplint {
namespace {

/// An effort, and the worst rank for which it is enough.
struct Stage {
    Effort effort;
    Rank enough = ranks::at_once;
};

constexpr std::array<Stage, 6> eager_stages{{{efforts::plain, ranks::at_once},
                                             {efforts::one_way, ranks::again - 1},
                                             {efforts::patient, ranks::again - 1},
                                             {efforts::leaping, ranks::again - 1},
                                             {efforts::boarding, ranks::last - 1},
                                             {efforts::desperate, ranks::never}}};
constexpr std::array<Stage, 5> careful_stages{{{efforts::plain, ranks::at_once},
                                               {efforts::careful, ranks::at_once},
                                               {efforts::leaping, ranks::again - 1},
                                               {efforts::boarding, ranks::last - 1},
                                               {efforts::helped, ranks::never}}};

} // namespace

Explorer::Explorer(Course& course, const Destination& destination)
    : course_(course), destination_(destination), is_shunned_(course.scene.level().size()) {
    const Level& level = course.scene.level();
    for (const EntityId exit : level.exits()) {
        is_shunned_[exit] = std::ranges::count(destination.exits, exit) == 0;
    }
    std::vector<EntityId> points = course.start.spawn_points();
    // The game puts players somewhere even when every spawn point is off.
    points = points.empty() ? level.spawn_points() : points;
    course.scene.allow_work(limits::walk_steps.most);
    course.scene.show(course.start);
    const auto first = std::ranges::find_if(points, [&](EntityId id) {
        return (destination.team == nullptr || destination.team->spawns_at(level.entities()[id])) &&
               !level[id].is_for_named_players &&
               course.graph.place_for_arrival(course.start.origin_of(id) + up(1)) != no_place;
    });
    has_room_ = first != points.end();
    // One who is stuck can still wait for the end of a film.
    if (has_room_ || (!points.empty() && destination.team == nullptr)) {
        spawn_point_ = has_room_ ? *first : points.front();
    }
}

Wishes Explorer::wishes_for(std::vector<Goal> goals) const {
    std::erase_if(goals, [this](const Goal& goal) { return is_shunned_[goal.entity]; });
    for (const EntityId exit : destination_.exits) {
        goals.push_back({exit});
    }
    return {std::move(goals), is_shunned_, destination_.heeds_catches};
}

/// Looks for the way again, each time that it turns out to be void.
bool Explorer::reach(Walker& walker, const ScriptLine& line, std::optional<Leg> leg) const {
    constexpr int most_legs = 24;
    std::vector<Goal> goal;
    if (std::ranges::count(destination_.exits, line.entity) == 0) {
        const bool stays_ashore =
            line.entity == destination_.last_step && destination_.boarding == Boarding::ashore;
        goal.push_back({line.entity, line.is_aboard ? ranks::never : ranks::at_once,
                        stays_ashore ? ranks::never : ranks::at_once});
    }
    Wishes wishes = wishes_for(goal);
    if (line.lingers) {
        walker.linger(wishes);
        leg.reset();
    }
    // Each is tried only if the one before finds nothing, so nobody respawns who need not.
    const Effort thorough = line.effort.boards_the_restless ? efforts::boarding : efforts::leaping;
    const std::array order =
        line.effort.is_desperate ? std::array{thorough, line.effort} : std::array{line.effort, thorough};
    for (int count = 0; count < most_legs && !walker.is_over(); ++count, leg.reset()) {
        for (const Effort& effort : std::span(order).first(count > 0 || line.effort.is_desperate ? 2 : 1)) {
            leg = leg ? leg : walker.find_leg(wishes, effort);
        }
        if (!leg) {
            return false;
        }
        leg->ends_at_rest = leg->goal == destination_.last_step;
        if (walker.follow(*leg, wishes)) {
            return true;
        }
    }
    return walker.is_over();
}

Walk Explorer::result_of(const Walker& walker) const {
    Walk walk = walker.walk();
    if (walk.exit != no_entity) {
        walk.end = is_shunned_[walk.exit] ? Walk::End::wrong_exit : Walk::End::exit;
    } else if (walker.run().halt()) {
        walk.end = Walk::End::run_halted;
    } else if (!has_room_) {
        walk.end = Walk::End::no_room;
    }
    return walk;
}

/// True when the destination has had enough.
bool Explorer::do_all(Walker& walker, Agenda& agenda, Manner manner, std::vector<ScriptLine>& script) const {
    const std::span<const Stage> stages =
        manner == Manner::eager ? std::span<const Stage>(eager_stages) : careful_stages;
    bool repeats = false;
    for (int failures_left = 16; failures_left > 0 && !walker.is_over();) {
        if (destination_.is_enough && destination_.is_enough(walker)) {
            return true;
        }
        const Wishes wishes = wishes_for(agenda.goals(walker.run()));
        std::optional<Leg> leg;
        Effort effort;
        // Once only repeats are left, the lesser efforts would find nothing.
        for (const Stage& stage : repeats ? stages.last(3) : stages) {
            effort = stage.effort;
            leg = walker.find_leg(wishes, effort);
            if (leg &&
                leg->rank <= (repeats ? std::max<Rank>(stage.enough, ranks::last - 1) : stage.enough)) {
                break;
            }
        }
        if (!leg) {
            return false;
        }
        repeats = leg->rank >= ranks::again;
        const bool is_aboard = leg->is_aboard && course_.influence.may_move_players(leg->goal);
        const ScriptLine line{leg->goal, is_aboard, effort,
                              manner == Manner::careful && leg->rank > ranks::later};
        if (reach(walker, line, leg)) {
            agenda.note_done(line.entity, leg->rank);
            script.push_back(line);
        } else {
            agenda.note_failed(line.entity);
            --failures_left;
        }
    }
    return !walker.is_over() && destination_.is_enough && destination_.is_enough(walker);
}

Explorer::Result Explorer::explore(Agenda agenda, Manner manner, std::size_t work) {
    course_.scene.allow_work(limits::walk_steps.most);
    Walker walker(course_, spawn_point_);
    course_.scene.allow_work(work);
    std::vector<ScriptLine> script;
    try {
        if (do_all(walker, agenda, manner, script)) {
            Walk walk = walker.walk();
            walk.end = Walk::End::enough;
            return {std::move(walk), {}};
        }
    } catch (const TooLarge&) {
        Walk walk = walker.walk();
        walk.end = Walk::End::work_spent;
        return {std::move(walk), {}};
    }
    return {result_of(walker), std::move(script)};
}

bool Explorer::learn_from(const Walk& walk) {
    if (walk.end != Walk::End::wrong_exit) {
        return false;
    }
    const std::vector<bool> is_a_cause =
        with_their_causes(course_.scene.level(), [&](EntityId id) { return id == walk.exit; });
    const auto last = std::find_if(walk.deeds.rbegin(), walk.deeds.rend(), [&](const Deed& deed) {
        return is_a_cause[deed.entity] && !is_shunned_[deed.entity] && deed.action != Action::respawn;
    });
    if (last != walk.deeds.rend()) {
        is_shunned_[last->entity] = true;
    }
    return last != walk.deeds.rend();
}

bool Explorer::replay(Walker& walker, std::span<const ScriptLine> lines) const {
    return std::ranges::all_of(lines, [&](const ScriptLine& line) { return reach(walker, line); });
}

} // namespace maplint
