#include "libplay/walk/moves.h"

#include "libplay/space/arrival.h"

// Which moves a player tries from one place.
namespace maplint {
namespace {

constexpr std::array<Vec3, 4> compass{{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}}};
constexpr double climbing_speed = 200;
/// A player gets over a bank of 31 units.
constexpr double water_jump = 64;

Vec3 level_direction(Vec3 way) {
    const double size = horizontal_distance({}, way);
    return size > 1e-6 ? Vec3{way.x / size, way.y / size, 0} : Vec3{};
}

Facet rectangle(Vec3 middle, Vec3 across, Vec3 low, Vec3 high) {
    Facet face;
    for (const Vec3 corner : {low - across, low + across, high + across, high - across}) {
        face.add(middle + corner);
    }
    return face;
}

Vec3 middle_of(const Facet& face, double highest = Bounds::unbounded) {
    Vec3 sum;
    double count = 0;
    for (const Vec3 corner : face) {
        if (corner.z <= highest) {
            sum = sum + corner;
            ++count;
        }
    }
    return sum * (1 / count);
}

/// Just over the middle of its lowest edge.
Vec3 sill_of(const Facet& face) {
    const Vec3 sill = middle_of(face, std::ranges::min(face, {}, &Vec3::z).z + 0.5);
    const Vec3 middle = middle_of(face);
    return lerp(sill, middle, std::min(1.0, 0.5 / std::max(middle.z - sill.z, 0.01)));
}

} // namespace

Move Stepper::start() const {
    constexpr std::array gaits{Gait::walk, Gait::climb, Gait::swim, Gait::fall};
    return {
        .origin = from_.origin, .by = gaits[static_cast<std::size_t>(from_.support)], .top = from_.origin.z};
}

/// The middle of the next square. The lattice on a carrier moves with it.
Vec3 Stepper::neighbour(Vec3 way) const {
    const Collider* carrier = from_.carrier != no_collider ? &scene_.colliders()[from_.carrier] : nullptr;
    const Vec3 own = carrier != nullptr ? carrier->to_local(from_.origin) : from_.origin;
    const Vec3 next{(std::floor(own.x / spacing) + way.x + 0.5) * spacing,
                    (std::floor(own.y / spacing) + way.y + 0.5) * spacing, own.z};
    if (carrier != nullptr && carrier->axes[2].z < least_footing) {
        return from_.origin + (way * spacing);
    }
    const Vec3 point = carrier != nullptr ? carrier->to_world(next) : next;
    return {point.x, point.y, from_.origin.z};
}

/// With the feet pulled up, and a little to spare.
double Stepper::jump_height() const {
    constexpr double highest = 512;
    return std::min((moves_.jump * moves_.gravity / physique_.gravity) + moves_.crouch_lift - 0.25, highest) +
           lift_;
}

/// Where the floor ends, on the way to a point over none.
std::optional<Vec3> Stepper::brink(Vec3 from, Vec3 over) {
    const Vec3 under{over.x, over.y, std::min(from.z, over.z) - 2};
    const Vec3 back{from.x, from.y, under.z};
    const Trace face = probe(under, back).trace;
    if (face.starts_solid || !face.hit()) {
        return std::nullopt;
    }
    const Vec3 point = lerp(under, back, face.fraction);
    return Vec3{point.x, point.y, from.z};
}

void Stepper::finish_stride(Move move, Vec3 from) {
    if (settle(move)) {
        add(move);
        return;
    }
    // Close to the ledge there may be a ladder, or a narrow floor.
    Move close = move;
    turn(move, Gait::fall);
    drop(move);
    if (const std::optional<Vec3> edge =
            from_.support == Support::ground ? brink(from, close.origin) : std::nullopt;
        edge && close.origin.z == from.z && horizontal_distance(*edge, close.origin) > 2) {
        close.origin = *edge + (level_direction(close.origin - from) * 0.25);
        turn(close, Gait::fall);
        drop(close);
    }
}

void Stepper::stride(Move move, Vec3 target, int slides_left) {
    const Vec3 from = move.origin;
    const Hit wall = advance(move, target);
    if (wall.trace.starts_solid) {
        return;
    }
    if (!wall.trace.hit()) {
        finish_stride(move, from);
        return;
    }
    Move at_wall = move;
    if (!settle(at_wall)) {
        finish_stride(move, from);
        return;
    }
    if (!(at_wall.origin == from_.origin) || !at_wall.overlaps.empty()) {
        add(at_wall);
    }
    if (at_wall.end.value_or(Stance{}).support == Support::air) {
        return;
    }
    at_wall.end.reset();
    turn(at_wall, at_wall.by);
    const Vec3 normal = level_direction(wall.trace.normal);
    const Vec3 way = level_direction(target - from);
    if (normal == Vec3{}) {
        return;
    }
    if (slides_left > 0) {
        squeeze_through(at_wall, normal);
    }
    // This far, it surely leaves its square.
    constexpr double slide = 46;
    if (const Vec3 aside = way - (normal * dot(way, normal)); slides_left > 0 && length(aside) > 0.5) {
        stride(at_wall, at_wall.origin + (level_direction(aside) * slide) + (normal * 0.1), slides_left - 1);
    }
}

