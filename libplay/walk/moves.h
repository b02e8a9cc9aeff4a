#pragma once

#include "libplay/walk/gait.h"
#include "libplay/walk/scene.h"

#include <bitset>

namespace maplint {

/// From the origin of a crouching player to that of one who stands there.
constexpr double standing_up = half_size(Hull::standing).z - half_size(Hull::crouching).z;

/// What holds a player. In the air nothing does, and they cannot stay.
enum class Support : std::uint8_t { ground, ladder, water, air };

struct Stance {
    Vec3 origin;
    Support support = Support::air;
    ColliderId carrier = no_collider;
    ColliderId floor = no_collider; ///< None for the world.
    bool is_at_the_surface = false; ///< Only from there can a swimmer get onto a bank.
};

struct Waypoint {
    Vec3 origin;
    Gait by = Gait::walk;
};

/// A trigger on a move's way, or a solid that must yield first.
struct Overlap {
    ColliderId collider = no_collider;
    bool was_inside = false;
    Vec3 origin; ///< Where it begins.
};

struct Move {
    Vec3 origin; ///< Where it has got to.
    Gait by = Gait::walk;
    SmallList<Waypoint, 5> turns; ///< Those before the last stretch.
    SmallList<Overlap, 6> overlaps;
    std::optional<Stance> end; ///< None where the player finds no footing.
    double seconds = 0;
    double harm = 0;
    double top = 0; ///< The height from which they would now fall.
    bool is_too_long = false;
};

/// What a player can do, by the settings and by what they have touched or taken.
struct Physique {
    double gravity = 0;
    double speed = 0;
    double most_fall_harm = 0;
    bool has_long_jump = false;

    friend bool operator==(const Physique&, const Physique&) = default;
};

/// Walking, climbing and swimming to what is next to a place are plain. Leaps take many more traces.
/// For a lift, the player stands on one or two others.
enum class MoveSet : std::uint8_t { plain, leaps, lifts };

/// One for each way along the lattice.
using Brinks = std::bitset<4>;

/// Traces the moves of a crouching player. They aim at the middles of the squares of a lattice, but a player
/// ends where the hulls put them. Where a wall stops them, a face just inside it is cut by the hulls, and
/// each open part is a way on, however narrow.
class Stepper {
public:
    static constexpr double spacing = 32;
    static constexpr double step_height = 18;

    Stepper(Scene& scene, const Physique& physique, Scene::Filter filter)
        : scene_(scene), physique_(physique), moves_(scene.level().table().moves), filter_(filter) {}

    /// Where nearly all plain moves stay that do not drop.
    static Bounds surroundings_of(Vec3 origin) { return Bounds{{-64, -64, -40}, {64, 64, 84}}.moved(origin); }

    /// Adds them. False when the player cannot stay there, and the moves are what then happens.
    bool find_plain_moves(const Stance& from, std::vector<Move>& found);
    /// The same for one who can stay. `brinks` is from the plain moves.
    void find_leaps(const Stance& from, Brinks brinks, std::vector<Move>& found);
    void find_lifts(const Stance& from, std::vector<Move>& found);
    /// Where the last plain moves met a drop, or something to jump over.
    Brinks brinks() const { return brinks_; }
    /// With their carrier, which has brought them from there. It ends elsewhere if something sweeps them off.
    Move ride(Vec3 from, const Stance& to);
    /// Takes a move on to a point near its end, if the way there is free.
    bool join(Move& move, Vec3 origin);
    /// Whether there is one all the way, with no step that is too high.
    bool has_floor(Vec3 from, Vec3 to);
    /// A point near it where a player fits.
    std::optional<Vec3> room_near(Vec3 origin);

private:
    Hit probe(Vec3 from, Vec3 to) { return scene_.trace(from, to, filter_); }
    Hit go(Move& move, Vec3 to);
    void pass(Move& move, Vec3 to);
    bool can_go(Move& move, Vec3 to) { return length(to - move.origin) < 0.01 || !go(move, to).trace.hit(); }
    Hit advance(Move& move, Vec3 target);
    void turn(Move& move, Gait next);

    Vec3 push_at(Vec3 origin);
    bool sweeps_away(Vec3 push) const;
    bool is_pinned(Vec3 origin);
    bool is_on_a_ladder(Vec3 origin);
    bool is_afloat(Vec3 origin);
    Vec3 last_afloat(Vec3 wet, Vec3 dry);
    bool is_held(Move& move);
    bool land(Move& move, const Hit& floor);
    bool settle(Move& move);
    void drop(Move& move);
    void fly(Move move, Vec3 velocity, bool may_stop_short);
    void add(const Move& move);

    Move start() const;
    Vec3 neighbour(Vec3 way) const;
    double jump_height() const;
    std::optional<Vec3> brink(Vec3 from, Vec3 over);
    void stride(Move move, Vec3 target, int slides_left);
    void finish_stride(Move move, Vec3 from);
    void squeeze_through(const Move& at_wall, Vec3 normal);
    void squeeze_past(const Move& move, double rise);
    void climb(double rise);
    void swim(double rise);
    void leap(Vec3 way, bool is_a_corner);
    void hop();
    void jump_up();

    Scene& scene_;
    Physique physique_;
    const PlayerMoves& moves_;
    Scene::Filter filter_;
    Stance from_;
    Brinks brinks_;
    bool has_dropped_ = false;
    double lift_ = 0;
    std::vector<Move>* found_ = nullptr;
};

} // namespace maplint
