#pragma once

#include "libmap/entity.h"

#include <array>

namespace maplint {

/// The keys of a trigger_setorigin, which puts its target where its source is.
struct OriginCopy {
    explicit OriginCopy(const Entity& entity);

    std::string_view source;
    Vec3 offset;
    std::array<bool, 3> copies_axis{};
    bool copies_angles = false;
    bool is_constant = false;
    bool works_once = false;
    bool turns_with_source = false;
    bool keeps_distance = false; ///< The offset is how far apart the two are when it starts.

    Vec3 place_of(Vec3 target_origin, Vec3 copied) const {
        return {copies_axis[0] ? copied.x : target_origin.x, copies_axis[1] ? copied.y : target_origin.y,
                copies_axis[2] ? copied.z : target_origin.z};
    }
};

} // namespace maplint