/// Through a doorway beside the player, or onto a ledge over them.
void Stepper::squeeze_through(const Move& at_wall, Vec3 normal) {
    constexpr double depth = 2;
    constexpr double half_width = 28;
    constexpr std::size_t most_openings = 4;
    const bool is_wet = is_afloat(at_wall.origin);
    const bool is_held_up = is_wet || is_on_a_ladder(at_wall.origin);
    double highest = is_held_up ? spacing : jump_height();
    if (is_wet && !is_afloat(at_wall.origin + up(4))) {
        highest = water_jump;
    }
    const Facet face = rectangle(at_wall.origin - (normal * depth), cross(normal, up(half_width)),
                                 up(is_held_up ? -spacing : 0.05), up(highest));
    std::vector<Vec3> sills = collect(scene_.open_parts_of(face, filter_), sill_of);
    std::ranges::stable_sort(sills, {}, &Vec3::z);
    SmallList<Vec3, most_openings> entered;
    for (const Vec3 sill : sills) {
        const bool is_over_another = std::ranges::any_of(entered, [&](Vec3 other) {
            return horizontal_distance(other, sill) < spacing / 2 && !probe(other, sill).trace.hit();
        });
        if (is_over_another || entered.size() == most_openings) {
            continue;
        }
        const Vec3 front = sill + (normal * (depth + 0.05));
        const bool jumps = !is_held_up && sill.z > at_wall.origin.z + step_height;
        Move move = at_wall;
        bool gets_there = can_go(move, {front.x, front.y, move.origin.z}) &&
                          (is_held_up || probe(move.origin, move.origin - up(2)).trace.hit());
        if (gets_there) {
            turn(move, jumps ? Gait::jump : move.by);
        } else {
            move = at_wall;
            move.by = is_held_up ? move.by : Gait::jump;
            gets_there = can_go(move, {move.origin.x, move.origin.y, front.z});
        }
        if (gets_there && can_go(move, front) && can_go(move, sill)) {
            entered.add(sill);
            move.seconds += (horizontal_distance(at_wall.origin, sill) / physique_.speed) + (jumps ? 0.4 : 0);
            move.top = sill.z;
            if (Move on_sill = move; move.by != Gait::walk && !is_held_up && settle(on_sill)) {
                move.origin = on_sill.origin;
                turn(move, Gait::walk);
            }
            const Vec3 inside = move.origin;
            advance(move, sill - (normal * (spacing - 2 * depth)));
            finish_stride(move, inside);
        }
    }
}

/// Through a hole in the floor under the player, or in the roof over them.
void Stepper::squeeze_past(const Move& move, double rise) {
    constexpr double half = (spacing / 2) + 2;
    constexpr std::size_t most_holes = 3;
    const Facet face =
        rectangle(move.origin + up(rise > 0 ? 2 : -2), {half, 0, 0}, {0, -half, 0}, {0, half, 0});
    std::vector<Facet> holes = scene_.open_parts_of(face, filter_);
    holes.resize(std::min(holes.size(), most_holes));
    for (const Facet& hole : holes) {
        const Vec3 middle = middle_of(hole);
        Move through = move;
        turn(through, through.by);
        if (!can_go(through, {middle.x, middle.y, move.origin.z})) {
            continue;
        }
        through.seconds += spacing / physique_.speed;
        if (from_.support == Support::ground) {
            if (!probe(through.origin, through.origin - up(step_height)).trace.hit()) {
                turn(through, Gait::fall);
                drop(through);
            }
            continue;
        }
        turn(through, through.by);
        go(through, through.origin + up(rise));
        if (is_held(through)) {
            add(through);
        }
    }
}

void Stepper::climb(double rise) {
    Move move = start();
    move.seconds = spacing / climbing_speed;
    Vec3 target = from_.origin + up(rise);
    if (rise > 0 && !is_on_a_ladder(target)) {
        Vec3 over = std::exchange(target, from_.origin);
        while (over.z - target.z > 0.5) {
            const Vec3 middle = lerp(target, over, 0.5);
            (is_on_a_ladder(middle) ? target : over) = middle;
        }
    }
    const Hit hit = go(move, target);
    if (hit.trace.hit() && !hit.trace.starts_solid) {
        squeeze_past(move, rise);
        // A ladder may lean, or have a rim.
        Move aside = move;
        const Vec3 rest = target - move.origin;
        const Vec3 way = rest - (hit.trace.normal * dot(rest, hit.trace.normal));
        if (length(way) > 1) {
            go(aside, aside.origin + (way * (spacing / length(way))));
            if (is_held(aside)) {
                add(aside);
            }
        }
    }
    move.top = move.origin.z;
    finish_stride(move, from_.origin);
}

