#include "libbsp/portals.h"

#include "libmap/base/limits.h"
#include "libmap/base/outline.h"

#include <cmath>

namespace maplint {
namespace {

/// Cuts the face that each node has in its own part of the space, and follows it down both sides.
class FaceCutter {
public:
    explicit FaceCutter(const CellTree& tree) : tree_(tree) {}

    CellFaces run() {
        visit(tree_.head(), tree_.bounds());
        return std::move(faces_);
    }

private:
    /// A convex polygon, as a run of `corners_`. Later ones lie after it, so nothing is allocated for one.
    struct Piece {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    /// Each cut adds at most one, and a tree is not so deep.
    static constexpr std::size_t most_corners = 4'096;
    static constexpr double on_cut = 0.005;
    /// A steeper face is a wall.
    static constexpr double least_slope = 0.2;

    void visit(std::int32_t index, const Bounds& region) {
        if (index < 0) {
            return;
        }
        const CellTree::Node& node = tree_.nodes()[static_cast<std::size_t>(index)];
        cut_face(node, region);
        for (const bool is_front : {true, false}) {
            if (node.cut.axis == nullptr) {
                slanted_.emplace_back(&node.cut.plane, is_front ? 1.0 : -1.0);
            }
            visit(node.children[is_front ? 0 : 1], node.cut.narrowed(region, is_front));
            if (node.cut.axis == nullptr) {
                slanted_.pop_back();
            }
        }
    }

    void cut_face(const CellTree::Node& node, const Bounds& region) {
        const Plane& plane = node.cut.plane;
        const std::size_t upper = plane.normal.z >= 0 ? 0 : 1;
        upward_ = upper == 0 ? plane.normal : plane.normal * -1;
        lower_child_ = node.children[1 - upper];
        if (node.children[upper] == CellTree::solid ||
            (lower_child_ == CellTree::solid && upward_.z < least_slope)) {
            return;
        }
        used_ = 0;
        Piece face = face_in(node.cut, region);
        for (auto above = slanted_.rbegin(); above != slanted_.rend() && face.count > 0; ++above) {
            face = part_of(face, *above->first, above->second);
        }
        if (face.count > 0) {
            follow(node.children[upper], face, CellTree::solid);
        }
    }

    /// The plane inside the box. It is first laid over the box along the axis that it faces most.
    Piece face_in(const TreePlane& cut, const Bounds& box) {
        const Vec3 normal = cut.plane.normal;
        auto along = std::abs(normal.x) >= std::abs(normal.y) ? &Vec3::x : &Vec3::y;
        along = std::abs(normal.*along) >= std::abs(normal.z) ? along : &Vec3::z;
        const auto u = along == &Vec3::x ? &Vec3::y : &Vec3::x;
        const auto v = along == &Vec3::z ? &Vec3::y : &Vec3::z;
        for (const auto& [at_u, at_v] : {std::pair(box.min.*u, box.min.*v),
                                         {box.max.*u, box.min.*v},
                                         {box.max.*u, box.max.*v},
                                         {box.min.*u, box.max.*v}}) {
            Vec3 corner;
            corner.*u = at_u;
            corner.*v = at_v;
            corner.*along = -cut.plane.height_of(corner) / normal.*along;
            corners_[make_room(1)] = corner;
        }
        if (cut.axis != nullptr) {
            return {0, 4};
        }
        Vec3 axis;
        axis.*along = 1;
        return part_of(part_of({0, 4}, {axis, box.min.*along}, 1), {axis, box.max.*along}, -1);
    }

    /// Whether some corner is in front, and whether one is behind. It keeps their heights for `split`.
    std::pair<bool, bool> sides_of(Piece piece, const Plane& plane) {
        if (++steps_ > limits::play_steps.most / 20 || piece.count > most_corners) {
            throw TooLarge(limits::play_steps.excess());
        }
        double least = 0;
        double most = 0;
        for (std::size_t at = 0; at < piece.count; ++at) {
            heights_[at] = plane.height_of(corners_[piece.first + at]);
            least = std::min(least, heights_[at]);
            most = std::max(most, heights_[at]);
        }
        return {most > on_cut, least < -on_cut};
    }

    /// The part in front of the plane, or with a `sign` of -1 behind it.
    Piece part_of(Piece piece, const Plane& plane, double sign) {
        const auto [in_front, behind] = sides_of(piece, plane);
        if (!(sign > 0 ? behind : in_front)) {
            return piece;
        }
        return in_front && behind ? split(piece)[sign > 0 ? 0 : 1] : Piece{};
    }

