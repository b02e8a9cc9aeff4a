#include "libbsp/portals.h"

#include "libmap/base/limits.h"
#include "libmap/base/outline.h"

#include <cmath>
#include <optional>

namespace maplint {
namespace {

/// Most faces are one, and are cut only along their sides. That takes a fraction of the work for a polygon.
struct Parallelogram {
    Vec3 corner;
    Vec3 one_side;
    Vec3 other_side;

    std::array<Vec3, 4> corners() const {
        return {corner, corner + one_side, corner + one_side + other_side, corner + other_side};
    }
};

Vec3 nearest_axis(Vec3 normal) {
    const Vec3 size{std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)};
    if (size.z > std::max(size.x, size.y)) {
        return {0, 0, 1};
    }
    return size.x >= size.y ? Vec3{1, 0, 0} : Vec3{0, 1, 0};
}

/// The plane, laid over the box along an axis.
Parallelogram laid_over(const Plane& plane, const Bounds& box, Vec3 along) {
    const Vec3 to_plane = along * (-1 / dot(plane.normal, along));
    const auto side = [&](Vec3 axis) {
        const Vec3 way = axis * dot(axis, box.max - box.min);
        return way + to_plane * dot(plane.normal, way);
    };
    const Vec3 foot = box.min - along * dot(along, box.min);
    return {foot + to_plane * plane.height_of(foot), side({along.z, along.x, along.y}),
            side({along.y, along.z, along.x})};
}

/// Cuts the face that each node has in its own part of the space, and follows it down both sides.
class FaceCutter {
public:
    explicit FaceCutter(const CellTree& tree) : tree_(tree) {}

    CellFaces run() {
        // Real maps have a little less.
        faces_.portals.reserve(4 * tree_.cells().size());
        faces_.grounds.reserve(tree_.cells().size());
        if (tree_.head() >= 0) {
            visit(tree_.head(), tree_.bounds());
        }
        return std::move(faces_);
    }

private:
    /// A convex one, as a run of `corners_`. Later ones lie after it, so nothing is allocated for one.
    struct Polygon {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    /// Whether a face has a corner in front of a plane, and whether it has one behind.
    struct Sides {
        bool in_front = false;
        bool behind = false;
    };

    /// Each cut adds at most one, and a tree is not so deep.
    static constexpr std::size_t most_corners = 4'096;
    static constexpr double on_cut = 0.005;
    /// A steeper face is a wall.
    static constexpr double least_slope = 0.2;

    /// Returns the number of nodes, this one among them.
    std::size_t visit(std::int32_t index, const Bounds& region) {
        const CellTree::Node& node = tree_.nodes()[static_cast<std::size_t>(index)];
        const std::size_t kept = fences_.size();
        std::array<std::size_t, 2> sizes{};
        for (const std::size_t side : {0U, 1U}) {
            if (node.children[side] < 0) {
                continue;
            }
            const Plane inward = facing(node.cut, side);
            if (!is_axial(inward)) {
                fences_.push_back(inward);
            }
            sizes[side] = visit(node.children[side], part_in_front(inward, region));
            fences_.resize(kept);
        }
        // Each part that comes out of the first side must go down the second, unless it has met a solid.
        const bool front_is_first =
            sizes[0] != sizes[1] ? sizes[0] < sizes[1] : node.children[0] == CellTree::solid;
        cut_face(node, region, front_is_first ? 0 : 1);
        return 1 + sizes[0] + sizes[1];
    }

    void cut_face(const CellTree::Node& node, const Bounds& region, std::size_t first_side) {
        const Vec3 normal = node.cut.normal;
        towards_first_ = first_side == 0 ? normal : normal * -1;
        first_child_ = node.children[first_side];
        second_child_ = node.children[1 - first_side];
        if (is_of_no_use(first_child_)) {
            return;
        }
        const Vec3 along = nearest_axis(normal);
        const std::size_t kept = fences_.size();
        if (!is_axial(node.cut)) {
            fences_.push_back({along, dot(along, region.min)});
            fences_.push_back({along * -1, -dot(along, region.max)});
        }
        used_ = 0;
        trim(laid_over(node.cut, region, along), fences_.size());
        fences_.resize(kept);
    }

    /// A face against a solid counts only as a ground, and so with the solid under it.
    bool is_of_no_use(std::int32_t first_leaf) const {
        return first_leaf == CellTree::solid && -towards_first_.z < least_slope;
    }

    /// Cuts off what lies behind the first so many fences, and follows the rest.
    template <class Face>
    void trim(Face face, std::size_t fence_count) {
        for (; fence_count > 0; --fence_count) {
            const Plane& fence = fences_[fence_count - 1];
            const auto [in_front, behind] = sides_of(face, fence);
            if (!behind) {
                continue;
            }
            if (!in_front) {
                return;
            }
            if (!keeps_its_kind(face, fence)) {
                trim(polygon_of(face), fence_count);
                return;
            }
            face = split(face, fence)[0];
        }
        follow(first_child_, face, std::nullopt);
    }