void Stepper::swim(double rise) {
    Move move = start();
    Vec3 target = lerp(from_.origin, from_.origin + up(rise),
                       probe(from_.origin, from_.origin + up(rise)).trace.fraction);
    const bool is_stopped = std::abs(target.z - from_.origin.z) < std::abs(rise) - 0.01;
    const bool surfaces = rise > 0 && !is_afloat(target);
    if (surfaces) {
        target = last_afloat(from_.origin, target);
    }
    pass(move, target);
    move.seconds = std::abs(target.z - from_.origin.z) / climbing_speed;
    move.top = target.z;
    if (is_stopped && !surfaces) {
        squeeze_past(move, rise);
    }
    if (std::abs(target.z - from_.origin.z) > 1) {
        finish_stride(move, from_.origin);
    }
}

/// Over a gap, or over something that hurts or teleports.
void Stepper::leap(Vec3 way, bool is_a_corner) {
    // Nobody takes off at the very edge, or at their very fastest.
    constexpr double spare = 2;
    constexpr double share_of_speed = 0.95;
    Move ahead = start();
    advance(ahead, neighbour(way));
    const Vec3 over = ahead.origin;
    std::optional<Vec3> edge;
    if (!settle(ahead) || ahead.origin.z < from_.origin.z - step_height) {
        edge = brink(from_.origin, over).value_or(from_.origin);
    }
    for (const Overlap& overlap : ahead.overlaps) {
        const PlayEffect effect = scene_.level()[scene_.colliders()[overlap.collider].entity].effect;
        if (!overlap.was_inside && (effect == PlayEffect::harms || effect == PlayEffect::teleports)) {
            edge = {overlap.origin.x, overlap.origin.y, from_.origin.z};
            break;
        }
    }
    if (!edge) {
        return;
    }
    Move move = start();
    const double run_up = std::max(horizontal_distance(from_.origin, *edge) - spare, 0.0);
    way = level_direction(neighbour(way) - from_.origin);
    if (run_up > 0.01 && (advance(move, from_.origin + (way * run_up)).trace.hit() ||
                          !go(move, move.origin - up(spacing)).trace.hit())) {
        // The floor ends sooner than it seemed to.
        move = start();
    }
    turn(move, Gait::jump);
    // Only one who stands runs fast, and crouching in the air then lifts their feet.
    const bool stands = can_go(move, move.origin + up(moves_.crouch_lift)) &&
                        !probe(move.origin, move.origin + up(moves_.crouch_lift)).trace.hit();
    const double pace = physique_.speed * (stands ? share_of_speed : 1.0 / 3);
    // The places along a straight ledge take turns.
    const Vec3 square = from_.origin * (1 / spacing);
    const bool is_odd = std::fmod(std::abs(std::floor(square.x) + std::floor(square.y)), 2) == 1;
    for (const double aside : {0.0, 22.0, -22.0, 45.0, -45.0}) {
        if (!is_a_corner && aside != 0 && aside != (is_odd ? 45 : -45)) {
            continue;
        }
        fly(move, (turned(way, aside) * pace) + up(std::sqrt(2 * moves_.gravity * moves_.jump)), true);
        if (physique_.has_long_jump && stands) {
            fly(move,
                (turned(way, aside) * moves_.long_jump_speed) +
                    up(std::sqrt(2 * moves_.gravity * moves_.long_jump)),
                true);
        }
    }
}

/// Out from under something, and onto it.
void Stepper::hop() {
    const Vec3 top = from_.origin + up(jump_height());
    const Trace down = probe(top, from_.origin).trace;
    if (down.starts_solid || !down.hit() || down.normal.z < least_footing) {
        return;
    }
    for (const Vec3 way : compass) {
        Move move = start();
        if (advance(move, neighbour(way)).trace.starts_solid ||
            !probe(move.origin, move.origin - up(2)).trace.hit()) {
            continue;
        }
        turn(move, Gait::jump);
        move.seconds += 0.5;
        move.top = lerp(top, from_.origin, down.fraction).z + 0.1;
        if (can_go(move, {move.origin.x, move.origin.y, move.top}) &&
            can_go(move, {top.x, top.y, move.top}) && settle(move)) {
            add(move);
            return;
        }
    }
}

