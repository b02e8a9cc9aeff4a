#pragma once

#include "libplay/search/journal.h"
#include "libplay/space/terrain.h"

#include <deque>
#include <functional>
#include <optional>
#include <vector>

namespace maplint {

/// What a player can do to get further.
struct Abilities {
    double gravity = 0;
    double speed = 0;
    double rise = 0;  ///< Of a jump.
    double reach = 0; ///< How far over their feet they can get onto something.
    double water_reach = 0;
    bool flies = false;
    /// Each move must then be traced. Nobody goes on from a steep slope, a door, an exit or a teleport.
    bool needs_witness = false;

    friend bool operator==(const Abilities&, const Abilities&) = default;
};

/// A place that players have got to, and can jump or fall from.
struct Foothold {
    Bounds box;
    std::uint32_t cell = 0;
    Spot::Kind kind = Spot::Kind::slope;
    EventId event = no_event;
    double thrust = 0; ///< The speed that a push adds.
    double lift = 0;   ///< The height that it adds.
    CornerRun corners;
};

/// An obstacle that still fills the cell, or `no_entity`.
EntityId shut_cover_of(const CellTree& tree, std::uint32_t cell, const Progress& progress);

/// Finds where players may get to. Two things must hold for a spot, and each alone is hopeful: the air is
/// open from some foothold to the spot's cell, under the height of a jump from there; and some foothold is
/// near enough to jump from. Nearly every spot is next to such a foothold, so all footholds are searched only
/// when nothing else is left to do.
class Flood {
public:
    Flood() = default;
    Flood(const Terrain& terrain, const Abilities& abilities);

    const Abilities& abilities() const { return abilities_; }
    const std::vector<Foothold>& footholds() const { return footholds_; }
    /// The spots that have been got to, in order, each with why. An entity has at most one contact here.
    const std::vector<std::pair<std::uint32_t, EventId>>& reached() const { return reached_; }
    bool has_reached(std::uint32_t spot) const { return states_[spot] == State::reached; }
    /// The highest that a player may be in the cell.
    double height_in(std::uint32_t cell) const { return cells_[cell].height; }
    /// Whether a player may be in a cell that has a part of the box.
    bool has_entered(const Bounds& box) const;
    /// The entities that shut players out of a cell.
    std::vector<EntityId> shut_in_the_way(const Progress& progress) const;

    /// Players appear in the box. One who appears at a point inside an obstacle may leave it.
    void seed(const Bounds& box, EventId cause, Progress& progress);
    void seed_on(std::uint32_t spot, Progress& progress);
    /// A mover rests in the box, away from where it starts.
    void add_parked(EntityId id, const Bounds& box);
    /// Those that players have got onto since the last call, each with why.
    std::vector<std::pair<EntityId, EventId>> take_boarded() { return std::exchange(boarded_, {}); }
    /// They can do no less than before.
    void improve(const Abilities& abilities, EventId cause, Progress& progress);
    /// Goes as far as it can without a ride, or until `is_enough` holds for a spot, and tells which. Each
    /// spot is judged once. Throws TooLarge.
    bool spread(Progress& progress, const std::function<bool(std::uint32_t)>& is_enough = {});
    /// Takes each ride that they wait at, that runs, and that `is_taken` allows. False when there is none.
    bool board(Progress& progress, const std::function<bool(EntityId)>& is_taken = {});
    /// Forgets all, in less time than a new one takes.
    void clear();
    /// Whether a jump or fall goes so far, whatever lies between.
    bool is_in_range(const Spot& from, const Spot& to) const;

private:
    enum class State : std::uint8_t {
        unseen,
        too_far,
        waiting, ///< For its ride.
        reached,
        passed_over, ///< It would add nothing, or cannot be shown to hold a player.
    };

    struct CellState {
        double height = -Bounds::unbounded;
        double knocked = -Bounds::unbounded;       ///< The height that they would have, if it were open.
        double lowest_unseen = -Bounds::unbounded; ///< No spot that is yet to be seen lies under this.
        EventId event = no_event;
        bool is_rising = false;
        bool has_far_spots = false;
    };
    struct FarSpot {
        std::uint32_t spot = 0;
        std::size_t tried = 0; ///< The footholds before this one are too far from it.
    };

    double rise_from(const Foothold& from) const;
    double reach_from(const Foothold& from) const;
    double range_to(const Foothold& from, const Bounds& to) const;
    bool is_truly_in_range(const Foothold& from, const Spot& to) const;
    bool is_traced(const Foothold& from, const Spot& to, Vec3 start, Vec3 end) const;
    bool can_go(const Foothold& from, const Spot& to) const;
    void raise(std::uint32_t cell, double height, EventId cause, Progress& progress);
    void enter(std::uint32_t cell, double height, EventId cause);
    void see_spots_in(std::uint32_t cell, Progress& progress);
    void flow(Progress& progress);
    void look_around(std::size_t foothold, Progress& progress);
    bool try_a_far_spot(Progress& progress);
    bool try_the_parked(Progress& progress);
    const Foothold* find_foothold_for(const Spot& spot, std::size_t first, std::size_t end);
    bool try_spot(std::uint32_t index, std::size_t first_foothold, std::size_t end, Progress& progress);
    void arrive_at(std::uint32_t index, EventId cause, Progress& progress);
    void stand(const Foothold& foothold, Progress& progress);

    const Terrain* terrain_ = nullptr;
    Abilities abilities_;
    double most_gain_ = 0; ///< The most that anyone has risen from a foothold.
    std::vector<CellState> cells_;
    std::vector<State> states_;
    std::vector<bool> is_touched_; ///< For each entity. One of its contacts is as good as all.
    std::vector<std::uint32_t> touched_cells_;
    std::vector<std::uint32_t> shut_cells_;
    std::deque<std::uint32_t> rising_; ///< The cells whose height has yet to flow on.
    std::vector<Foothold> footholds_;
    /// For each run of footholds, one that reaches as far as any of them.
    std::vector<Foothold> runs_;
    std::size_t looked_around_ = 0; ///< From the footholds before this one.
    std::deque<FarSpot> far_spots_;
    std::vector<std::pair<std::uint32_t, EventId>> waiting_;
    std::vector<std::pair<std::uint32_t, EventId>> reached_;
    std::size_t judged_ = 0; ///< How many of those.
    /// The pieces of parked movers that nobody has got to, each with the footholds that are too far from it.
    std::vector<std::pair<Spot, std::size_t>> parked_;
    std::vector<std::pair<EntityId, EventId>> boarded_;
    std::size_t steps_ = 0;
};

} // namespace maplint
