#pragma once

#include "libmap/entity.h"
#include "libplay/run/run.h"

namespace maplint {

/// The keys of a trigger_fall_catch.
struct CatchKeys {
    explicit CatchKeys(const Entity& entity);

    std::string_view watch;
    double offset = 0;
    double radius = 0; ///< 0 for unlimited.
    double cooldown = 0;
    double scan_time = 0;
    bool starts_on = true;
    bool respawns = false;
    bool logs = false;

    bool covers(Vec3 reference, Vec3 point) const {
        return radius <= 0 || horizontal_distance(reference, point) <= radius;
    }
    bool catches(Vec3 reference, Vec3 feet) const {
        return feet.z < reference.z + offset && covers(reference, feet);
    }
};

/// From a watched entity's origin to the reference. The script takes a solid brush entity's centre, which for
/// one that is turned is its origin.
inline Vec3 reference_offset(const Entity& watched, bool is_solid, bool is_turned) {
    return watched.brush_model && is_solid && !is_turned ? watched.bounds.centre() : Vec3{};
}

/// Where the reference of a catch that watches the entity is now.
Vec3 reference_in(const Run& run, EntityId watched);

} // namespace maplint
