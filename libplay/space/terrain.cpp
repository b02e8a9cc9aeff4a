#include "libplay/space/terrain.h"

#include "libbsp/portals.h"
#include "libmap/base/limits.h"
#include "libmap/base/outline.h"
#include "libplay/space/arrival.h"
#include "libplay/space/shapes.h"

#include <algorithm>
#include <numeric>

namespace maplint {
namespace {

bool is_plain_wall(const Level& level, EntityId id) {
    return !level[id].opens() && level.entities()[id].targetname.empty() && level.changes_of(id).left_alone();
}

/// Plain walls come last.
std::vector<Obstacle> find_obstacles(const Level& level) {
    std::vector<Obstacle> obstacles;
    for (EntityId id = 0; id < level.size(); ++id) {
        if (const std::optional<Obstacle> obstacle = obstacle_of(level, id)) {
            obstacles.push_back(*obstacle);
        }
    }
    // If not all can be cut in, those that open matter most.
    std::ranges::stable_partition(obstacles,
                                  [&](const Obstacle& obstacle) { return level[obstacle.owner].opens(); });
    std::ranges::stable_partition(
        obstacles, [&](const Obstacle& obstacle) { return !is_plain_wall(level, obstacle.owner); });
    return obstacles;
}

std::size_t count_covering(const Level& level, std::span<const Obstacle> obstacles, PlainWalls walls) {
    return static_cast<std::size_t>(std::ranges::count_if(obstacles, [&](const Obstacle& obstacle) {
        return walls == PlainWalls::removable || !is_plain_wall(level, obstacle.owner);
    }));
}

/// Where the origin of a player who touches the box may be. One who stands has the feet of one who crouches
/// 18 lower.
Bounds touching(const Bounds& box) {
    Bounds around = box.grown(half_size(Hull::crouching) + Vec3{2, 2, 2});
    around.min.z -= 2 * (feet_under_origin - crouching_feet);
    return around;
}

} // namespace

Terrain::Terrain(const Level& level, const Hulls& hulls, const Bounds& world, PlainWalls walls)
    : level_(level), hulls_(hulls), obstacles_(find_obstacles(level)),
      tree_(hulls, Hull::crouching, world, obstacles_, count_covering(level, obstacles_, walls)),
      blocks_(level.size()), carries_(level.size()) {
    for (const Obstacle& obstacle : obstacles_) {
        blocks_[obstacle.owner] = true;
    }
    add_faces();
    for (const auto& [box, contents] : hulls.liquid_leaves()) {
        add_spots(box.grown(up(crouching_feet)),
                  contents == Contents::water ? Spot::Kind::water : Spot::Kind::poison, no_entity);
    }
    for (EntityId id = 1; id < level.size(); ++id) {
        add_entity(id);
    }
    sort_pieces();
}

void Terrain::add_faces() {
    CellFaces faces = find_cell_faces(tree_);
    first_openings_.resize(tree_.cells().size() + 1);
    for (const Portal& portal : faces.portals) {
        ++first_openings_[portal.one];
        ++first_openings_[portal.other];
    }
    std::partial_sum(first_openings_.begin(), first_openings_.end(), first_openings_.begin());
    openings_.resize(2 * faces.portals.size());
    for (const auto& [one, other, bottom, top] : faces.portals) {
        openings_[--first_openings_[one]] = {other, bottom, top};
        openings_[--first_openings_[other]] = {one, bottom, top};
    }
    ground_count_ = faces.grounds.size();
    areas_.reserve(ground_count_ + level_.size());
    for (const Ground& ground : faces.grounds) {
        pieces_.push_back({static_cast<std::uint32_t>(areas_.size()), ground.cell});
        areas_.push_back({ground.bounds,
                          ground.cell,
                          ground.normal_z >= least_footing - 0.001 ? Spot::Kind::floor : Spot::Kind::slope,
                          no_entity,
                          {ground.first_corner, ground.corner_count}});
    }
    corners_ = std::move(faces.corners);
}

bool Terrain::are_within(double distance, const Bounds& one, CornerRun of_one, const Bounds& other,
                         CornerRun of_other) const {
    if (of_one.count + of_other.count == 0) {
        return true;
    }
    // Mostly any two points of them are.
    const Vec3 start = of_one.count > 0 ? corners_[of_one.first] : one.nearest_to(corners_[of_other.first]);
    const Vec3 end = of_other.count > 0 ? corners_[of_other.first] : other.nearest_to(start);
    if (horizontal_distance(start, end) <= distance) {
        return true;
    }
    const auto corners_of = [](const Bounds& box) {
        return std::array{box.min, Vec3{box.max.x, box.min.y, 0}, box.max, Vec3{box.min.x, box.max.y, 0}};
    };
    const std::array boxes{corners_of(one), corners_of(other)};
    const auto outline = [this](CornerRun corners, Outline box) {
        return corners.count > 0 ? Outline(corners_).subspan(corners.first, corners.count) : box;
    };
    return distance_between(outline(of_one, boxes[0]), outline(of_other, boxes[1])) <= distance;
}

Vec3 Terrain::nearest_on(const Spot& floor, Vec3 point) const {
    const Outline outline = Outline(corners_).subspan(floor.corners.first, floor.corners.count);
    return floor.box.nearest_to(outline.empty() ? point : nearest_in(outline, point));
}

std::pair<Vec3, Vec3> Terrain::nearest_points(const Spot& one, const Spot& other) const {
    const Vec3 middle = middle_between(one.box, other.box);
    std::pair points(nearest_on(one, middle), nearest_on(other, middle));
    for (int turn = 0; turn < 2 && one.corners.count + other.corners.count > 0; ++turn) {
        points.first = nearest_on(one, points.second);
        points.second = nearest_on(other, points.first);
    }
    return points;
}

bool Terrain::is_open_between(Vec3 start, Vec3 end) const {
    const auto is_open = [this](Vec3 one, Vec3 other) {
        return one == other || !hulls_.trace(0, Hull::crouching, one, other).hit();
    };
    const double top = std::max(start.z, end.z);
    const Vec3 over_start{start.x, start.y, top};
    const Vec3 over_end{end.x, end.y, top};
    return is_open(over_start, over_end) && is_open(start, over_start) && is_open(over_end, end);
}

Vec3 Terrain::middle_of(const Spot& floor) const {
    const Outline outline = Outline(corners_).subspan(floor.corners.first, floor.corners.count);
    return outline.empty() ? floor.box.centre()
                           : std::accumulate(outline.begin(), outline.end(), Vec3{}) *
                                 (1 / static_cast<double>(outline.size()));
}

void Terrain::add_entity(EntityId id) {
    const Entity& entity = level_.entities()[id];
    const Profile& profile = level_[id];
    const Shape shape = shape_of(level_, id);
    for (const Bounds& box : shape.swept) {
        add_spots(touching(box), Spot::Kind::ride, id);
    }
    carries_[id] = !shape.swept.empty();
    const bool is_cut_in = blocks_[id] && std::ranges::count(tree_.left_out(), id) == 0;
    if (shape.standing && !is_cut_in) {
        add_spots(shape.kind == Spot::Kind::climb ? touching(shape.box) : shape.box.grown(up(crouching_feet)),
                  shape.kind, id);
    }
    const bool matters = !level_.links().from(id).empty() || profile.effect != PlayEffect::none ||
                         blocks_[id] || carries_[id] || (profile.is_unknown && entity.brush_model) ||
                         (profile.is_creature && !level_.entities().traits(id).class_key.empty());
    if (!matters || (profile.action == Action::none && !profile.can_be_shot &&
                     profile.effect != PlayEffect::harms && profile.effect != PlayEffect::respawns)) {
        return;
    }
    // A point entity may drop to the floor, or walk a little.
    const double radius = entity.brush_model || profile.effect != PlayEffect::objective ? 0 : profile.amount;
    const double reach = profile.action == Action::touch || profile.action == Action::none
                             ? radius
                             : level_.table().moves.use_reach - crouching_feet;
    Bounds box = touching(shape.box).grown({reach, reach, reach});
    box.min.z -= entity.brush_model || !profile.box.empty() ? 0 : level_.table().moves.use_reach;
    add_spots(box, Spot::Kind::contact, id);
}

void Terrain::add_spots(const Bounds& box, Spot::Kind kind, EntityId entity) {
    if (box.empty() || !is_finite(box.size())) {
        return;
    }
    found_cells_.clear();
    tree_.find_cells(box, found_cells_);
    if (found_cells_.empty()) {
        return;
    }
    for (const std::uint32_t cell : found_cells_) {
        pieces_.push_back({static_cast<std::uint32_t>(areas_.size()), cell});
    }
    areas_.push_back({.box = box, .kind = kind, .entity = entity});
    contact_count_ += kind == Spot::Kind::contact ? found_cells_.size() : 0;
    if (contact_count_ > limits::play_contacts.most) {
        throw TooLarge(limits::play_contacts.excess());
    }
    if (pieces_.size() - contact_count_ > limits::play_places.most) {
        throw TooLarge(limits::play_places.excess());
    }
}

void Terrain::sort_pieces() {
    first_spots_.resize(tree_.cells().size() + 1);
    for (const Piece& piece : pieces_) {
        ++first_spots_[piece.cell];
    }
    std::partial_sum(first_spots_.begin(), first_spots_.end(), first_spots_.begin());
    std::vector<Piece> sorted(pieces_.size());
    for (auto piece = pieces_.rbegin(); piece != pieces_.rend(); ++piece) {
        sorted[--first_spots_[piece->cell]] = *piece;
    }
    pieces_ = std::move(sorted);
}

} // namespace maplint
