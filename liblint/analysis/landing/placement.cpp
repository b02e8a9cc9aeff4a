#include "liblint/analysis/landing/placement.h"

#include <algorithm>

namespace maplint {

std::vector<const BrushEntity*> Placement::lasting_around(Hull hull, const Bounds& centres) {
    if (!spend_on_query()) {
        return {};
    }
    std::vector<const BrushEntity*> solids =
        space_.brushes_along(centres.min - half_size(hull), centres.max + half_size(hull));
    std::erase_if(solids, [this](const BrushEntity* brush) {
        // A crate or a wall that goes away is how mappers hide a monster.
        const bool is_shut = brush->solidity == Solidity::door && brush->is_solid &&
                             !brush->changes.touched_at_start && !brush->changes.changed;
        return !brush->is_lasting() && !(at_map_start_ && is_shut);
    });
    return solids;
}

std::optional<Contact> Placement::blocker_at(std::span<const BrushEntity* const> solids, Hull hull,
                                             Vec3 centre) {
    if (!spend(steps_per_trace * (1 + std::ssize(solids)))) {
        return std::nullopt;
    }
    const Contact contact = space_.trace(solids, hull, centre, centre);
    return contact.trace.starts_solid ? std::optional(contact) : std::nullopt;
}

std::optional<Contact> Placement::obstruction(Hull hull, Vec3 centre, double slack) {
    const std::vector<const BrushEntity*> solids =
        lasting_around(hull, bounds_of(centre, centre).grown({slack, slack, slack}));
    std::optional<Contact> first;
    const std::vector<double> moves = slack > 0 ? std::vector{0.0, slack, -slack} : std::vector{0.0};
    for (const double z : moves) {
        for (const double x : moves) {
            for (const double y : moves) {
                const std::optional<Contact> contact = blocker_at(solids, hull, centre + Vec3{x, y, z});
                if (!contact) {
                    return std::nullopt;
                }
                first = first ? first : contact;
            }
        }
    }
    return first;
}

std::optional<int> Placement::steps_to_room(Hull hull, Vec3 centre, Vec3 step, int most) {
    const std::vector<const BrushEntity*> solids =
        lasting_around(hull, bounds_of(centre, centre + step * most));
    for (int steps = 1; steps <= most; ++steps) {
        if (!blocker_at(solids, hull, centre + step * steps)) {
            return steps;
        }
    }
    return std::nullopt;
}

bool Placement::lacks_floor(Vec3 origin) {
    const Vec3 from = origin + up(half_size(Hull::crouching).z);
    const Vec3 to = from - up(longest_drop);
    if (!spend_on_query() || space_.hulls().trace(0, Hull::crouching, from, to).hit()) {
        return false;
    }
    // Items drop as the map loads, when a mover may still stand where it was built.
    const Bounds swept = bounds_of(from, to).grown(half_size(Hull::crouching));
    return std::ranges::none_of(space_.brushes(), [&](const BrushEntity& brush) {
        const Entity& entity = space_.entity(brush);
        return (is_solid_kind(brush.solidity) || brush.solidity == Solidity::unknown) &&
               (brush.bounds.overlaps(swept) ||
                (brush.solidity != Solidity::fixed && entity.bounds.moved(entity.origin()).overlaps(swept)));
    });
}

bool Placement::is_buried(Vec3 origin) {
    // Players take an item with the use key from this far, which is farther than they touch it.
    constexpr double reach = 64;
    if (!spend(steps_per_trace) ||
        space_.hulls().contents(0, Hull::point, origin + up(1)) != Contents::solid ||
        !spend(500 * steps_per_trace)) {
        return false;
    }
    bool gave_up = false;
    const bool has_room =
        space_.hulls()
            .open_point(0, Hull::crouching, bounds_of(origin, origin).grown({reach, reach, reach}), gave_up)
            .has_value();
    steps_left_ = gave_up ? -1 : steps_left_;
    return !has_room && !gave_up;
}

std::optional<Arrival> Placement::drop_from(Vec3 origin) {
    if (!spend_on_query()) {
        return std::nullopt;
    }
    const Arrival arrival = arrive(space_, origin, {.at_map_start = false});
    spend(steps_per_trace * (10 + arrival.brushes_tested));
    return arrival;
}

std::string describe(const Space& space, const Contact& contact) {
    return contact.brush != nullptr ? describe(space.entity(*contact.brush)) : "a wall or floor";
}

} // namespace maplint
