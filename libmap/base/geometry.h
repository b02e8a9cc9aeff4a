#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <optional>

namespace maplint {

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, double scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
    friend constexpr bool operator==(Vec3 a, Vec3 b) = default;
};

constexpr Vec3 up(double height) {
    return {0, 0, height};
}
constexpr double dot(Vec3 a, Vec3 b) {
    return (a.x * b.x) + (a.y * b.y) + (a.z * b.z);
}
constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {(a.y * b.z) - (a.z * b.y), (a.z * b.x) - (a.x * b.z), (a.x * b.y) - (a.y * b.x)};
}
constexpr Vec3 lerp(Vec3 from, Vec3 to, double fraction) {
    return from + (to - from) * fraction;
}
inline double length(Vec3 v) {
    return std::sqrt(dot(v, v));
}
inline double horizontal_distance(Vec3 a, Vec3 b) {
    return length({a.x - b.x, a.y - b.y, 0});
}
inline Vec3 whole_units(Vec3 v) {
    return {std::round(v.x), std::round(v.y), std::round(v.z)};
}

/// About the z axis, by degrees.
inline Vec3 turned(Vec3 point, double yaw) {
    if (yaw == 0) {
        return point;
    }
    const double sine = std::sin(yaw * std::numbers::pi / 180);
    const double cosine = std::cos(yaw * std::numbers::pi / 180);
    return {(point.x * cosine) - (point.y * sine), (point.x * sine) + (point.y * cosine), point.z};
}

inline bool is_finite(Vec3 v) {
    return std::isfinite(dot(v, v));
}

/// The points with dot(normal, point) == distance.
struct Plane {
    Vec3 normal;
    double distance = 0;

    constexpr double height_of(Vec3 point) const { return dot(normal, point) - distance; }
};

/// A box along the axes, empty until a point is added.
struct Bounds {
    static constexpr double unbounded = std::numeric_limits<double>::infinity();
    Vec3 min{unbounded, unbounded, unbounded};
    Vec3 max{-unbounded, -unbounded, -unbounded};

    constexpr void add(Vec3 p) {
        min = {std::min(min.x, p.x), std::min(min.y, p.y), std::min(min.z, p.z)};
        max = {std::max(max.x, p.x), std::max(max.y, p.y), std::max(max.z, p.z)};
    }
    constexpr void add(const Bounds& other) {
        if (!other.empty()) {
            add(other.min);
            add(other.max);
        }
    }
    constexpr bool empty() const { return !(min.x <= max.x); }
    constexpr Vec3 centre() const { return empty() ? Vec3{} : (min + max) * 0.5; }
    constexpr Vec3 size() const { return empty() ? Vec3{} : max - min; }
    constexpr Bounds moved(Vec3 by) const { return {min + by, max + by}; }
    constexpr Bounds grown(Vec3 by) const { return {min - by, max + by}; }
    /// The part that both have. They overlap.
    constexpr Bounds within(const Bounds& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y), std::max(min.z, other.min.z)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y), std::min(max.z, other.max.z)}};
    }
    constexpr Vec3 nearest_to(Vec3 p) const {
        return {std::max(min.x, std::min(p.x, max.x)), std::max(min.y, std::min(p.y, max.y)),
                std::max(min.z, std::min(p.z, max.z))};
    }
    /// How far apart the two are along each axis.
    constexpr Vec3 gap_to(const Bounds& other) const {
        return {std::max({0.0, other.min.x - max.x, min.x - other.max.x}),
                std::max({0.0, other.min.y - max.y, min.y - other.max.y}),
                std::max({0.0, other.min.z - max.z, min.z - other.max.z})};
    }
    /// The share of a line at which it first is inside.
    constexpr std::optional<double> entry_of(Vec3 from, Vec3 to) const {
        double enters = 0;
        double leaves = 1;
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            const double way = to.*axis - from.*axis;
            if (way == 0 && (from.*axis < min.*axis || from.*axis > max.*axis)) {
                return std::nullopt;
            }
            if (way != 0) {
                enters = std::max(enters, ((way > 0 ? min : max).*axis - from.*axis) / way);
                leaves = std::min(leaves, ((way > 0 ? max : min).*axis - from.*axis) / way);
            }
        }
        return enters <= leaves ? std::optional(enters) : std::nullopt;
    }
    constexpr bool overlaps(const Bounds& other) const {
        return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y && max.y >= other.min.y &&
               min.z <= other.max.z && max.z >= other.min.z;
    }
};

constexpr Bounds bounds_of(Vec3 a, Vec3 b) {
    Bounds bounds;
    bounds.add(a);
    bounds.add(b);
    return bounds;
}

} // namespace maplint
