#include "libbsp/cell_tree.h"

#include "libmap/base/limits.h"

#include <cmath>
#include <map>

namespace maplint {
namespace {

constexpr double thinnest_cell = 0.01;

} // namespace

/// While it works, a leaf stands for a cover and not yet for a cell.
class CellTree::Builder {
public:
    Builder(const Hulls& hulls, Hull hull, CellTree& tree) : hulls_(hulls), hull_(hull), tree_(tree) {}

    void build(std::span<const Obstacle> obstacles, std::size_t covering) {
        tree_.head_ = copy(hulls_.head(0, hull_), tree_.bounds_, {{}, leaf_of(0), solid}, 0);
        nodes_of_the_world_ = tree_.nodes_.size();
        for (std::size_t at = 0; at < obstacles.size(); ++at) {
            const Obstacle& obstacle = obstacles[at];
            obstacle_ = &obstacle;
            is_covering_ = at < covering || obstacle.is_veil;
            reach_ = obstacle.bounds.grown(half_size(hull_));
            walls_ = obstacle.walls;
            for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
                if (obstacle.walls.empty()) {
                    walls_.push_back({axis, dot(axis, reach_.max)});
                    walls_.push_back({axis * -1, -dot(axis, reach_.min)});
                }
            }
            covers_with_it_.clear();
            if (!try_to_cut_in() && !obstacle.is_veil) {
                tree_.left_out_.push_back(obstacle.owner);
            }
        }
        tree_.cells_.reserve(tree_.nodes_.size() + 1);
        tree_.head_ = number_cells(tree_.head_, tree_.bounds_);
    }

private:
    /// Where a model's tree stands, and what its leaves become.
    struct Placing {
        Vec3 origin;
        std::int32_t open = 0;
        std::int32_t filled = 0;
    };

    static std::int32_t leaf_of(std::size_t number) { return -2 - static_cast<std::int32_t>(number); }

    bool try_to_cut_in() {
        constexpr std::size_t most_for_one = 2'000;
        constexpr std::size_t most_for_all = 24'000;
        // A convex shape may span the whole world.
        most_nodes_ = obstacle_->walls.empty()
                          ? std::min(tree_.nodes_.size() + most_for_one, nodes_of_the_world_ + most_for_all)
                          : (2 * nodes_of_the_world_) + (2 * most_for_all);
        tree_.head_ = cut_in(tree_.head_, tree_.bounds_, 0);
        return tree_.nodes_.size() < most_nodes_;
    }

    void spend(std::size_t depth) {
        constexpr std::size_t deepest = 1'024;
        if (++steps_ > 40 * limits::play_nodes.most || tree_.nodes_.size() > limits::play_nodes.most ||
            depth > deepest) {
            throw TooLarge(limits::play_nodes.excess());
        }
    }

    std::int32_t add_node(const Plane& cut, std::int32_t front, std::int32_t back) {
        if (front == back) {
            return front;
        }
        tree_.nodes_.push_back({cut, {front, back}});
        return static_cast<std::int32_t>(tree_.nodes_.size() - 1);
    }

    /// The part of a model's tree that cuts the region.
    std::int32_t copy(std::int32_t index, const Bounds& region, const Placing& placing, std::size_t depth) {
        for (; index >= 0; ++depth) {
            spend(depth);
            const Hulls::Node node = hulls_.node_at(hull_, index, depth);
            const Vec3 normal = node.plane.normal;
            if (!(std::abs(dot(normal, normal) - 1) < 0.2) || !std::isfinite(node.plane.distance)) {
                throw DamagedTree("a plane has no direction");
            }
            const Plane plane{normal, node.plane.distance + dot(normal, placing.origin)};
            if (const int side = side_of(plane, region, thinnest_cell); side != 0) {
                index = node.children[side > 0 ? 0 : 1];
                continue;
            }
            const auto copy_side = [&](std::size_t side) {
                const std::int32_t child = node.children[side];
                return child < 0
                           ? copy_leaf(child, placing)
                           : copy(child, part_in_front(facing(plane, side), region), placing, depth + 1);
            };
            const std::int32_t front = copy_side(0);
            return add_node(plane, front, copy_side(1));
        }
        return copy_leaf(index, placing);
    }

    std::int32_t copy_leaf(std::int32_t leaf, const Placing& placing) const {
        return hulls_.leaf_contents(hull_, leaf) == Contents::solid ? placing.filled : placing.open;
    }

