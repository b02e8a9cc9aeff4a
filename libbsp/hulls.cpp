#include "libbsp/hulls.h"

#include "libbsp/tree_plane.h"
#include "libmap/base/polygon.h"

#include <fmt/core.h>

namespace maplint {
namespace {

[[noreturn]] void refuse_node(std::int32_t index, std::size_t depth) {
    throw DamagedTree(depth >= limits::hull_depth.most
                          ? fmt::format("it has a cycle, or is over the limit of {} {}",
                                        limits::hull_depth.most, limits::hull_depth.what)
                          : fmt::format("node {} or its plane is out of range", index));
}

/// A box that comes so near to a plane counts as on both sides of it.
constexpr double box_margin = 0.1;

/// Visits the leaves along a segment in order, and stops at the first solid one.
template <class NodeAt, class IsSolid>
class Tracer {
public:
    Tracer(NodeAt node_at, IsSolid is_solid, Vec3 from, Vec3 to)
        : node_at_(node_at), is_solid_(is_solid), from_(from), to_(to) {}

    Trace run(std::int32_t head) {
        visit(head, 0, 1, {.starts_solid = true, .fraction = 0}, 0);
        return result_;
    }

private:
    /// `entry` is the result if the stretch from `start` to `end` begins in a solid.
    bool visit(std::int32_t index, double start, double end, Trace entry, std::size_t depth) {
        while (index >= 0) {
            // Shared nodes can make a shallow tree stand for a huge one.
            if (--steps_left_ < 0) {
                throw DamagedTree("one line through it crosses more nodes than a map can have");
            }
            const Hulls::Node& here = node_at_(index, depth++);
            const double at_from = here.plane.height_of(from_);
            const double at_to = here.plane.height_of(to_);
            if ((at_from < 0) == (at_to < 0)) {
                index = here.children[at_from < 0 ? 1 : 0];
                continue;
            }
            const double slope = at_to - at_from;
            const bool starts_behind = at_from + (slope * start) < 0;
            const bool ends_behind = at_from + (slope * end) < 0;
            if (starts_behind != ends_behind) {
                const double crossing = std::clamp(-at_from / slope, start, end);
                if (visit(here.children[starts_behind ? 1 : 0], start, crossing, entry, depth)) {
                    return true;
                }
                constexpr double clearance = 1.0 / 32;
                entry = {.fraction = std::max(0.0, crossing - (clearance / std::abs(slope))),
                         .normal = here.plane.normal * (starts_behind ? -1 : 1)};
                start = crossing;
            }
            index = here.children[ends_behind ? 1 : 0];
        }
        const bool solid = is_solid_(index);
        if (solid) {
            result_ = entry;
        }
        return solid;
    }

