#pragma once

#include "libbsp/hulls.h"
#include "libbsp/tree_plane.h"

#include <array>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

namespace maplint {

/// Work past a stated limit. The map is not wrong, only too large for it.
class TooLarge : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws DamagedTree for one that is larger than any map.
Bounds checked_world(const Bounds& world);

/// A brush model, or a convex shape, that may stand in a player's way.
struct Obstacle {
    std::size_t model = 0;
    Vec3 origin;
    Bounds bounds;           ///< Of its brushes, in the world.
    std::uint32_t owner = 0; ///< The caller's own number for it.
    /// It always covers cells, and nobody stands on it.
    bool is_veil = false;
    /// With these it has no model, and fills what lies behind them all.
    std::vector<Plane> walls;
};

/// The obstacles that fill one place, as a list. Cover 0 is the empty list.
struct Cover {
    std::uint32_t owner = 0;
    std::uint32_t next = 0;
    bool is_veil = false;
};

/// One hull of the world, with those of obstacles cut into it.
class CellTree {
public:
    struct Node {
        Plane cut;
        std::array<std::int32_t, 2> children{}; ///< In front and behind: a node, `solid`, or a cell.
    };
    struct Cell {
        Bounds bounds; ///< It may be larger than the cell.
        std::uint32_t cover = 0;
    };
    static constexpr std::int32_t solid = -1;
    static constexpr std::uint32_t cell_of(std::int32_t leaf) {
        return static_cast<std::uint32_t>(-2 - leaf);
    }

    /// The first `covering` obstacles cover cells, and the others are as solid as the world. Throws
    /// DamagedTree and TooLarge.
    CellTree(const Hulls& hulls, Hull hull, const Bounds& world, std::span<const Obstacle> obstacles,
             std::size_t covering);

    std::int32_t head() const { return head_; }
    const Bounds& bounds() const { return bounds_; }
    const std::vector<Node>& nodes() const { return nodes_; }
    const std::vector<Cell>& cells() const { return cells_; }
    const std::vector<Cover>& covers() const { return covers_; }
    /// The owners of obstacles that are cut in only in part, or not at all, since they would take too many
    /// cuts.
    const std::vector<std::uint32_t>& left_out() const { return left_out_; }
    /// Adds the cells that may have a part of the box.
    void find_cells(const Bounds& box, std::vector<std::uint32_t>& found) const {
        find_cells(head_, box, found);
    }

private:
    class Builder;

    void find_cells(std::int32_t index, const Bounds& box, std::vector<std::uint32_t>& found) const;

    Bounds bounds_;
    std::int32_t head_ = solid;
    std::vector<Node> nodes_;
    std::vector<Cell> cells_;
    std::vector<std::uint32_t> left_out_;
    std::vector<Cover> covers_{Cover{}};
};

} // namespace maplint
