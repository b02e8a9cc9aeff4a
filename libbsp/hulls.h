#pragma once

#include "libbsp/bsp_file.h"
#include "libmap/base/small_list.h"

#include <stdexcept>
#include <utility>

namespace maplint {

enum class Hull : std::uint8_t { point, standing, large, crouching };

/// Half the size of the box that a hull was widened by.
constexpr Vec3 half_size(Hull hull) {
    constexpr std::array<Vec3, 4> sizes{{{0, 0, 0}, {16, 16, 36}, {32, 32, 32}, {16, 16, 18}}};
    return sizes[static_cast<std::size_t>(hull)];
}

/// The values that matter here; a map may hold others, such as currents.
enum class Contents : std::int8_t { empty = -1, solid = -2, water = -3, slime = -4, lava = -5, sky = -6 };

/// Water, slime, lava or empty. A current is water.
constexpr Contents liquid_of(Contents contents) {
    constexpr auto first_current = static_cast<Contents>(-9);
    constexpr auto last_current = static_cast<Contents>(-14);
    if (contents <= first_current && contents >= last_current) {
        return Contents::water;
    }
    return contents <= Contents::water && contents >= Contents::lava ? contents : Contents::empty;
}

struct Trace {
    bool starts_solid = false;
    double fraction = 1; ///< Of the way to the first solid; 1 when there is none.
    Vec3 normal;

    bool hit() const { return starts_solid || fraction < 1; }
};

/// A small convex polygon. One that is cut too often loses corners, and so gets smaller.
using Facet = SmallList<Vec3, 8>;

/// A tree with a cycle or an index out of range, or one so tangled that a query passed its budget.
class DamagedTree : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The collision trees of a map. Points are relative to the model's origin. Queries throw DamagedTree.
class Hulls {
public:
    struct Node {
        Plane plane;
        std::array<std::int32_t, 2> children; ///< In front and behind. A negative one is a leaf.
    };

    explicit Hulls(const BspFile& bsp);

    // For a walk of one's own. `depth` is the number of nodes above.
    std::int32_t head(std::size_t model, Hull hull) const;
    Node node_at(Hull hull, std::int32_t index, std::size_t depth) const;
    Contents leaf_contents(Hull hull, std::int32_t index) const;
    /// The box of each leaf of the world that holds a liquid.
    std::vector<std::pair<Bounds, Contents>> liquid_leaves() const;

    Contents contents(std::size_t model, Hull hull, Vec3 point) const;
    /// Stops 1/32 of a unit short of the first solid on the way, as the engine does.
    Trace trace(std::size_t model, Hull hull, Vec3 from, Vec3 to) const;
    /// False too where that would take long to find out.
    bool is_open_throughout(std::size_t model, Hull hull, const Bounds& box) const;
    /// Adds the parts of a face that are not solid.
    void find_open_parts(std::size_t model, Hull hull, const Facet& face, std::vector<Facet>& parts) const;
    /// Whether a line meets neither a wall of the world nor its sky.
    bool is_open_between(Vec3 from, Vec3 to) const;
    /// A point of `region` that is not solid, or none when it is solid throughout. The search may run out
    /// of steps, and then sets `gave_up`.
    std::optional<Vec3> open_point(std::size_t model, Hull hull, const Bounds& region, bool& gave_up) const;

private:
    friend class LocalHull;
    class OpenSearch;

    void cut_open_parts(Hull hull, std::int32_t index, Facet face, std::size_t depth,
                        std::int32_t& steps_left, std::vector<Facet>& parts) const;
    bool has_no_solid(Hull hull, std::int32_t index, const Bounds& box, std::int32_t& steps_left) const;
    Node node(Hull hull, std::int32_t index, std::size_t depth) const;

    const std::vector<BrushModel>& models_;
    const Records& planes_;
    const Records& nodes_;
    const Records& leaves_;
    const Records& clipnodes_;
};

/// The few nodes of one of the world's trees that cut a box. Inside it they give the same answers, sooner.
class LocalHull {
public:
    /// Throws DamagedTree.
    LocalHull(const Hulls& hulls, Hull hull, const Bounds& box);

    /// False too where the box holds too much of the tree.
    bool covers(Vec3 point) const { return box_.overlaps({point, point}); }
    std::size_t size() const { return nodes_.size(); }
    Contents contents(Vec3 point) const;
    Trace trace(Vec3 from, Vec3 to) const;

private:
    std::int32_t copy(const Hulls& hulls, Hull hull, std::int32_t index, std::size_t depth);

    Bounds box_;
    std::vector<Hulls::Node> nodes_; ///< A leaf is its Contents.
    std::int32_t head_ = 0;
    std::int32_t steps_left_ = 2'000;
};

} // namespace maplint
