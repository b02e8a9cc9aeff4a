#include "libplay/space/catches.h"

#include "libplay/entities/fall_catch.h"

namespace maplint {
namespace {

constexpr std::size_t most_catches = 256;
constexpr std::size_t most_poses = 1024;

Vec3 reference_of(const MapEntities& entities, EntityId id, const Pose& pose) {
    const Profile& profile = entities.profile(id);
    const bool is_turned = profile.movement == Movement::track_train ||
                           (profile.solidity == Solidity::turning && !(profile.origin == Vec3{}) &&
                            profile.movement != Movement::swing);
    return pose.origin + reference_offset(entities[id], is_solid_brush(entities, id), is_turned);
}

bool is_a_respawner(const Profile& profile) {
    return profile.effect == PlayEffect::respawns && !profile.is_catch;
}

bool may_fire_a_respawner(const Level& level, EntityId id) {
    const std::vector<EntityId> respawners = level.entities().whose_profile(is_a_respawner);
    const std::vector<bool> fired =
        level.links().reach({id}, [](const Link& link) { return link.kind == LinkKind::fires; });
    return std::ranges::any_of(respawners, [&](EntityId respawner) { return fired[respawner]; });
}

/// Its own target is a trigger_respawn that takes the fallen player, and stays.
bool surely_fires_a_respawner(const Level& level, EntityId id) {
    const Name* target = level.links().names().find(level.entities()[id].get("target"));
    return target != nullptr && std::ranges::any_of(target->bearers, [&](EntityId other) {
               const PossibleChanges& changes = level.changes_of(other);
               return is_a_respawner(level[other]) && !changes.killed && changes.keeps_its_keys() &&
                      (level[other].target_role == TargetRole::also_fired ||
                       level.entities()[other].get("target") == "!activator");
           });
}

void add_catch(const Level& level, EntityId id, Catches& catches) {
    const MapEntities& entities = level.entities();
    const CatchKeys keys(entities[id]);
    Catch result{.id = id,
                 .offset = keys.offset,
                 .radius = keys.radius,
                 .scan_time = keys.scan_time,
                 .changes = level.changes_of(id),
                 .starts_on = keys.starts_on,
                 .respawns = keys.respawns};
    if (const std::string_view watch = keys.watch; !watch.empty()) {
        const Name* name = level.links().names().find(watch);
        if (name == nullptr || name->bearers.empty()) {
            if (name == nullptr || name->maker != nullptr || name->builder != nullptr || name->in_script ||
                !name->matches.empty()) {
                catches.roaming.push_back(id);
            }
            return;
        }
        result.watched = name->bearers.front();
    }
    const EntityId reference = result.watched.value_or(id);
    const KnownClass& known = entities.class_of(reference);
    if ((!known.is_stock && known.builtin == nullptr) || level[reference].movement == Movement::free ||
        level.changes_of(reference).changed || result.changes.changed) {
        catches.roaming.push_back(id);
        return;
    }
    result.changes.touched_at_start |= level.changes_of(reference).touched_at_start;
    result.is_steady = keys.starts_on && !result.changes.switched_off && !result.changes.killed &&
                       !level.changes_of(reference).killed && level[reference].action != Action::smash;
    result.travel = travel_of(level, reference, most_poses);
    catches.reached_bound |= result.travel.cut_short;
    constexpr double spacing = 32;
    for (const Pose& pose : result.travel.poses(spacing, most_poses)) {
        const Vec3 point = reference_of(entities, reference, pose);
        if (!is_finite(point + up(result.offset))) {
            return;
        }
        result.poses.push_back({pose, point, point.z + result.offset});
    }
    result.fires_respawn = !result.respawns && may_fire_a_respawner(level, id);
    catches.known.push_back(std::move(result));
}

Bounds references_of(const Catch& one) {
    Bounds references;
    for (const CatchPose& pose : one.poses) {
        references.add(pose.reference);
    }
    return references;
}

} // namespace

Catches find_catches(const Level& level) {
    Catches catches;
    for (const EntityId id : level.entities().catches()) {
        if (catches.known.size() >= most_catches) {
            catches.reached_bound = true;
        } else if (!level.entities()[id].damaged &&
                   (!level[id].starts_off || level.changes_of(id).switched_on)) {
            add_catch(level, id, catches);
        }
    }
    return catches;
}

Bounds reach_of(const Catch& one, const Bounds& world) {
    const double radius = one.radius > 0 ? one.radius : Bounds::unbounded;
    Bounds reach = references_of(one).grown({radius, radius, 0});
    reach.min.z = -Bounds::unbounded;
    reach.max.z += one.offset + half_size(Hull::crouching).z + 1;
    return reach.overlaps(world) ? reach.within(world) : Bounds{};
}

std::optional<Obstacle> wall_of(const Level& level, const Catch& one, const Bounds& world, CatchWalls walls) {
    constexpr int sides = 16;
    constexpr double usual_scan_time = 0.1;
    const PlayTable& table = level.table();
    const bool is_sure = walls == CatchWalls::sure;
    const double speed = is_sure ? table.moves.most_speed * std::numbers::sqrt2
                                 : level.setting(table.settings.speed, table.moves.speed);
    // Nobody gets along a floor by hopping over the line between each two of the usual scans.
    const double dip = speed * std::max(one.scan_time - (is_sure ? 0 : usual_scan_time), 0.0);
    const Bounds references = references_of(one);
    const double radius =
        one.radius - (speed * one.scan_time) - (horizontal_distance(references.min, references.max) / 2);
    Obstacle wall{.bounds = reach_of(one, world), .owner = one.id, .is_veil = true};
    if (!(one.respawns || surely_fires_a_respawner(level, one.id)) || one.travel.cut_short ||
        !level.entities().is_placed(one.id) || wall.bounds.empty() || (one.radius > 0 && !(radius > 0))) {
        return std::nullopt;
    }
    // A floor that lies on the line is not under it.
    constexpr double hair = 0.25;
    wall.walls.push_back({up(1), references.min.z + one.offset + half_size(Hull::crouching).z - dip - hair});
    for (int side = 0; side < sides && one.radius > 0; ++side) {
        const Vec3 outward = turned({1, 0, 0}, 360.0 * (side + 0.5) / sides);
        wall.walls.push_back(
            {outward, dot(outward, references.centre()) + (radius * std::cos(std::numbers::pi / sides))});
    }
    return std::isfinite(dip + speed) ? std::optional(wall) : std::nullopt;
}

} // namespace maplint
