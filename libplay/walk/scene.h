#pragma once

#include "libplay/run/run.h"
#include "libplay/walk/influence.h"

namespace maplint {

using ColliderId = std::uint32_t;
constexpr ColliderId no_collider = ~ColliderId{0};

/// An entity that a player's box can meet, as it is at one moment.
struct Collider {
    enum class Role : std::uint8_t { solid, liquid, ladder, push, trigger };

    EntityId entity = no_entity;
    Role role = Role::solid;
    std::size_t model = 0; ///< 0 for one that fills its box.
    Bounds own_box;
    bool carries = false;     ///< It can move, with whoever stands on it.
    bool yields = false;      ///< A player gets it out of the way by opening, breaking or pushing it.
    bool is_restless = false; ///< It goes round and round.

    bool is_present = false;
    bool is_ready = false; ///< See Run::is_ready(). A door yields only where it starts.
    Vec3 origin;
    Vec3 angles;
    std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Bounds reach;                  ///< In the world, for the origin of a player.
    std::uint64_t fingerprint = 0; ///< Of which it is, and where.

    Vec3 to_local(Vec3 point) const {
        const Vec3 way = point - origin;
        return {dot(way, axes[0]), dot(way, axes[1]), dot(way, axes[2])};
    }
    Vec3 turn(Vec3 way) const { return (axes[0] * way.x) + (axes[1] * way.y) + (axes[2] * way.z); }
    Vec3 to_world(Vec3 point) const { return origin + turn(point); }
};

struct Hit {
    Trace trace;
    ColliderId collider = no_collider; ///< None for the world.
};

/// Some of the squares into which a scene is divided, as seen from above.
struct Tiles {
    std::int16_t west = INT16_MAX, east = -1, south = INT16_MAX, north = -1;
};

/// The world, with its brush entities where they are at one moment of a run. A point is the origin of a
/// crouching player, unless a hull is given. Queries throw DamagedTree, and TooLarge once the work is spent.
class Scene {
public:
    struct Change {
        ColliderId collider = no_collider;
        Bounds swept;
    };

    /// It also leaves out the triggers that do not matter.
    Scene(const Level& level, const Bounds& world, const Influence& influence,
          const std::function<bool(EntityId)>& is_left_out);

    const Level& level() const { return level_; }
    const Influence& influence() const { return influence_; }
    const Bounds& world() const { return world_; }
    const std::vector<Collider>& colliders() const { return colliders_; }
    ColliderId collider_of(EntityId id) const { return collider_of_[id]; }

    /// Takes over the state of the run. Returns what that has changed.
    const std::vector<Change>& show(const Run& run);
    /// Without them, the moves near what goes round need not be traced again and again. It holds from the
    /// next show() on. A player can wait until such a thing is out of the way.
    void show_the_restless(bool shows) { shows_the_restless_ = shows; }
    /// For a door that the run has opened again and again.
    void mark_as_restless(ColliderId id) { colliders_[id].is_restless = true; }
    bool is_moving() const { return is_moving_; }

    /// Which solids a trace passes through.
    struct Filter {
        bool passes_what_yields = false;
        ColliderId passes = no_collider;
        ColliderId keeps = no_collider; ///< Though it yields.
    };
    Hit trace(Vec3 from, Vec3 to, Filter filter, Hull hull = Hull::crouching);
    Trace trace(const Collider& collider, Vec3 from, Vec3 to, Hull hull = Hull::crouching);
    std::vector<Facet> open_parts_of(const Facet& face, Filter filter);
    /// Water, slime, lava or empty, at a point of no size.
    Contents liquid_at(Vec3 point);
    /// Those that are present, and whose reach overlaps the box. It lasts until the next call.
    const std::vector<ColliderId>& colliders_near(const Bounds& box);

    /// Queries of a crouching player inside the box are faster, until the scene changes or the focus ends.
    void focus_on(const Bounds& box);
    void end_focus() { focus_.box = {}; }
    /// Whether a player in the box can meet nothing else, not even the world.
    bool holds_only(const Bounds& box, ColliderId id);

    /// What has been asked since the last call, so that an answer can be kept.
    struct Asked {
        Bounds box;
        bool met_what_yields = false;
    };
    Asked take_asked() { return std::exchange(asked_, {}); }
    /// It differs when a collider over these tiles is elsewhere.
    std::uint64_t fingerprint_of(const Tiles& tiles) const {
        std::uint64_t sum = 0;
        for_each_tile(tiles, [&](std::size_t tile) { sum += tile_fingerprints_[tile]; });
        return sum;
    }
    /// The same for those that reach into the box. It is slower.
    std::uint64_t fingerprint_of(const Bounds& box);

    Tiles tiles_of(const Bounds& box) const {
        return {column_at(box.min.x), column_at(box.max.x), row_at(box.min.y), row_at(box.max.y)};
    }
    std::size_t tile_at(Vec3 point) const {
        return (static_cast<std::size_t>(row_at(point.y)) * columns_) +
               static_cast<std::size_t>(column_at(point.x));
    }
    std::size_t tile_count() const { return tiles_.size(); }
    template <class Visit>
    void for_each_tile(const Tiles& tiles, Visit visit) const {
        for (int row = tiles.south; row <= tiles.north; ++row) {
            for (int column = tiles.west; column <= tiles.east; ++column) {
                visit((static_cast<std::size_t>(row) * columns_) + static_cast<std::size_t>(column));
            }
        }
    }

    void allow_work(std::size_t steps) { most_steps_ = steps_ + steps; }
    std::size_t steps() const { return steps_; }
    void spend(std::size_t steps);

private:
    struct Tile {
        std::vector<ColliderId> colliders;
        Bounds liquids;                         ///< Of the world.
        std::unique_ptr<const LocalHull> walls; ///< These two are made on first use.
        std::unique_ptr<const LocalHull> contents;
    };

    struct Focus {
        Bounds box;
        std::vector<ColliderId> colliders;
    };

    std::int16_t index_at(double offset, std::size_t count) const {
        const double at = offset * tiles_per_unit_;
        return static_cast<std::int16_t>(at > 0 ? std::min(at, static_cast<double>(count - 1)) : 0);
    }
    std::int16_t column_at(double x) const { return index_at(x - world_.min.x, columns_); }
    std::int16_t row_at(double y) const { return index_at(y - world_.min.y, rows_); }
    const LocalHull& hull_over(std::size_t tile, Hull hull);
    Trace trace_world(Vec3 from, Vec3 to, Hull hull);
    void find_colliders(const Bounds& box);
    /// Only those that have a part in it. One may be far larger than its brushes.
    void find_colliders_exactly(const Bounds& box);
    void add_collider(EntityId id);
    void enter_tiles(ColliderId id);
    void leave_tiles(ColliderId id);
    bool blocks(ColliderId id, Filter filter) const;

    const Level& level_;
    const Influence& influence_;
    const Hulls& hulls_;
    Bounds world_;
    double tiles_per_unit_;
    std::size_t columns_;
    std::size_t rows_;
    std::vector<Tile> tiles_;
    std::vector<std::uint64_t> tile_fingerprints_;
    Focus focus_;
    std::vector<Collider> colliders_;
    std::vector<ColliderId> collider_of_;
    std::vector<Change> changes_;
    std::vector<ColliderId> near_;
    Asked asked_;
    bool is_moving_ = false;
    bool shows_the_restless_ = false;
    std::size_t steps_ = 0;
    std::size_t most_steps_ = 0;
};

} // namespace maplint
