#include "libplay/space/arrival.h"
#include "libplay/walk/moves.h"

// How one move goes on: along a floor, through the air, and to its end.
namespace maplint {
namespace {

/// From the origin of a crouching player to the waist of one who stands there.
constexpr double waist = 17;

bool is_footing(const Trace& trace) {
    return !trace.starts_solid && trace.fraction < 1 && trace.normal.z >= least_footing;
}

Vec3 along(Vec3 way, Vec3 normal) {
    return way - (normal * std::min(dot(way, normal), 0.0));
}

} // namespace

void Stepper::turn(Move& move, Gait next) {
    const Vec3 last = move.turns.empty() ? from_.origin : move.turns[move.turns.size() - 1].origin;
    if (length(move.origin - last) > 0.5) {
        move.is_too_long |= !move.turns.add({move.origin, move.by});
    }
    move.by = next;
}

void Stepper::pass(Move& move, Vec3 to) {
    const Vec3 from = std::exchange(move.origin, to);
    SmallList<std::pair<double, ColliderId>, decltype(move.overlaps)::most> met;
    for (const ColliderId id : scene_.colliders_near(bounds_of(from, to))) {
        const Collider& collider = scene_.colliders()[id];
        const bool counts = collider.role == Collider::Role::trigger ||
                            (collider.yields && filter_.passes_what_yields && id != filter_.keeps);
        if (counts && std::ranges::find(move.overlaps, id, &Overlap::collider) == move.overlaps.end()) {
            if (const Trace trace = scene_.trace(collider, from, to); trace.hit()) {
                move.is_too_long |= !met.add({trace.starts_solid ? -1 : trace.fraction, id});
            }
        }
    }
    if (met.empty()) {
        return;
    }
    std::vector in_order(met.begin(), met.end());
    std::ranges::sort(in_order);
    for (const auto& [fraction, id] : in_order) {
        move.is_too_long |= !move.overlaps.add({id, fraction < 0, lerp(from, to, std::max(fraction, 0.0))});
    }
}

Hit Stepper::go(Move& move, Vec3 to) {
    const Hit hit = probe(move.origin, to);
    if (!hit.trace.starts_solid) {
        pass(move, hit.trace.hit() ? lerp(move.origin, to, hit.trace.fraction) : to);
    }
    return hit;
}

/// On the level towards the target, and up steps and slopes. Returns the wall that stops it.
Hit Stepper::advance(Move& move, Vec3 target) {
    constexpr int most_steps = 5;
    const Vec3 first = move.origin;
    Hit wall;
    for (int step = 0; step < most_steps; ++step) {
        target.z = move.origin.z;
        wall = go(move, target);
        if (!wall.trace.hit() || wall.trace.starts_solid) {
            break;
        }
        const Vec3 at = move.origin;
        const double lift = step_height * probe(at, at + up(step_height)).trace.fraction;
        const Vec3 over = lerp(at, target, probe(at + up(lift), target + up(lift)).trace.fraction) + up(lift);
        if (horizontal_distance(at, over) < 0.1) {
            break;
        }
        const Trace down = probe(over, over - up(lift)).trace;
        if (down.hit() && !is_footing(down)) {
            break;
        }
        pass(move, at + up(lift));
        pass(move, over);
        pass(move, over - up(lift * down.fraction));
        if (horizontal_distance(over, target) < 0.01) {
            wall = {};
            break;
        }
    }
    constexpr double swimming_share = 0.8;
    move.seconds +=
        length(move.origin - first) / (physique_.speed * (move.by == Gait::swim ? swimming_share : 1));
    move.top = move.origin.z;
    return wall;
}

Vec3 Stepper::push_at(Vec3 origin) {
    Vec3 push;
    for (const ColliderId id : scene_.colliders_near(bounds_of(origin, origin))) {
        const Collider& collider = scene_.colliders()[id];
        if (collider.role == Collider::Role::push && scene_.trace(collider, origin, origin).starts_solid) {
            push = push + scene_.level()[collider.entity].push;
        }
    }
    return push;
}

/// Upwards a push is a force, and on the level a speed.
bool Stepper::sweeps_away(Vec3 push) const {
    constexpr double share = 0.75;
    return push.z > share * physique_.gravity || horizontal_distance({}, push) > share * physique_.speed;
}

/// A push holds the player against a wall or a roof.
bool Stepper::is_pinned(Vec3 origin) {
    const Vec3 push = push_at(origin);
    const Vec3 force = push - up(physique_.gravity);
    return sweeps_away(push) && probe(origin, origin + up(force.z > 0 ? 1 : -1)).trace.hit() &&
           (horizontal_distance({}, push) < 1 ||
            probe(origin, origin + (Vec3{push.x, push.y, 0} * (1 / horizontal_distance({}, push))))
                .trace.hit());
}

bool Stepper::is_on_a_ladder(Vec3 origin) {
    return std::ranges::any_of(scene_.colliders_near(bounds_of(origin, origin)), [&](ColliderId id) {
        const Collider& collider = scene_.colliders()[id];
        return collider.role == Collider::Role::ladder && scene_.trace(collider, origin, origin).starts_solid;
    });
}

bool Stepper::is_afloat(Vec3 origin) {
    return scene_.liquid_at(origin + up(waist)) != Contents::empty;
}

Vec3 Stepper::last_afloat(Vec3 wet, Vec3 dry) {
    while (length(wet - dry) > 1) {
        const Vec3 middle = lerp(wet, dry, 0.5);
        (is_afloat(middle) ? wet : dry) = middle;
        scene_.spend(1);
    }
    return wet;
}

/// Ends the move if a ladder, a push or a liquid takes the player.
bool Stepper::is_held(Move& move) {
    if (is_on_a_ladder(move.origin)) {
        move.end = {move.origin, Support::ladder};
    } else if (sweeps_away(push_at(move.origin))) {
        move.end = {move.origin, Support::air};
    } else if (is_afloat(move.origin)) {
        move.end = {.origin = move.origin,
                    .support = Support::water,
                    .is_at_the_surface = !is_afloat(move.origin + up(4))};
    }
    return move.end.has_value();
}

bool Stepper::land(Move& move, const Hit& floor) {
    if (!is_footing(floor.trace)) {
        return false;
    }
    if (is_held(move)) {
        return true;
    }
    constexpr double harmless_speed = 580;
    const double speed = std::sqrt(2 * physique_.gravity * std::max(move.top - move.origin.z, 0.0));
    const bool is_wet = scene_.liquid_at(move.origin - up(waist)) != Contents::empty;
    if (speed > harmless_speed && !is_wet) {
        move.harm += std::min(100 * (speed - harmless_speed) / (moves_.fatal_fall_speed - harmless_speed),
                              physique_.most_fall_harm);
    }
    const bool is_carried = floor.collider != no_collider && scene_.colliders()[floor.collider].carries;
    move.end = {move.origin, Support::ground, is_carried ? floor.collider : no_collider, floor.collider};
    return true;
}

/// Ends the move where it is, or on a floor that is as near as stairs or a slope would be.
bool Stepper::settle(Move& move) {
    if (is_held(move)) {
        return true;
    }
    const Vec3 lowest = move.origin - up(spacing + 2);
    const Hit floor = probe(move.origin, lowest);
    if (!is_footing(floor.trace)) {
        return false;
    }
    const Vec3 foot = lerp(move.origin, lowest, floor.trace.fraction);
    if (move.origin.z - foot.z > 0.1) {
        pass(move, foot);
    }
    return land(move, floor);
}

/// Straight down, and then down any slope that is too steep.
void Stepper::drop(Move& move) {
    has_dropped_ = true;
    const Vec3 from = move.origin;
    const Vec3 bottom{from.x, from.y, std::min(scene_.world().min.z, from.z) - 1};
    const Hit floor = probe(from, bottom);
    if (floor.trace.starts_solid) {
        return;
    }
    const Vec3 foot = lerp(from, bottom, floor.trace.fraction);
    Vec3 stop = foot;
    for (const ColliderId id : scene_.colliders_near(bounds_of(from, foot))) {
        const Collider& collider = scene_.colliders()[id];
        if (collider.role == Collider::Role::ladder ||
            (collider.role == Collider::Role::push && sweeps_away(scene_.level()[collider.entity].push))) {
            const Trace entry = scene_.trace(collider, from, foot);
            stop.z = std::max(stop.z, lerp(from, foot, entry.fraction).z - 1);
        }
    }
    if (is_afloat(stop)) {
        stop = is_afloat(from) ? from : last_afloat(stop, from);
    }
    pass(move, stop);
    const double speed = std::sqrt(2 * physique_.gravity * std::max(move.top - stop.z, 0.0));
    move.seconds += std::sqrt(2 * (from.z - stop.z) / physique_.gravity);
    if (is_held(move) || land(move, floor) || !floor.trace.hit()) {
        add(move);
    } else {
        fly(move, along(up(-speed), floor.trace.normal), false);
    }
}

/// The player keeps steering the way that they set out. One who `may_stop_short` can also brake and drop.
void Stepper::fly(Move move, Vec3 velocity, bool may_stop_short) {
    constexpr double tick = 0.1;
    constexpr double air_control = 30;
    const double pace = horizontal_distance({}, velocity);
    const Vec3 heading = pace > 0 ? Vec3{velocity.x, velocity.y, 0} * (1 / pace) : Vec3{};
    const bool leaves_a_ladder = from_.support == Support::ladder;
    constexpr double drops_apart = 48;
    constexpr double fastest_aimed_fall = 900;
    Vec3 last_drop = move.origin;
    Vec3 last_push;
    for (int count = 1; count <= (move.by == Gait::push ? 60 : 40); ++count) {
        const Vec3 push = push_at(move.origin);
        if (push == Vec3{}) {
            velocity = velocity + Vec3{last_push.x, last_push.y, 0};
        }
        last_push = push;
        velocity = velocity + (heading * std::max(air_control - dot(velocity, heading), 0.0));
        const double gain = (push.z - physique_.gravity) * tick;
        Vec3 way = (velocity + Vec3{push.x, push.y, gain / 2}) * tick;
        velocity.z += gain;
        const Vec3 before = move.origin;
        move.seconds += tick;
        for (int bump = 0; bump < 3 && length(way) > 0.01; ++bump) {
            const Hit hit = go(move, move.origin + way);
            if (hit.trace.starts_solid) {
                return;
            }
            if (!hit.trace.hit()) {
                break;
            }
            if (!sweeps_away(push_at(move.origin)) && way.z <= 0 && land(move, hit)) {
                add(move);
                return;
            }
            way = along(way * (1 - hit.trace.fraction), hit.trace.normal);
            velocity = is_footing(hit.trace) ? heading * pace : along(velocity, hit.trace.normal);
        }
        // What counts for a fall is its speed.
        move.top = move.origin.z + (velocity.z * velocity.z / (2 * physique_.gravity));
        if (!sweeps_away(push_at(move.origin)) && !(leaves_a_ladder && count < 3) && is_held(move)) {
            add(move);
            return;
        }
        if (length(move.origin - before) < 0.5 && std::abs(velocity.z) < 1 && count > 3) {
            move.end = is_pinned(move.origin) ? std::optional(Stance{move.origin}) : std::nullopt;
            break;
        }
        if (!may_stop_short || !(push == Vec3{})) {
            continue;
        }
        // Against a wall, or far down, there is no more to gain.
        const bool is_spent = velocity.z < 0 && (horizontal_distance(before, move.origin) < 4 ||
                                                 velocity.z < -fastest_aimed_fall);
        if (is_spent || horizontal_distance(last_drop, move.origin) > drops_apart) {
            last_drop = move.origin;
            Move stopped = move;
            drop(stopped);
        }
        if (is_spent) {
            return;
        }
    }
    add(move);
}

void Stepper::add(const Move& move) {
    if (move.is_too_long || !is_finite(move.origin) || (!move.end && move.overlaps.empty())) {
        return;
    }
    Move& added = found_->emplace_back(move);
    // Harm for each second: a player lives for 25 under water.
    const Contents liquid = scene_.liquid_at(move.origin - up(waist));
    if (liquid == Contents::lava || liquid == Contents::slime) {
        added.harm += (liquid == Contents::lava ? 300 : 12) * std::max(move.seconds, 0.1);
    } else if (liquid == Contents::water && is_afloat(move.origin + up(spacing))) {
        added.harm += 4 * move.seconds;
    }
}

bool Stepper::join(Move& move, Vec3 origin) {
    if (length(origin - move.origin) < 0.05) {
        return true;
    }
    const double lift = origin.z == move.origin.z ? 0 : 0.5;
    if (probe(move.origin + up(lift), origin + up(lift)).trace.hit()) {
        return false;
    }
    constexpr std::array gaits{Gait::walk, Gait::climb, Gait::swim, Gait::push};
    turn(move, gaits[static_cast<std::size_t>(move.end.value_or(Stance{}).support)]);
    move.seconds += length(origin - move.origin) / physique_.speed;
    pass(move, origin);
    return true;
}

Move Stepper::ride(Vec3 from, const Stance& to) {
    from_ = {from, to.support, to.carrier};
    Move move{.origin = from, .by = Gait::ride};
    const ColliderId passed = std::exchange(filter_.passes, to.carrier);
    const Hit hit = go(move, to.origin);
    filter_.passes = passed;
    if (!hit.trace.hit()) {
        move.end = to;
    } else if (const std::optional<Vec3> room = room_near(move.origin)) {
        move.origin = *room;
        move.end = {*room, Support::air};
    }
    return move;
}

bool Stepper::has_floor(Vec3 from, Vec3 to) {
    constexpr double longest_gap = 8;
    const int parts = static_cast<int>(horizontal_distance(from, to) / longest_gap) + 1;
    double height = from.z;
    for (int part = 1; part < parts; ++part) {
        const Vec3 point = lerp(from, to, static_cast<double>(part) / parts);
        const Vec3 level{point.x, point.y, height};
        const double lift = probe(level, level).trace.starts_solid ? step_height : 0;
        const Trace down = probe(level + up(lift), level - up(step_height + 0.1)).trace;
        if (!down.hit()) {
            return false;
        }
        height += down.starts_solid ? 0 : lift - (down.fraction * (lift + step_height + 0.1));
    }
    return height - to.z <= step_height + 0.1;
}

std::optional<Vec3> Stepper::room_near(Vec3 origin) {
    for (const double reach : {0.0, 2.0, 8.0, 18.0}) {
        for (const Vec3 way : {up(1), up(-1), Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, -1, 0},
                               Vec3{1, 1, 0}, Vec3{-1, 1, 0}, Vec3{1, -1, 0}, Vec3{-1, -1, 0}}) {
            if (const Vec3 point = origin + (way * reach); !probe(point, point).trace.starts_solid) {
                return point;
            }
        }
    }
    return std::nullopt;
}

} // namespace maplint