    std::int32_t cut_in(std::int32_t index, const Bounds& region, std::size_t depth) {
        spend(depth);
        if (tree_.nodes_.size() >= most_nodes_) {
            return index;
        }
        if (index < 0) {
            return index == solid ? solid : cut_leaf(index, region, 0, depth);
        }
        const Node node = tree_.nodes_[static_cast<std::size_t>(index)];
        const int side = side_of(node.cut, reach_, thinnest_cell);
        for (const std::size_t child : {0U, 1U}) {
            if (side != (child == 0 ? -1 : 1) && node.children[child] != solid) {
                const std::int32_t made =
                    cut_in(node.children[child], part_in_front(facing(node.cut, child), region), depth + 1);
                tree_.nodes_[static_cast<std::size_t>(index)].children[child] = made;
            }
        }
        const auto [front, back] = tree_.nodes_[static_cast<std::size_t>(index)].children;
        return front == back ? front : index;
    }

    std::int32_t covered(std::int32_t leaf) {
        const auto [known, is_new] = covers_with_it_.try_emplace(leaf, leaf_of(tree_.covers_.size()));
        if (is_new) {
            tree_.covers_.push_back({obstacle_->owner, cell_of(leaf), obstacle_->is_veil});
        }
        return known->second;
    }

    /// The obstacle's box comes first, so that its own planes do not cut all of a large leaf.
    std::int32_t cut_leaf(std::int32_t leaf, const Bounds& region, std::size_t wall, std::size_t depth) {
        if (wall == walls_.size() && !obstacle_->walls.empty()) {
            return covered(leaf);
        }
        if (wall == walls_.size()) {
            return copy(hulls_.head(obstacle_->model, hull_), region,
                        {obstacle_->origin, leaf, is_covering_ ? covered(leaf) : solid}, depth);
        }
        const Plane cut = walls_[wall];
        const int side = side_of(cut, region, thinnest_cell);
        if (side != 0) {
            return side > 0 ? leaf : cut_leaf(leaf, region, wall + 1, depth);
        }
        return add_node(cut, leaf,
                        cut_leaf(leaf, part_in_front(facing(cut, 1), region), wall + 1, depth + 1));
    }

    std::int32_t number_cells(std::int32_t index, const Bounds& region) {
        if (index == solid) {
            return solid;
        }
        if (index < 0) {
            tree_.cells_.push_back({region, cell_of(index)});
            return leaf_of(tree_.cells_.size() - 1);
        }
        Node& node = tree_.nodes_[static_cast<std::size_t>(index)];
        for (const std::size_t side : {0U, 1U}) {
            if (node.children[side] != solid) {
                node.children[side] =
                    number_cells(node.children[side], part_in_front(facing(node.cut, side), region));
            }
        }
        return index;
    }

    const Hulls& hulls_;
    Hull hull_;
    CellTree& tree_;
    const Obstacle* obstacle_ = nullptr;
    bool is_covering_ = true;
    Bounds reach_;
    std::vector<Plane> walls_;
    std::map<std::int32_t, std::int32_t> covers_with_it_;
    std::size_t nodes_of_the_world_ = 0;
    std::size_t most_nodes_ = 0;
    std::size_t steps_ = 0;
};

Bounds checked_world(const Bounds& world) {
    constexpr double past_any_map = 1e6;
    if (!(length(world.min) < past_any_map && length(world.max) < past_any_map)) {
        throw DamagedTree("the world is larger than any map");
    }
    return world;
}

CellTree::CellTree(const Hulls& hulls, Hull hull, const Bounds& world, std::span<const Obstacle> obstacles,
                   std::size_t covering)
    : bounds_(checked_world(world).grown({64, 64, 64})) {
    Builder(hulls, hull, *this).build(obstacles, covering);
}

void CellTree::find_cells(std::int32_t index, const Bounds& box, std::vector<std::uint32_t>& found) const {
    while (index >= 0) {
        const Node& node = nodes_[static_cast<std::size_t>(index)];
        const int side = side_of(node.cut, box, 0);
        if (side == 0) {
            find_cells(node.children[0], box, found);
        }
        index = node.children[side > 0 ? 0 : 1];
    }
    if (index != solid && cells_[cell_of(index)].bounds.overlaps(box)) {
        found.push_back(cell_of(index));
    }
}

} // namespace maplint
