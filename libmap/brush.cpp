#include "libmap/brush.h"

#include "libmap/base/polygon.h"

#include <algorithm>
#include <cmath>

namespace maplint {

SmallVec3 small_vector(Vec3 vector) {
    const auto narrowed = [](double value) {
        constexpr double largest = 1e30;
        return std::isnan(value) ? 0 : static_cast<float>(std::clamp(value, -largest, largest));
    };
    return {narrowed(vector.x), narrowed(vector.y), narrowed(vector.z)};
}

void SourceFace::set_plane(Vec3 first, Vec3 second, Vec3 third) {
    plane = plane_through(first, second, third).value_or(Plane{});
    point = small_vector(first);
}

void SourceFace::set_axes(Vec3 u_axis, double u_scale, Vec3 v_axis, double v_scale) {
    // The compiler takes a scale of 0 for 1.
    u = small_vector(u_scale == 0 ? u_axis : u_axis * (1 / u_scale));
    v = small_vector(v_scale == 0 ? v_axis : v_axis * (1 / v_scale));
}

void SourceFace::set_scales(double u_scale, double v_scale) {
    const Vec3 facing{std::abs(plane.normal.x), std::abs(plane.normal.y), std::abs(plane.normal.z)};
    if (facing.z >= std::max(facing.x, facing.y)) {
        set_axes({1, 0, 0}, u_scale, {0, -1, 0}, v_scale);
    } else {
        set_axes(facing.x >= facing.y ? Vec3{0, 1, 0} : Vec3{1, 0, 0}, u_scale, up(-1), v_scale);
    }
}

std::vector<Plane> SourceBrush::planes() const {
    std::vector<Plane> all;
    all.reserve(faces.size());
    for (const SourceFace& face : faces) {
        if (face.has_plane()) {
            all.push_back(face.plane);
        }
    }
    return all;
}

} // namespace maplint