    NodeAt node_at_;
    IsSolid is_solid_;
    Vec3 from_;
    Vec3 to_;
    Trace result_;
    std::int32_t steps_left_ = 100'000;
};

} // namespace

Hulls::Hulls(const BspFile& bsp)
    : models_(bsp.models()), planes_(bsp.records(Lump::planes)), nodes_(bsp.records(Lump::nodes)),
      leaves_(bsp.records(Lump::leaves)), clipnodes_(bsp.records(Lump::clipnodes)) {}

std::int32_t Hulls::head(std::size_t model, Hull hull) const {
    if (model >= models_.size()) {
        throw DamagedTree(fmt::format("there is no model {}", model));
    }
    return models_[model].head_nodes[static_cast<std::size_t>(hull)];
}

inline Hulls::Node Hulls::node(Hull hull, std::int32_t index, std::size_t depth) const {
    const Records& tree = hull == Hull::point ? nodes_ : clipnodes_;
    if (depth >= limits::hull_depth.most || !tree.has(index) || !planes_.has(int_field(tree[index], 0))) {
        refuse_node(index, depth);
    }
    const std::string_view record = tree[index];
    const std::string_view plane = planes_[int_field(record, 0)];
    return {{vector_field(plane, 0), field<float>(plane, 12)},
            {field<std::int16_t>(record, 4), field<std::int16_t>(record, 6)}};
}

Hulls::Node Hulls::node_at(Hull hull, std::int32_t index, std::size_t depth) const {
    return node(hull, index, depth);
}

std::vector<std::pair<Bounds, Contents>> Hulls::liquid_leaves() const {
    std::vector<std::pair<Bounds, Contents>> found;
    for (std::int64_t index = 0; leaves_.has(index); ++index) {
        const std::string_view leaf = leaves_[index];
        const auto corner = [leaf](std::size_t at) {
            const auto part = [&](std::size_t axis) {
                return static_cast<double>(field<std::int16_t>(leaf, at + (2 * axis)));
            };
            return Vec3{part(0), part(1), part(2)};
        };
        // From water to the last current.
        if (const std::int64_t value = int_field(leaf, 0);
            value <= -3 && value >= -14 && value != -6 && !(corner(8) == corner(14))) {
            found.emplace_back(bounds_of(corner(8), corner(14)),
                               value >= -5 ? static_cast<Contents>(value) : Contents::water);
        }
    }
    return found;
}

Contents Hulls::leaf_contents(Hull hull, std::int32_t index) const {
    std::int64_t value = index;
    if (hull == Hull::point) {
        if (!leaves_.has(-1 - value)) {
            throw DamagedTree(fmt::format("leaf {} is out of range", -1 - value));
        }
        value = int_field(leaves_[-1 - value], 0);
    }
    constexpr std::int64_t lowest_contents = -16;
    if (value >= 0 || value < lowest_contents) {
        throw DamagedTree(fmt::format("a leaf has the contents {}", value));
    }
    return static_cast<Contents>(value);
}

Contents Hulls::contents(std::size_t model, Hull hull, Vec3 point) const {
    std::int32_t index = head(model, hull);
    for (std::size_t depth = 0; index >= 0; ++depth) {
        const Node here = node(hull, index, depth);
        index = here.children[here.plane.height_of(point) >= 0 ? 0 : 1];
    }
    return leaf_contents(hull, index);
}

Trace Hulls::trace(std::size_t model, Hull hull, Vec3 from, Vec3 to) const {
    return Tracer([&](std::int32_t index, std::size_t depth) { return node(hull, index, depth); },
                  [&](std::int32_t leaf) { return leaf_contents(hull, leaf) == Contents::solid; }, from, to)
        .run(head(model, hull));
}

bool Hulls::is_open_throughout(std::size_t model, Hull hull, const Bounds& box) const {
    std::int32_t steps_left = 200;
    return has_no_solid(hull, head(model, hull), box, steps_left);
}

bool Hulls::has_no_solid(Hull hull, std::int32_t index, const Bounds& box, std::int32_t& steps_left) const {
    for (; index >= 0 && steps_left > 0; --steps_left) {
        const Node here = node(hull, index, 0);
        const int side = side_of(here.plane, box, -box_margin);
        if (side == 0 && !has_no_solid(hull, here.children[0], box, --steps_left)) {
            return false;
        }
        index = here.children[side > 0 ? 0 : 1];
    }
    return index < 0 && leaf_contents(hull, index) != Contents::solid;
}

LocalHull::LocalHull(const Hulls& hulls, Hull hull, const Bounds& box) : box_(box) {
    head_ = copy(hulls, hull, hulls.head(0, hull), 0);
    if (steps_left_ <= 0) {
        box_ = {};
    }
}

std::int32_t LocalHull::copy(const Hulls& hulls, Hull hull, std::int32_t index, std::size_t depth) {
    while (index >= 0) {
        if (--steps_left_ <= 0) {
            return static_cast<std::int32_t>(Contents::solid);
        }
        const Hulls::Node here = hulls.node(hull, index, depth++);
        if (const int side = side_of(here.plane, box_, -box_margin); side != 0) {
            index = here.children[side > 0 ? 0 : 1];
            continue;
        }
        const std::array children{copy(hulls, hull, here.children[0], depth),
                                  copy(hulls, hull, here.children[1], depth)};
        if (children[0] == children[1]) {
            return children[0];
        }
        nodes_.push_back({here.plane, children});
        return static_cast<std::int32_t>(nodes_.size() - 1);
    }
    return static_cast<std::int32_t>(hulls.leaf_contents(hull, index));
}

Contents LocalHull::contents(Vec3 point) const {
    std::int32_t index = head_;
    while (index >= 0) {
        const Hulls::Node& here = nodes_[static_cast<std::size_t>(index)];
        index = here.children[here.plane.height_of(point) >= 0 ? 0 : 1];
    }
    return static_cast<Contents>(index);
}

Trace LocalHull::trace(Vec3 from, Vec3 to) const {
    return Tracer(
               [this](std::int32_t index, std::size_t /*depth*/) -> const Hulls::Node& {
                   return nodes_[static_cast<std::size_t>(index)];
               },
               [](std::int32_t leaf) { return leaf == static_cast<std::int32_t>(Contents::solid); }, from, to)
        .run(head_);
}

void Hulls::find_open_parts(std::size_t model, Hull hull, const Facet& face,
                            std::vector<Facet>& parts) const {
    std::int32_t steps_left = 2'000;
    cut_open_parts(hull, head(model, hull), face, 0, steps_left, parts);
}

void Hulls::cut_open_parts(Hull hull, std::int32_t index, Facet face, std::size_t depth,
                           std::int32_t& steps_left, std::vector<Facet>& parts) const {
    constexpr double on_cut = 0.01;
    for (; index >= 0 && steps_left > 0; --steps_left) {
        const Node here = node(hull, index, depth++);
        std::array<double, Facet::most> heights{};
        bool is_in_front = false;
        bool is_behind = false;
        for (std::size_t at = 0; at < face.size(); ++at) {
            heights[at] = here.plane.height_of(face[at]);
            is_in_front |= heights[at] > on_cut;
            is_behind |= heights[at] < -on_cut;
        }
        if (is_in_front && is_behind) {
            Facet front;
            Facet back;
            for (std::size_t from = face.size() - 1, to = 0; to < face.size(); from = to++) {
                if ((heights[from] < 0) != (heights[to] < 0)) {
                    const Vec3 crossing =
                        lerp(face[from], face[to], heights[from] / (heights[from] - heights[to]));
                    front.add(crossing);
                    back.add(crossing);
                }
                (heights[to] < 0 ? back : front).add(face[to]);
            }
            cut_open_parts(hull, here.children[0], front, depth, steps_left, parts);
            face = back;
        }
        index = here.children[is_behind ? 1 : 0];
    }
    if (index < 0 && leaf_contents(hull, index) != Contents::solid) {
        parts.push_back(face);
    }
}

bool Hulls::is_open_between(Vec3 from, Vec3 to) const {
    const auto is_solid = [this](std::int32_t leaf) {
        const Contents contents = leaf_contents(Hull::point, leaf);
        return contents == Contents::solid || contents == Contents::sky;
    };
    return !Tracer([this](std::int32_t index, std::size_t depth) { return node(Hull::point, index, depth); },
                   is_solid, from, to)
                .run(head(0, Hull::point))
                .hit();
}

/// Walks the leaves whose space may meet a box, and measures how much of the box each open one has.
class Hulls::OpenSearch {
public:
    OpenSearch(const Hulls& hulls, Hull hull, const Bounds& region)
        : hulls_(hulls), hull_(hull), region_(region),
          walls_{{{1, 0, 0}, region.max.x},   {{-1, 0, 0}, -region.min.x}, {{0, 1, 0}, region.max.y},
                 {{0, -1, 0}, -region.min.y}, {{0, 0, 1}, region.max.z},   {{0, 0, -1}, -region.min.z}} {}

