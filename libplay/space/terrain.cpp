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

/// The box of a trigger that lies at an angle would reach through walls and doors.
std::vector<Bounds> parts_that_touch(const Hulls& hulls, const Entity& trigger, const Bounds& box) {
    constexpr double least_side = 48;
    constexpr double most_in_a_row = 12;
    const std::size_t model = trigger.brush_model.value_or(0);
    const Bounds& own = trigger.bounds;
    const auto is_inside = [&](double x, double y) {
        return hulls.contents(model, Hull::crouching, {x, y, own.centre().z}) == Contents::solid;
    };
    if (model == 0 || own.empty() || !is_finite(box.size()) || hulls.head(model, Hull::crouching) < 0 ||
        (is_inside(own.min.x, own.min.y) && is_inside(own.min.x, own.max.y) &&
         is_inside(own.max.x, own.min.y) && is_inside(own.max.x, own.max.y))) {
        return {box};
    }
    const auto count_along = [&](double side) {
        return static_cast<int>(std::clamp(side / least_side, 1.0, most_in_a_row));
    };
    const int columns = count_along(box.size().x);
    const int rows = count_along(box.size().y);
    const Vec3 size{box.size().x / columns, box.size().y / rows, box.size().z};
    const Vec3 origin = trigger.origin();
    std::vector<Bounds> parts;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Bounds part = Bounds{box.min, box.min + size}.moved({column * size.x, row * size.y, 0});
            const Bounds local = part.moved(origin * -1).grown({2, 2, 2});
            if (!hulls.is_open_throughout(model, Hull::crouching, local) ||
                !hulls.is_open_throughout(model, Hull::standing,
                                          local.moved(up(feet_under_origin - crouching_feet)))) {
                parts.push_back(part);
            }
        }
    }
    return parts.empty() ? std::vector{box} : parts;
}

} // namespace

Terrain::Terrain(const Level& level, const Hulls& hulls, const Bounds& world, PlainWalls walls,
                 CatchWalls catch_walls)
    : level_(level), hulls_(hulls), catch_walls_(catch_walls), catches_(find_catches(level)),
      obstacles_(find_obstacles(level)),
      tree_(hulls, Hull::crouching, world, with_veils(world), count_covering(level, obstacles_, walls)),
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
    add_catches();
    sort_pieces();
}

std::vector<Obstacle> Terrain::with_veils(const Bounds& world) const {
    std::vector<Obstacle> all = obstacles_;
    for (EntityId id = 0; id < level_.size(); ++id) {
        if (std::optional<Obstacle> veil = veil_of(level_, id)) {
            all.push_back(std::move(*veil));
        }
    }
    for (const Catch& one : catches_.known) {
        if (std::optional<Obstacle> wall = wall_of(level_, one, world, catch_walls_)) {
            all.push_back(std::move(*wall));
        }
    }
    return all;
}

void Terrain::add_catches() {
    for (const Catch& one : catches_.known) {
        add_spots(reach_of(one, tree_.bounds()), Spot::Kind::contact, one.id);
    }
    for (const EntityId id : catches_.roaming) {
        add_spots(tree_.bounds(), Spot::Kind::contact, id);
    }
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
        const EntityId holder = ground.cover != 0 ? tree_.covers()[ground.cover].owner : no_entity;
        const bool may_go =
            holder != no_entity && (level_[holder].opens() || level_.changes_of(holder).killed);
        pieces_.push_back({static_cast<std::uint32_t>(areas_.size()), ground.cell});
        areas_.push_back({ground.bounds,
                          ground.cell,
                          ground.normal_z >= least_footing - 0.001 ? Spot::Kind::floor : Spot::Kind::slope,
                          may_go ? holder : no_entity,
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
    const bool can_be_met =
        profile.action != Action::none || profile.can_be_shot || profile.effect != PlayEffect::none;
    if (!can_be_met && (!entity.brush_model || profile.solidity == Solidity::none)) {
        return;
    }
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
    if (!matters || profile.is_catch ||
        (profile.action == Action::none && !profile.can_be_shot && profile.effect != PlayEffect::harms &&
         profile.effect != PlayEffect::respawns)) {
        return;
    }
    // A point entity may drop to the floor, or walk a little.
    const double radius = entity.brush_model || profile.effect != PlayEffect::objective ? 0 : profile.amount;
    const double reach = profile.action == Action::touch || profile.action == Action::none
                             ? radius
                             : level_.table().moves.use_reach - crouching_feet;
    Bounds box = touching(shape.box).grown({reach, reach, reach});
    box.min.z -= entity.brush_model || !profile.box.empty() ? 0 : level_.table().moves.use_reach;
    for (const Bounds& part : profile.touch != Touch::nothing && profile.action == Action::touch
                                  ? parts_that_touch(hulls_, entity, box)
                                  : std::vector{box}) {
        add_spots(part, Spot::Kind::contact, id);
    }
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