void Stepper::find_leaps(const Stance& from, Brinks brinks, std::vector<Move>& found) {
    from_ = from;
    found_ = &found;
    if (from_.support == Support::air) {
        return;
    }
    if (from_.support == Support::water) {
        swim(-2 * spacing);
        return;
    }
    if (from_.support == Support::ladder) {
        Move move = start();
        move.by = Gait::jump;
        const bool stands = probe(from_.origin, from_.origin - up(2)).trace.hit();
        for (int eighth = 0; eighth < 8; ++eighth) {
            const Vec3 way = turned({physique_.speed, 0, 0}, 45.0 * eighth);
            if (!probe(from_.origin, from_.origin + (level_direction(way) * 8)).trace.hit()) {
                fly(move, way + up(stands ? climbing_speed : 0), true);
                // One who climbs off its side or top keeps rising.
                if (!stands) {
                    fly(move, (level_direction(way) * climbing_speed) + up(climbing_speed), true);
                }
            }
        }
        return;
    }
    for (std::size_t way = 0; way < compass.size(); ++way) {
        if (brinks[way]) {
            leap(compass[way], brinks.count() > 1);
        }
    }
    hop();
    squeeze_past(start(), -spacing);
}

bool Stepper::find_plain_moves(const Stance& from, std::vector<Move>& found) {
    from_ = from;
    found_ = &found;
    Move here = start();
    // The world itself never changes.
    if (from.support == Support::air || from.carrier != no_collider || from.support != Support::ground ||
        from.floor != no_collider || !scene_.colliders_near(bounds_of(from.origin, from.origin)).empty()) {
        if (probe(from.origin, from.origin).trace.starts_solid) {
            return false;
        }
        pass(here, from.origin);
        const bool is_settled = settle(here);
        const Stance now = here.end.value_or(Stance{});
        if (is_settled && now.support == Support::air) {
            here.end.reset();
            here.by = Gait::push;
            for (int eighth = 0; eighth <= 8; ++eighth) {
                fly(here, turned({eighth < 8 ? physique_.speed : 0, 0, 0}, 45.0 * eighth), true);
            }
            return from.support == Support::air && is_pinned(from.origin);
        }
        if (!is_settled || now.support != from.support || now.carrier != from.carrier ||
            now.is_at_the_surface != from.is_at_the_surface || from.origin.z - now.origin.z > 2) {
            here.by = Gait::fall;
            is_settled ? add(here) : drop(here);
            return false;
        }
    }
    for (std::size_t way = 0; way < compass.size(); ++way) {
        const auto first = std::ssize(found);
        has_dropped_ = false;
        stride(start(), neighbour(compass[way]), 1);
        brinks_[way] = has_dropped_ || std::any_of(found.begin() + first, found.end(), [&](const Move& move) {
                           return move.origin.z < from.origin.z - step_height ||
                                  !std::ranges::all_of(move.overlaps, &Overlap::was_inside);
                       });
    }
    if (from.support == Support::ladder) {
        climb(spacing);
        climb(-spacing);
    } else if (from.support == Support::water) {
        swim(2 * spacing);
        if (is_afloat(from.origin + up(spacing))) {
            swim(-2 * spacing);
        }
    } else {
        jump_up();
    }
    return true;
}

/// A ladder or a trigger may begin over the player's head.
void Stepper::jump_up() {
    const Vec3 highest = from_.origin + up(jump_height() + moves_.crouch_lift);
    if (std::ranges::all_of(scene_.colliders_near(bounds_of(from_.origin, highest)), [this](ColliderId id) {
            return scene_.colliders()[id].role == Collider::Role::solid;
        })) {
        return;
    }
    Move move = start();
    move.by = Gait::jump;
    move.seconds = 0.6;
    go(move, highest);
    move.origin.z = std::min(move.origin.z, from_.origin.z + jump_height());
    if (is_held(move)) {
        add(move);
    } else if (!std::ranges::all_of(move.overlaps, &Overlap::was_inside)) {
        move.origin = from_.origin;
        move.end = from_;
        add(move);
    }
}

void Stepper::find_lifts(const Stance& from, std::vector<Move>& found) {
    from_ = from;
    found_ = &found;
    // Under a low roof the helpers crouch, or there is only one.
    const double highest = moves_.most_helpers * moves_.helper_height;
    const double crouching = moves_.helper_height / 2;
    lift_ = crouching *
            std::floor(highest * probe(from.origin, from.origin + up(highest)).trace.fraction / crouching);
    if (from.support != Support::ground || lift_ == 0) {
        return;
    }
    for (const Vec3 way : compass) {
        Move move = start();
        const Trace wall = advance(move, neighbour(way)).trace;
        if (wall.hit() && !wall.starts_solid && !(level_direction(wall.normal) == Vec3{}) &&
            probe(move.origin, move.origin - up(2)).trace.hit()) {
            turn(move, Gait::walk);
            squeeze_through(move, level_direction(wall.normal));
        }
    }
    hop();
    jump_up();
}

} // namespace maplint