    /// The parts in front of and behind the plane that `sides_of` last held the piece against.
    std::array<Piece, 2> split(Piece piece) {
        // Each corner gives a part at most itself and one crossing.
        Piece front{make_room(2 * piece.count)};
        Piece back{make_room(2 * piece.count)};
        const auto add = [this](Piece& part, Vec3 corner) { corners_[part.first + part.count++] = corner; };
        for (std::size_t from = piece.count - 1, to = 0; to < piece.count; from = to++) {
            const Vec3 corner = corners_[piece.first + to];
            if ((heights_[from] > on_cut && heights_[to] < -on_cut) ||
                (heights_[from] < -on_cut && heights_[to] > on_cut)) {
                const Vec3 crossing = lerp(corners_[piece.first + from], corner,
                                           heights_[from] / (heights_[from] - heights_[to]));
                add(front, crossing);
                add(back, crossing);
            }
            if (heights_[to] >= -on_cut) {
                add(front, corner);
            }
            if (heights_[to] <= on_cut) {
                add(back, corner);
            }
        }
        return {front, back};
    }

    /// Returns where it starts.
    std::size_t make_room(std::size_t count) {
        used_ += count;
        if (used_ > corners_.size()) {
            corners_.resize(2 * used_);
        }
        return used_ - count;
    }

    /// Down the upper side while `upper_leaf` is solid, and then down the lower side.
    void follow(std::int32_t index, Piece piece, std::int32_t upper_leaf) {
        const std::size_t kept = used_;
        const bool is_upper = upper_leaf == CellTree::solid;
        while (index >= 0) {
            const CellTree::Node& node = tree_.nodes()[static_cast<std::size_t>(index)];
            const Plane& plane = node.cut.plane;
            auto [in_front, behind] = sides_of(piece, plane);
            if (in_front && behind) {
                const auto [front, back] = split(piece);
                follow(node.children[0], front, upper_leaf);
                piece = back;
                in_front = false;
            } else if (!in_front && !behind) {
                in_front = (dot(plane.normal, upward_) > 0) == is_upper;
            }
            index = node.children[in_front ? 0 : 1];
        }
        if (!is_upper) {
            add_face(CellTree::cell_of(upper_leaf), index, piece);
        } else if (index != CellTree::solid) {
            follow(lower_child_, piece, index);
        }
        used_ = kept;
    }

    void add_face(std::uint32_t upper, std::int32_t lower_leaf, Piece piece) {
        const bool is_solid = lower_leaf == CellTree::solid;
        const std::uint32_t cover = is_solid ? 0 : tree_.cells()[CellTree::cell_of(lower_leaf)].cover;
        const bool holds =
            upward_.z >= least_slope && (is_solid || (cover != 0 && cover != tree_.cells()[upper].cover));
        if (is_solid && !holds) {
            return;
        }
        Bounds bounds;
        for (std::size_t at = piece.first; at < piece.first + piece.count; ++at) {
            bounds.add(corners_[at]);
        }
        if (!is_solid) {
            faces_.portals.push_back({upper, CellTree::cell_of(lower_leaf), static_cast<float>(bounds.min.z),
                                      static_cast<float>(bounds.max.z)});
        }
        if (holds) {
            constexpr double nearly_all = 0.999;
            Outline outline = std::span(corners_).subspan(piece.first, piece.count);
            if (area_of(outline) >= nearly_all * bounds.size().x * bounds.size().y) {
                outline = {};
            }
            faces_.grounds.push_back({upper, bounds, upward_.z,
                                      static_cast<std::uint32_t>(faces_.corners.size()),
                                      static_cast<std::uint32_t>(outline.size())});
            faces_.corners.insert(faces_.corners.end(), outline.begin(), outline.end());
        }
        if (faces_.grounds.size() > limits::play_places.most ||
            faces_.portals.size() > 4 * limits::play_places.most) {
            throw TooLarge(limits::play_places.excess());
        }
    }

    const CellTree& tree_;
    CellFaces faces_;
    std::vector<std::pair<const Plane*, double>>
        slanted_; ///< The cuts above the node that its box does not show.
    std::vector<Vec3> corners_;
    std::size_t used_ = 0;
    std::array<double, most_corners> heights_{};
    Vec3 upward_;
    std::int32_t lower_child_ = CellTree::solid;
    std::size_t steps_ = 0;
};

} // namespace

CellFaces find_cell_faces(const CellTree& tree) {
    return FaceCutter(tree).run();
}

} // namespace maplint
