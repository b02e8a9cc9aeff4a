#include "liblint/analysis/play/shapes.h"

#include "liblint/analysis/landing/movers.h"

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
    const bool is_upright = rotation.turns && !entity.has_flag(rotation.x_axis_flag | rotation.y_axis_flag) &&
                            angles.x == 0 && angles.z == 0;
    far.z = is_upright ? 0 : far.z;
    const double radius = length(far);
    return {{-radius, -radius, is_upright ? own.min.z : -radius},
            {radius, radius, is_upright ? own.max.z : radius}};
}

/// A leg is cut into parts, so that the box of a slanted one is not much larger than its way.
std::vector<Bounds> boxes_along(const Travel& travel, const Bounds& body) {
    constexpr double usual_part = 192;
    constexpr double most_parts = 16;
    std::vector<Bounds> boxes;
    for (const auto& [from, to] : travel.legs) {
        const Vec3 start = travel.stops[from].origin;
        const Vec3 way = travel.stops[to].origin - start;
        const double aside = length(way) - std::max({std::abs(way.x), std::abs(way.y), std::abs(way.z)});
        const int parts = aside > 1 && is_finite(way)
                              ? static_cast<int>(std::min(1 + (length(way) / usual_part), most_parts))
                              : 1;
        for (int part = 0; part < parts; ++part) {
            Bounds& box = boxes.emplace_back(body.moved(start + way * (static_cast<double>(part) / parts)));
            box.add(body.moved(start + way * (static_cast<double>(part + 1) / parts)));
        }
    }
    return boxes;
}

bool is_turned(const Entity& entity, const ClassTraits& traits) {
    const bool moves_along_angles = traits.movement == Movement::door || traits.movement == Movement::water ||
                                    traits.solidity == Solidity::fixed;
    return traits.movement == Movement::track_train || (!moves_along_angles && !(entity.angles() == Vec3{}));
}

} // namespace

Shape shape_of(const Parts& parts, EntityId id) {
    constexpr std::size_t most_stops = 1'024;
    constexpr std::int32_t ladder_contents = -16;
    const Entity& entity = parts.entities()[id];
    if (!has_brushes(entity)) {
        return {bounds_of(entity.origin(), entity.origin())};
    }
    const ClassTraits& traits = parts.entities().traits(id);
    const Solidity solidity = solidity_of(entity, parts.entities().class_of(id));
    const PlayEffect effect = parts[id].effect;
    const bool is_ladder = effect == PlayEffect::ladder ||
                           (traits.skin_is_contents && entity.integer("skin") == ladder_contents);
    const bool holds =
        is_solid_kind(solidity) || solidity == Solidity::liquid || solidity == Solidity::unknown || is_ladder;
    const Travel travel = widest_travel_of(parts.links(), id, holds ? most_stops : 1);
    const Bounds body =
        is_turned(entity, traits) && holds ? turning_box(entity, traits.rotation) : entity.bounds;
    Shape shape{body.moved(travel.stops.front().origin), holds && !parts.entities().starts_off(id)};
    if (solidity == Solidity::liquid) {
        shape.kind = entity.integer("skin") == static_cast<int>(Contents::water) ? Spot::Kind::water
                                                                                 : Spot::Kind::poison;
    }
    if (effect == PlayEffect::pushes || (holds && !shape.standing)) {
        shape.swept = {shape.box};
    } else if (holds && !travel.legs.empty()) {
        shape.swept = boxes_along(travel, body);
    } else if (holds && traits.rotation.turns) {
        // One that also rises or sinks has a "height".
        shape.swept = {turning_box(entity, traits.rotation)
                           .moved(entity.origin())
                           .grown(up(std::abs(entity.number("height"))))};
    }
    return shape;
}

bool is_meant_to_carry(const Parts& parts, EntityId id) {
    constexpr double least_width = 32;
    const Vec3 size = parts.entities()[id].bounds.size();
    return parts[id].effect == PlayEffect::pushes || std::min(size.x, size.y) >= least_width;
}

std::optional<Obstacle> obstacle_of(const Parts& parts, EntityId id) {
    const Entity& entity = parts.entities()[id];
    const Part& part = parts[id];
    if (!has_brushes(entity) || !parts.entities().is_placed(id) || part.is_unknown || part.starts) {
        return std::nullopt;
    }
    const ClassTraits& traits = parts.entities().traits(id);
    const Solidity solidity = solidity_of(entity, parts.entities().class_of(id));
    constexpr std::uint32_t starts_open = 1;
    const bool is_shut_swing = traits.movement == Movement::swing && !entity.has_flag(starts_open);
    const bool has_known_place =
        solidity != Solidity::turning ? traits.movement != Movement::free : is_shut_swing;
    const bool opens_for_anyone =
        !part.row->name_override_key.empty() && part.action != Action::none && part.master == no_entity;
    // Players get by a pole or a small button in nearly every map, and each would cost many cells.
    constexpr double least_side = 24;
    std::array sides{entity.bounds.size().x, entity.bounds.size().y, entity.bounds.size().z};
    std::ranges::sort(sides);
    if (!is_solid_kind(solidity) || !has_known_place || is_turned(entity, traits) ||
        parts.entities().starts_off(id) || opens_for_anyone || sides[1] < least_side) {
        return std::nullopt;
    }
    const Vec3 origin = widest_travel_of(parts.links(), id, 1).stops.front().origin;
    return is_finite(origin) ? std::optional(Obstacle{entity.brush_model.value_or(0), origin,
                                                      entity.bounds.moved(origin), id})
                             : std::nullopt;
}

} // namespace maplint
