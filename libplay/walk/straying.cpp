#include "libplay/walk/straying.h"

#include "libplay/walk/walker.h"

namespace maplint {

Sighting look_for_a_place(const Level& level, const Bounds& world, Destination destination,
                          EntityId the_catch, const std::function<bool(const Run&)>& is_due,
                          const PlaceTest& is_there) {
    constexpr Effort effort{.goes_one_way = true, .leaps = true, .patience = 2};
    const Wishes wishes{.is_shunned = with_their_causes(
                            level, [&](EntityId id) { return id == the_catch || level.is_exit(id); }),
                        .is_sought = is_there};
    const std::vector<bool> is_a_switch = with_their_causes(level, [&](EntityId id) {
        const std::string_view name = level.entities()[id].targetname;
        return id == the_catch || (!name.empty() && name == level.entities()[the_catch].get("watch"));
    });
    // A switch that the way does not need may still be used.
    for (EntityId id = 0; id < level.size(); ++id) {
        if (is_a_switch[id] && id != the_catch && level[id].action != Action::none) {
            destination.likely_steps.push_back(id);
        }
    }
    Sighting sighting;
    destination.is_enough = [&](const Walker& walker) {
        Walker stray = walker;
        stray.rest(1);
        if (!stray.is_over() && is_due(stray.run()) && stray.find_leg(wishes, effort)) {
            sighting.state = stray.run().state();
        }
        return sighting.state.has_value();
    };
    sighting.is_played_through = walk_to(level, world, {&destination, 1}).front().end == Walk::End::exit;
    return sighting;
}

} // namespace maplint
