#pragma once

#include "libmap/base/geometry.h"
#include "libmap/base/source.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace maplint {

/// A Vec3 in half the room, since a source has very many faces.
struct SmallVec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    Vec3 whole() const { return {x, y, z}; }
};

SmallVec3 small_vector(Vec3 vector);

struct SourceFace {
    Plane plane; ///< Facing out. Its normal is 0 0 0 when the face's three points are in one line.
    std::string_view texture;
    SmallVec3 point; ///< The first of those three.
    /// The texture's two axes, each as long as the number of pixels in a unit.
    SmallVec3 u;
    SmallVec3 v;
    std::uint32_t offset = 0;

    bool has_plane() const { return !(plane.normal == Vec3{}); }
    void set_plane(Vec3 first, Vec3 second, Vec3 third);
    void set_axes(Vec3 u_axis, double u_scale, Vec3 v_axis, double v_scale);
    /// For the older formats, whose axes follow from the plane. Call it after set_plane().
    void set_scales(double u_scale, double v_scale);
};

/// A brush as the editor saved it.
struct SourceBrush {
    SourceLocation location;
    std::vector<SourceFace> faces;
    /// Both count from 0, as the compilers and the editors do. Each entity counts its own brushes.
    std::uint32_t entity = 0;
    std::uint32_t number = 0;
    bool damaged = false;            ///< Its text is malformed, so it may lack faces.
    bool follows_origin_key = false; ///< In a .map, its entity has an "origin" before it.

    /// Those of the faces that have one.
    std::vector<Plane> planes() const;
};

} // namespace maplint
