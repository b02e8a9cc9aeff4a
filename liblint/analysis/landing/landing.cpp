#include "liblint/analysis/landing/landing.h"

#include "libplay/entities/fall_catch.h"

namespace maplint {
namespace {

constexpr std::size_t most_spawns = 1024;
constexpr std::size_t most_catches = 256;
constexpr std::size_t most_poses = 1024;

Vec3 reference_of(const MapEntities& entities, EntityId id, const Pose& pose) {
    const Profile& profile = entities.profile(id);
    const bool is_turned = profile.movement == Movement::track_train ||
                           (profile.solidity == Solidity::turning && !(profile.origin == Vec3{}) &&
                            profile.movement != Movement::swing);
    return pose.origin + reference_offset(entities[id], is_solid_brush(entities, id), is_turned);
}

} // namespace

Landing::Landing(const Level& level, const BspFile* bsp) : links_(level.links()), level_(level) {
    find_spawns();
    find_catches();
    if (!catches_.empty()) {
        find_carriers();
    }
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
    const MapEntities& entities = links_.entities();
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

void Landing::find_carriers() {
    const MapEntities& entities = links_.entities();
    ViewMap<const Entity*> followers;
    for (EntityId id = 0; id < level_.size(); ++id) {
        if (level_[id].target_change == TargetChange::position && OriginCopy(entities[id]).is_constant &&
            level_.changes_of(id).switched_on) {
            followers[entities[id].get("target")] = &entities[id];
        }
    }
    for (Spawn& spawn : spawns_) {
        const auto* follower = followers.find(entities[spawn.id].targetname);
        const Name* source =
            follower != nullptr ? links_.names().find((*follower)->get("copypointer")) : nullptr;
        if (source == nullptr || source->bearers.empty() || spawn.stays()) {
            continue;
        }
        Carrier carrier{source->bearers.front(), OriginCopy(**follower)};
        if (carrier.keys.keeps_distance) {
            carrier.keys.offset = spawn.origin - travel_of(level_, carrier.source, 1).stops.front().origin;
        }
        // Locked offsets turn with the source, which is not followed here.
        const bool turns =
            level_[carrier.source].movement == Movement::track_train && carrier.keys.turns_with_source;
        if (!turns && is_finite(carrier.keys.offset)) {
            spawn.carrier = carrier;
        }
    }
}

void Landing::find_catches() {
    const MapEntities& entities = links_.entities();
    for (const EntityId id : entities.catches()) {
        if (catches_.size() >= most_catches) {
            reached_bound_ = true;
        } else if (!entities[id].damaged && (!level_[id].starts_off || level_.changes_of(id).switched_on)) {
            add_catch(id);
        }
    }
}

void Landing::add_catch(EntityId id) {
    const MapEntities& entities = links_.entities();
    const CatchKeys keys(entities[id]);
    Catch result{.id = id,
                 .offset = keys.offset,
                 .radius = keys.radius,
                 .changes = level_.changes_of(id),
                 .starts_on = keys.starts_on,
                 .respawns = keys.respawns};
    if (const std::string_view watch = keys.watch; !watch.empty()) {
        const Name* name = links_.names().find(watch);
        if (name == nullptr || name->bearers.empty()) {
            if (name == nullptr || name->maker != nullptr || name->builder != nullptr || name->in_script ||
                !name->matches.empty()) {
                roaming_.push_back(id);
            }
            return;
        }
        result.watched = name->bearers.front();
    }
    const EntityId reference = result.watched.value_or(id);
    const KnownClass& known = entities.class_of(reference);
    if ((!known.is_stock && known.builtin == nullptr) || level_[reference].movement == Movement::free ||
        level_.changes_of(reference).changed || result.changes.changed) {
        roaming_.push_back(id);
        return;
    }
    result.changes.touched_at_start |= level_.changes_of(reference).touched_at_start;
    result.travel = travel_of(level_, reference, most_poses);
    reached_bound_ |= result.travel.cut_short;
    constexpr double spacing = 32;
    for (const Pose& pose : result.travel.poses(spacing, most_poses)) {
        const Vec3 point = reference_of(entities, reference, pose);
        if (!is_finite(point + up(result.offset))) {
            return;
        }
        result.poses.push_back({pose, point, point.z + result.offset});
    }
    if (const std::vector<EntityId> respawners = entities.whose_profile(
            [](const Profile& profile) { return profile.effect == PlayEffect::respawns; });
        !result.respawns && !respawners.empty()) {
        const std::vector<bool> fired =
            links_.reach({id}, [](const Link& link) { return link.kind == LinkKind::fires; });
        result.fires_respawn =
            std::ranges::any_of(respawners, [&](EntityId respawn) { return fired[respawn]; });
    }
    catches_.push_back(std::move(result));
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