    std::optional<Vec3> visit(std::int32_t index, std::size_t depth) {
        if (gave_up()) {
            return std::nullopt;
        }
        if (index < 0) {
            return hulls_.leaf_contents(hull_, index) == Contents::solid ? std::nullopt : point_in_leaf();
        }
        --steps_left_;
        const Node here = hulls_.node(hull_, index, depth);
        const Vec3 normal = here.plane.normal;
        const auto [height, spread] = height_and_spread(here.plane, region_);
        if (!(std::abs(height) < spread)) {
            return visit(here.children[height >= 0 ? 0 : 1], depth + 1);
        }
        walls_.push_back({normal * -1, -here.plane.distance});
        std::optional<Vec3> found = visit(here.children[0], depth + 1);
        if (!found) {
            walls_.back() = here.plane;
            found = visit(here.children[1], depth + 1);
        }
        walls_.pop_back();
        return found;
    }

    bool gave_up() const { return steps_left_ < 0; }

private:
    std::optional<Vec3> point_in_leaf() {
        steps_left_ -= static_cast<std::int64_t>(walls_.size() * walls_.size());
        const Bounds space = bounds_behind(walls_);
        const Vec3 size = space.size();
        constexpr double sliver = 0.01;
        return std::min({size.x, size.y, size.z}) > sliver ? std::optional(space.centre()) : std::nullopt;
    }

    const Hulls& hulls_;
    Hull hull_;
    Bounds region_;
    std::vector<Plane> walls_;
    std::int64_t steps_left_ = 4'000'000;
};

std::optional<Vec3> Hulls::open_point(std::size_t model, Hull hull, const Bounds& region,
                                      bool& gave_up) const {
    OpenSearch search(*this, hull, region);
    const std::optional<Vec3> found = search.visit(head(model, hull), 0);
    gave_up = !found && search.gave_up();
    return found;
}

} // namespace maplint
