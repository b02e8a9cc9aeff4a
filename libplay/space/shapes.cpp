#include "libplay/space/shapes.h"

#include "libplay/space/arrival.h"
#include "libplay/space/movers.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace maplint {
namespace {

bool has_brushes(const Entity& entity) {
    return entity.brush_model.value_or(0) > 0 && !entity.bounds.empty() && is_finite(entity.origin());
}

/// The box that its brushes stay in as it turns about its origin.
Bounds turning_box(const Entity& entity, const Rotation& rotation) {
    const Bounds& own = entity.bounds;
    Vec3 far{std::max(-own.min.x, own.max.x), std::max(-own.min.y, own.max.y),
             std::max(-own.min.z, own.max.z)};
    const Vec3 angles = entity.angles();
    const bool is_upright = rotation.angles.y != 0 && angles.x == 0 && angles.z == 0;
    far.z = is_upright ? 0 : far.z;
    const double radius = length(far);
    return {{-radius, -radius, is_upright ? own.min.z : -radius},
            {radius, radius, is_upright ? own.max.z : radius}};
}

/// A leg is cut into parts, so that the box of a slanted one is not much larger than its way.
std::vector<Bounds> boxes_along(const Travel& travel, const Bounds& body) {
    constexpr double usual_part = 192;
    constexpr double most_pieces = 16;
    std::vector<Bounds> boxes;
    for (const auto& [from, to] : travel.legs) {
        const Vec3 start = travel.stops[from].origin;
        const Vec3 way = travel.stops[to].origin - start;
        const double aside = length(way) - std::max({std::abs(way.x), std::abs(way.y), std::abs(way.z)});
        const int pieces = aside > 1 && is_finite(way)
                               ? static_cast<int>(std::min(1 + (length(way) / usual_part), most_pieces))
                               : 1;
        for (int part = 0; part < pieces; ++part) {
            Bounds& box = boxes.emplace_back(body.moved(start + way * (static_cast<double>(part) / pieces)));
            box.add(body.moved(start + way * (static_cast<double>(part + 1) / pieces)));
        }
    }
    return boxes;
}

bool is_turned(const Profile& profile) {
    return profile.movement == Movement::track_train || !(profile.angles == Vec3{});
}

/// Players get by a pole or a small button in nearly every map, and each would cost many cells.
bool may_block(const Level& level, EntityId id) {
    constexpr double least_side = 24;
    const Entity& entity = level.entities()[id];
    const Profile& profile = level[id];
    std::array sides{entity.bounds.size().x, entity.bounds.size().y, entity.bounds.size().z};
    std::ranges::sort(sides);
    return is_solid_kind(profile.solidity) && sides[1] >= least_side && has_brushes(entity) &&
           level.entities().is_placed(id) && !profile.is_unknown && !profile.is_absent;
}

std::optional<Obstacle> obstacle_at(const Level& level, EntityId id, Vec3 origin, bool is_veil) {
    const Entity& entity = level.entities()[id];
    return is_finite(origin) ? std::optional(Obstacle{entity.brush_model.value_or(0), origin,
                                                      entity.bounds.moved(origin), id, is_veil})
                             : std::nullopt;
}

} // namespace

Bounds body_at(const Level& level, EntityId id, Vec3 origin) {
    const Entity& entity = level.entities()[id];
    return (is_turned(level[id]) ? turning_box(entity, level[id].rotation) : entity.bounds).moved(origin);
}

Bounds touching(const Bounds& box) {
    Bounds around = box.grown(half_size(Hull::crouching) + Vec3{2, 2, 2});
    // One who stands has the feet of one who crouches 18 lower.
    around.min.z -= 2 * (feet_under_origin - crouching_feet);
    return around;
}

Shape shape_of(const Level& level, EntityId id) {
    constexpr std::size_t most_stops = 1'024;
    const Entity& entity = level.entities()[id];
    const Profile& profile = level[id];
    if (!has_brushes(entity)) {
        return profile.box.empty()
                   ? Shape{bounds_of(entity.origin(), entity.origin())}
                   : Shape{profile.box.moved(entity.origin()), profile.effect == PlayEffect::ladder};
    }
    const Solidity solidity = profile.solidity;
    const PlayEffect effect = profile.effect;
    const bool is_ladder = effect == PlayEffect::ladder;
    const bool holds =
        is_solid_kind(solidity) || solidity == Solidity::liquid || solidity == Solidity::unknown || is_ladder;
    const Travel travel = widest_travel_of(level.links(), id, holds ? most_stops : 1);
    const Bounds body = holds ? body_at(level, id, {}) : entity.bounds;
    Shape shape{body.moved(travel.stops.front().origin), holds && !profile.starts_off};
    if (solidity == Solidity::liquid) {
        shape.kind = entity.integer("skin") == static_cast<int>(Contents::water) ? Spot::Kind::water
                                                                                 : Spot::Kind::poison;
    }
    if (effect == PlayEffect::pushes || (holds && !shape.standing)) {
        shape.swept = {shape.box};
    } else if (holds && !travel.legs.empty() && !(profile.movement == Movement::free)) {
        shape.swept = boxes_along(travel, body);
    } else if (holds && profile.rotation.turns()) {
        // One that also rises or sinks has a "height".
        shape.swept = {turning_box(entity, profile.rotation)
                           .moved(entity.origin())
                           .grown(up(std::abs(entity.number("height"))))};
    }
    return shape;
}

bool is_meant_to_carry(const Level& level, EntityId id) {
    constexpr double least_width = 32;
    const Vec3 size = level.entities()[id].bounds.size();
    return level[id].effect == PlayEffect::pushes || std::min(size.x, size.y) >= least_width;
}

std::optional<Obstacle> obstacle_of(const Level& level, EntityId id) {
    const Profile& profile = level[id];
    const Solidity solidity = profile.solidity;
    if (!is_solid_kind(solidity) || (profile.starts && profile.opens()) || !may_block(level, id)) {
        return std::nullopt;
    }
    const bool has_known_place = solidity != Solidity::turning ? profile.movement != Movement::free
                                                               : profile.movement == Movement::swing;
    const bool is_door = profile.movement == Movement::swing || solidity == Solidity::door;
    const bool opens_for_anyone =
        is_door && profile.action != Action::none && level.master_of(id) == no_entity;
    if (!has_known_place || is_turned(profile) || profile.starts_off || opens_for_anyone) {
        return std::nullopt;
    }
    return obstacle_at(level, id, widest_travel_of(level.links(), id, 1).stops.front().origin, false);
}

std::optional<Obstacle> veil_of(const Level& level, EntityId id) {
    const Profile& profile = level[id];
    if (!profile.veil || !may_block(level, id) || !level.changes_of(id).fired() ||
        (profile.far_end && is_turned(profile))) {
        return std::nullopt;
    }
    // Most doors open into a wall or along one. One that shuts comes out of it.
    const Vec3 middle = level.entities()[id].bounds.centre() + profile.origin;
    const bool opens = profile.far_end && !(*profile.veil == level.entities()[id].origin()) &&
                       level.hulls() != nullptr &&
                       level.hulls()->contents(0, Hull::point, middle) != Contents::solid;
    return opens ? std::nullopt : obstacle_at(level, id, *profile.veil, true);
}

} // namespace maplint