    /// Down the first side, and from the leaf that it comes to there, down the second.
    template <class Face>
    void follow(std::int32_t index, Face face, std::optional<std::int32_t> first_leaf) {
        while (index >= 0) {
            const CellTree::Node& node = tree_.nodes()[static_cast<std::size_t>(index)];
            const Plane& plane = node.cut;
            auto [in_front, behind] = sides_of(face, plane);
            if (in_front && behind) {
                if (!keeps_its_kind(face, plane)) {
                    follow(index, polygon_of(face), first_leaf);
                    return;
                }
                const auto [front, back] = split(face, plane);
                const std::size_t kept = used_;
                follow(node.children[0], front, first_leaf);
                used_ = kept;
                face = back;
                in_front = false;
            } else if (!in_front && !behind) {
                in_front = (dot(plane.normal, towards_first_) > 0) != first_leaf.has_value();
            }
            index = node.children[in_front ? 0 : 1];
        }
        if (first_leaf) {
            add_face(*first_leaf, index, face);
        } else if (!is_of_no_use(index)) {
            follow(second_child_, face, index);
        }
    }

    void spend() {
        if (++steps_ > limits::play_steps.most / 20) {
            throw TooLarge(limits::play_steps.excess());
        }
    }

    Sides sides_of(const Parallelogram& face, const Plane& plane) {
        spend();
        const double one = dot(plane.normal, face.one_side) / 2;
        const double other = dot(plane.normal, face.other_side) / 2;
        const double middle = plane.height_of(face.corner) + one + other;
        const double spread = std::abs(one) + std::abs(other);
        return {middle + spread > on_cut, middle - spread < -on_cut};
    }

    /// It keeps the heights of the corners for `split`.
    Sides sides_of(Polygon face, const Plane& plane) {
        spend();
        double least = 0;
        double most = 0;
        double* height = heights_.data();
        for (const Vec3& corner : corners_of(face)) {
            *height = plane.height_of(corner);
            least = std::min(least, *height);
            most = std::max(most, *height++);
        }
        return {most > on_cut, least < -on_cut};
    }

    static bool keeps_its_kind(const Parallelogram& face, const Plane& cut) {
        return dot(cut.normal, face.one_side) == 0 || dot(cut.normal, face.other_side) == 0;
    }
    static bool keeps_its_kind(Polygon /*face*/, const Plane& /*cut*/) { return true; }

    Polygon polygon_of(const Parallelogram& face) {
        const Polygon polygon{make_room(4), 4};
        std::ranges::copy(face.corners(), &corners_[polygon.first]);
        return polygon;
    }
    static Polygon polygon_of(Polygon face) { return face; }

    static std::array<Vec3, 4> corners_of(const Parallelogram& face) { return face.corners(); }
    Outline corners_of(Polygon face) const { return std::span(corners_).subspan(face.first, face.count); }

    /// The parts in front of and behind a plane that runs along one of its sides.
    static std::array<Parallelogram, 2> split(Parallelogram face, const Plane& cut) {
        if (dot(cut.normal, face.one_side) == 0) {
            std::swap(face.one_side, face.other_side);
        }
        const double height = cut.height_of(face.corner);
        const Vec3 to_cut = face.one_side * (-height / dot(cut.normal, face.one_side));
        const Parallelogram near{face.corner, to_cut, face.other_side};
        const Parallelogram far{face.corner + to_cut, face.one_side - to_cut, face.other_side};
        return height > 0 ? std::array{near, far} : std::array{far, near};
    }

    /// The parts in front of and behind the plane that `sides_of` last held the face against.
    std::array<Polygon, 2> split(Polygon face, const Plane& /*cut*/) {
        // Each corner gives a part at most itself and one crossing.
        const std::size_t room = 2 * face.count;
        if (room > most_corners) {
            throw TooLarge(limits::play_steps.excess());
        }
        const std::size_t first = make_room(2 * room);
        const Outline whole = corners_of(face);
        const std::span<Vec3> front = std::span(corners_).subspan(first, room);
        const std::span<Vec3> back = std::span(corners_).subspan(first + room, room);
        std::size_t in_front = 0;
        std::size_t behind = 0;
        for (std::size_t from = face.count - 1, to = 0; to < face.count; from = to++) {
            const double before = heights_[from];
            const double height = heights_[to];
            if (std::min(before, height) < -on_cut && std::max(before, height) > on_cut) {
                front[in_front++] = back[behind++] = lerp(whole[from], whole[to], before / (before - height));
            }
            // Which part a corner goes to is hard to foresee, so both get it, and a part that does not count
            // it drops it.
            front[in_front] = back[behind] = whole[to];
            in_front += height >= -on_cut ? 1 : 0;
            behind += height <= on_cut ? 1 : 0;
        }
        return {Polygon{first, in_front}, Polygon{first + room, behind}};
    }

