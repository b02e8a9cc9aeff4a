#include "liblint/analysis/landing/landing.h"

namespace maplint {

Landing::Landing(const Level& level, const BspFile* bsp) : level_(level), catches_(find_catches(level)) {
    find_spawns();
    if (bsp == nullptr || bsp->models().empty()) {
        return;
    }
    try {
        space_ = std::make_unique<const Space>(*bsp, level);
        std::int64_t brush_tests_left = 100'000;
        for (Spawn& spawn : spawns_) {
            if (brush_tests_left < 0) {
                reached_bound_ = true;
            } else if (spawn.stays()) {
                brush_tests_left -=
                    spawn.arrival.emplace(arrive(*space_, spawn.origin, {.at_map_start = spawn.starts_on}))
                        .brushes_tested;
            }
        }
    } catch (const DamagedTree& error) {
        damage_ = error.what();
        space_.reset();
        for (Spawn& spawn : spawns_) {
            spawn.arrival.reset();
        }
    }
}

void Landing::find_spawns() {
    constexpr std::size_t most_spawns = 1024;
    const MapEntities& entities = level_.entities();
    has_spawn_point_ = !level_.spawn_points().empty();
    for (const EntityId id : level_.spawn_points()) {
        const Spawn spawn{id, entities[id].origin(), level_.changes_of(id), !level_[id].starts_off,
                          !level_[id].is_for_named_players};
        if (spawns_.size() >= most_spawns) {
            reached_bound_ = true;
        } else if ((spawn.starts_on || spawn.changes.switched_on) && !entities[id].damaged &&
                   is_finite(spawn.origin)) {
            spawns_.push_back(spawn);
        }
    }
}

const Floors& Landing::floors() const {
    return floors_.get([this] {
        std::vector<Vec3> starts;
        for (const Spawn& spawn : spawns_) {
            const bool stands = spawn.arrival && spawn.arrival->room == Arrival::Room::standing &&
                                spawn.arrival->lands && spawn.arrival->floor_normal.z >= least_footing;
            starts.push_back(stands ? spawn.arrival->rest : up(Bounds::unbounded));
        }
        return floors_from(level_, space_->bounds(), starts);
    });
}

} // namespace maplint
