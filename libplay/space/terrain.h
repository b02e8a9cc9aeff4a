#pragma once

#include "libbsp/cell_tree.h"
#include "libplay/space/catches.h"

#include <cstdint>
#include <span>
#include <vector>

namespace maplint {

/// The true shape of a floor or slope, as a run of its Terrain's corners. Empty where that is its box.
struct CornerRun {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// A place in one cell where a player may stay, be carried, or get at an entity. As all of the terrain, it is
/// given by the origin of a crouching player.
struct Spot {
    enum class Kind : std::uint8_t {
        floor,
        slope, ///< Too steep to jump from.
        climb, ///< A ladder, or a brush entity whose shape is not followed.
        water,
        poison, ///< Slime or lava.
        ride,   ///< Only once its entity has acted.
        contact,
    };

    Bounds box;
    std::uint32_t cell = 0;
    Kind kind = Kind::floor;
    EntityId entity = no_entity; ///< None for the world, and for a floor that always stays.
    CornerRun corners;
};

struct Opening {
    std::uint32_t to = 0;
    float bottom = 0;
    float top = 0;
};

/// What is made of the brush entities that nothing can ever move or remove, such as a func_wall with no name.
enum class PlainWalls : std::uint8_t {
    solid,     ///< A part of the world, which takes a fifth fewer cells.
    removable, ///< Obstacles like any other, so that a search can find out which one is in the way.
};

/// The space of a map as convex cells, with all the places in them that matter to a player.
class Terrain {
public:
    /// Throws DamagedTree and TooLarge.
    Terrain(const Level& level, const Hulls& hulls, const Bounds& world, PlainWalls walls,
            CatchWalls catch_walls = CatchWalls::likely);

    const Level& level() const { return level_; }
    const Hulls& hulls() const { return hulls_; }
    const CellTree& tree() const { return tree_; }
    CatchWalls catch_walls() const { return catch_walls_; }
    /// Without the veils.
    const std::vector<Obstacle>& obstacles() const { return obstacles_; }
    bool blocks(EntityId id) const { return blocks_[id]; }
    bool carries(EntityId id) const { return carries_[id]; }
    std::uint32_t spot_count() const { return static_cast<std::uint32_t>(pieces_.size()); }
    Spot spot(std::uint32_t index) const {
        const auto [area, cell] = pieces_[index];
        Spot spot = areas_[area];
        spot.cell = cell;
        if (area >= ground_count_) {
            spot.box = spot.box.within(tree_.cells()[cell].bounds);
        }
        return spot;
    }
    /// The entity that the spot is a contact of, if it is one.
    EntityId contact_at(std::uint32_t index) const {
        const std::uint32_t area = pieces_[index].area;
        return area >= ground_count_ && areas_[area].kind == Spot::Kind::contact ? areas_[area].entity
                                                                                 : no_entity;
    }
    /// As seen from above, for two spots or the like whose boxes are.
    bool are_within(double distance, const Bounds& one, CornerRun of_one, const Bounds& other,
                    CornerRun of_other) const;
    /// The point of a floor that is nearest, as seen from above.
    Vec3 nearest_on(const Spot& floor, Vec3 point) const;
    /// One on each, and very nearly the two that are closest.
    std::pair<Vec3, Vec3> nearest_points(const Spot& one, const Spot& other) const;
    /// Whether the world lets a player go straight up, across on the level, and straight down.
    bool is_open_between(Vec3 start, Vec3 end) const;
    Vec3 middle_of(const Spot& floor) const;
    /// The first of a cell's spots, and the one after its last.
    std::pair<std::uint32_t, std::uint32_t> spots_in(std::uint32_t cell) const {
        return {first_spots_[cell], first_spots_[cell + 1]};
    }
    std::span<const Opening> openings_of(std::uint32_t cell) const {
        return std::span(openings_).subspan(first_openings_[cell],
                                            first_openings_[cell + 1] - first_openings_[cell]);
    }

private:
    /// The part of an area that lies in one cell. One trigger may lie in every cell, so this is kept small.
    struct Piece {
        std::uint32_t area = 0;
        std::uint32_t cell = 0;
    };

    std::vector<Obstacle> with_veils(const Bounds& world) const;
    void add_faces();
    void add_catches();
    void add_entity(EntityId id);
    void add_spots(const Bounds& box, Spot::Kind kind, EntityId entity);
    void sort_pieces();

    const Level& level_;
    const Hulls& hulls_;
    CatchWalls catch_walls_;
    Catches catches_;
    std::vector<Obstacle> obstacles_;
    CellTree tree_;
    std::vector<bool> blocks_;
    std::vector<bool> carries_;
    /// Each ground, which lies in one cell, and then the whole box of each liquid, ladder, ride and contact.
    std::vector<Spot> areas_;
    std::size_t ground_count_ = 0;
    std::vector<Piece> pieces_;     ///< One for each spot, in the order of their cells.
    std::size_t contact_count_ = 0; ///< How many of those are contacts.
    std::vector<Vec3> corners_;
    std::vector<std::uint32_t> first_spots_;
    std::vector<Opening> openings_;
    std::vector<std::uint32_t> first_openings_;
    std::vector<std::uint32_t> found_cells_;
};

/// Along each axis, the middle of what they share, or of the gap between them.
constexpr Vec3 middle_between(const Bounds& one, const Bounds& other) {
    const Bounds shared = one.within(other);
    return (shared.min + shared.max) * 0.5;
}

constexpr double crouching_feet = half_size(Hull::crouching).z;

} // namespace maplint