    /// Returns where it starts.
    std::size_t make_room(std::size_t count) {
        used_ += count;
        if (used_ > corners_.size()) {
            corners_.resize(2 * used_);
        }
        return used_ - count;
    }

    template <class Face>
    void add_face(std::int32_t first_leaf, std::int32_t second_leaf, const Face& face) {
        const bool first_is_upper = towards_first_.z >= 0;
        const std::int32_t upper_leaf = first_is_upper ? first_leaf : second_leaf;
        const std::int32_t lower_leaf = first_is_upper ? second_leaf : first_leaf;
        if (upper_leaf == CellTree::solid) {
            return;
        }
        const std::uint32_t upper = CellTree::cell_of(upper_leaf);
        const bool is_solid = lower_leaf == CellTree::solid;
        if (!is_solid) {
            add_portal(upper, CellTree::cell_of(lower_leaf), heights_of(face));
        }
        if (std::abs(towards_first_.z) < least_slope) {
            return;
        }
        if (const std::optional<std::uint32_t> holder =
                is_solid ? 0 : holder_between(upper, CellTree::cell_of(lower_leaf))) {
            add_ground(upper, corners_of(face), *holder);
        }
    }

    /// The cover of the obstacle that ends at the face between two cells, or 0 where several do.
    std::optional<std::uint32_t> holder_between(std::uint32_t upper, std::uint32_t lower) const {
        const std::vector<Cover>& covers = tree_.covers();
        const auto fills_the_upper = [&](const Cover& cover) {
            std::uint32_t other = tree_.cells()[upper].cover;
            while (other != 0 && (covers[other].owner != cover.owner || covers[other].is_veil)) {
                other = covers[other].next;
            }
            return other != 0;
        };
        std::optional<std::uint32_t> holder;
        for (std::uint32_t cover = tree_.cells()[lower].cover; cover != 0; cover = covers[cover].next) {
            if (!covers[cover].is_veil && !fills_the_upper(covers[cover])) {
                holder = holder ? 0 : cover;
            }
        }
        return holder;
    }

    /// The lowest and the highest.
    static std::pair<double, double> heights_of(const Parallelogram& face) {
        const double middle = face.corner.z + ((face.one_side.z + face.other_side.z) / 2);
        const double spread = (std::abs(face.one_side.z) + std::abs(face.other_side.z)) / 2;
        return {middle - spread, middle + spread};
    }
    std::pair<double, double> heights_of(Polygon face) const {
        std::pair heights(Bounds::unbounded, -Bounds::unbounded);
        for (const Vec3& corner : corners_of(face)) {
            heights = {std::min(heights.first, corner.z), std::max(heights.second, corner.z)};
        }
        return heights;
    }

    void add_portal(std::uint32_t one, std::uint32_t other, std::pair<double, double> heights) {
        faces_.portals.push_back(
            {one, other, static_cast<float>(heights.first), static_cast<float>(heights.second)});
        if (faces_.portals.size() > 4 * limits::play_places.most) {
            throw TooLarge(limits::play_places.excess());
        }
    }

    void add_ground(std::uint32_t cell, Outline outline, std::uint32_t cover) {
        constexpr double nearly_all = 0.999;
        Bounds bounds;
        for (const Vec3& corner : outline) {
            bounds.add(corner);
        }
        if (area_of(outline) >= nearly_all * bounds.size().x * bounds.size().y) {
            outline = {};
        }
        faces_.grounds.push_back({cell, bounds, std::abs(towards_first_.z),
                                  static_cast<std::uint32_t>(faces_.corners.size()),
                                  static_cast<std::uint32_t>(outline.size()), cover});
        faces_.corners.insert(faces_.corners.end(), outline.begin(), outline.end());
        if (faces_.grounds.size() > limits::play_places.most) {
            throw TooLarge(limits::play_places.excess());
        }
    }

    const CellTree& tree_;
    CellFaces faces_;
    /// The node's part of the space lies in front of these, which its box does not show.
    std::vector<Plane> fences_;
    std::vector<Vec3> corners_;
    std::size_t used_ = 0;
    std::array<double, most_corners> heights_{};
    Vec3 towards_first_; ///< The normal of the face, on the side that it goes down first.
    std::int32_t first_child_ = CellTree::solid;
    std::int32_t second_child_ = CellTree::solid;
    std::size_t steps_ = 0;
};

} // namespace

CellFaces find_cell_faces(const CellTree& tree) {
    return FaceCutter(tree).run();
}

} // namespace maplint
