#include "liblint/analysis/landing/landing.h"

#include "libmap/base/numbers.h"

namespace maplint {
namespace {

constexpr std::size_t most_spawns = 1024;
constexpr std::size_t most_catches = 256;
constexpr std::size_t most_poses = 1024;

bool roams_freely(const KnownClass& known) {
    return (!known.is_stock && known.builtin == nullptr) || known.traits->movement == Movement::free;
}

/// The entities that put a living player at a spawn point.
std::vector<EntityId> respawners_in(const MapEntities& entities) {
    std::vector<EntityId> found =
        entities.where([](const ClassTraits& traits) { return traits.respawns_players.can_hold; });
    std::erase_if(found, [&](EntityId id) {
        const ClassTraits& traits = entities.traits(id);
        const bool takes_nobody =
            !traits.also_fires_target.holds_for(entities[id]) && entities[id].get("target").empty();
        return takes_nobody || !traits.respawns_players.holds_for(entities[id]);
    });
    return found;
}

/// The script takes a solid brush entity's centre, which for one that is turned is its origin.
Vec3 reference_of(const Entity& entity, const KnownClass& known, const Pose& pose) {
    const Movement movement = known.traits->movement;
    const bool is_turned =
        movement == Movement::track_train || (solidity_of(entity, known) == Solidity::turning &&
                                              !(entity.origin() == Vec3{}) && movement != Movement::swing);
    return is_solid_brush(entity, known) && !is_turned ? pose.origin + entity.bounds.centre() : pose.origin;
}

} // namespace

Vec3 Carrier::carry(Vec3 spawn_origin, Vec3 source_origin) const {
    const Vec3 carried = source_origin + offset;
    return {copies_axis[0] ? carried.x : spawn_origin.x, copies_axis[1] ? carried.y : spawn_origin.y,
            copies_axis[2] ? carried.z : spawn_origin.z};
}

Landing::Landing(const Links& links, const Switching& switching, const BspFile* bsp)
    : links_(links), switching_(switching) {
    find_spawns();
    find_catches();
    if (!catches_.empty()) {
        find_carriers();
    }
    if (bsp == nullptr || bsp->models().empty()) {
        return;
    }
    try {
        space_ = std::make_unique<const Space>(*bsp, links, switching);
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
    const std::vector<EntityId> points = entities.where([&](const ClassTraits& traits) {
        return entities.mode() == PlayMode::single_player ? traits.serves_single_player
                                                          : traits.spawn_tier > 0;
    });
    has_spawn_point_ = !points.empty();
    int first_tier = std::numeric_limits<int>::max();
    for (const EntityId id : points) {
        first_tier = std::min(first_tier, entities.traits(id).spawn_tier);
    }
    for (const EntityId id : points) {
        if (entities.traits(id).spawn_tier != first_tier) {
            continue;
        }
        const bool is_filtered = entities.traits(id).only_for_named_players.holds_for(entities[id]) &&
                                 !entities[id].get("message").empty();
        const Spawn spawn{id, entities[id].origin(), switching_.changes_of(id), !entities.starts_off(id),
                          !is_filtered};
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
    const auto moves_target = [](const ClassTraits& traits) {
        return traits.target_change == TargetChange::position;
    };
    for (const EntityId id : entities.where(moves_target)) {
        if (entities.traits(id).needs_on.holds_for(entities[id]) && switching_.changes_of(id).switched_on) {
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
        const Entity& setter = **follower;
        constexpr std::uint32_t any_copy_flag = 16 | 32 | 64 | 128 | 256 | 512;
        constexpr std::uint32_t locks_offsets = 8;
        constexpr std::uint32_t skips_first_placement = 1024;
        const bool all = !setter.has_flag(any_copy_flag);
        Carrier carrier{
            source->bearers.front(),
            read_vector(setter.get("offset")),
            {all || setter.has_flag(128), all || setter.has_flag(256), all || setter.has_flag(512)}};
        // Without locked offsets, each tick puts the target at the source again.
        const bool is_locked = setter.has_flag(locks_offsets) || setter.find("m_fRotate") != nullptr;
        if (is_locked && setter.has_flag(skips_first_placement)) {
            carrier.offset =
                spawn.origin - travel_of(links_, switching_, carrier.source, 1).stops.front().origin;
        }
        // Locked offsets turn with the source, which is not followed here.
        const bool turns = entities.traits(carrier.source).movement == Movement::track_train && is_locked;
        if (!turns && is_finite(carrier.offset)) {
            spawn.carrier = carrier;
        }
    }
}

void Landing::find_catches() {
    const MapEntities& entities = links_.entities();
    for (const EntityId id : entities.catches()) {
        if (catches_.size() >= most_catches) {
            reached_bound_ = true;
        } else if (!entities[id].damaged &&
                   (!entities.starts_off(id) || switching_.changes_of(id).switched_on)) {
            add_catch(id);
        }
    }
}

void Landing::add_catch(EntityId id) {
    const MapEntities& entities = links_.entities();
    const Entity& entity = entities[id];
    Catch result{
        .id = id,
        .offset = entity.number(
            "offset",
            read_float(fgd::fall_catch::definition().property("offset")->default_value.value_or("")).value),
        .radius = std::max(0.0, entity.number("radius")),
        .changes = switching_.changes_of(id),
        .starts_on = !entities.starts_off(id),
        .respawns = entity.has_flag(fgd::fall_catch::respawns)};
    if (const std::string_view watch = entity.get("watch"); !watch.empty()) {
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
    if (roams_freely(entities.class_of(reference)) || switching_.changes_of(reference).changed ||
        result.changes.changed) {
        roaming_.push_back(id);
        return;
    }
    result.changes.touched_at_start |= switching_.changes_of(reference).touched_at_start;
    result.travel = travel_of(links_, switching_, reference, most_poses);
    reached_bound_ |= result.travel.cut_short;
    constexpr double spacing = 32;
    for (const Pose& pose : result.travel.poses(spacing, most_poses)) {
        const Vec3 point = reference_of(entities[reference], entities.class_of(reference), pose);
        if (!is_finite(point + up(result.offset))) {
            return;
        }
        result.poses.push_back({pose, point, point.z + result.offset});
    }
    if (const std::vector<EntityId> respawners = respawners_in(entities);
        !result.respawns && !respawners.empty()) {
        const std::vector<bool> fired =
            links_.reach({id}, [](const Link& link) { return link.kind == LinkKind::fires; });
        result.fires_respawn =
            std::ranges::any_of(respawners, [&](EntityId respawn) { return fired[respawn]; });
    }
    catches_.push_back(std::move(result));
}

const Walk& Landing::walk() const {
    return walk_.get([this] {
        std::vector<Vec3> starts;
        for (const Spawn& spawn : spawns_) {
            const bool stands = spawn.arrival && spawn.arrival->room == Arrival::Room::standing &&
                                spawn.arrival->lands && spawn.arrival->floor_normal.z >= least_footing;
            starts.push_back(stands ? spawn.arrival->rest : up(Bounds::unbounded));
        }
        return walk_from(*space_, starts);
    });
}

} // namespace maplint
