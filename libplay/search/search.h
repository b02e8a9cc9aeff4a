#pragma once

#include "libplay/search/flood.h"
#include "libplay/search/neighbours.h"
#include "libplay/search/propagation.h"
#include "libplay/search/shot_tracer.h"

#include <memory>
#include <optional>
#include <vector>

namespace maplint {

class Air;

/// How much a player is allowed.
enum class Allowance : std::uint8_t { alone, with_help, flying };

/// What the cfg, and all that has been touched or picked up, let a player do.
struct Equipment {
    double gravity = 0;
    double speed = 0;
    double crate = 0; ///< The height of the tallest thing that they can push and stand on.
    bool climbs = true;
    bool has_helpers = true; ///< Other players, to stand on.
    bool has_long_jump = false;
    bool has_flight = false;
    bool has_grenades = false;

    Abilities abilities(const PlayerMoves& moves, Allowance allowance) const;
};

/// A place where players appear.
struct Entrance {
    Bounds box;
    EventId cause = no_event;
    bool is_sure = false; ///< It is a spawn point, or the end of a plain teleport.
};

/// A hopeful play of a map, from one state of a run: an over-approximation of what players can reach. They go
/// wherever they may, and set off all that they get at. A Flood spreads through the Terrain and a Propagation
/// fires what it meets, in turn, up to a fixed point. A Journal keeps the causes. A copy goes on by itself.
class Search {
public:
    /// Without a terrain, players get at everything. With a team, only its players take part. The
    /// state outlives the search.
    Search(const Level& level, const RunState& state, const Terrain* terrain, const Team* team = nullptr)
        : Search(level, state, terrain, team, std::nullopt) {}
    /// In the course of a game, of players who appear at these spawn points, and at no other that is on.
    static Search of_newcomer(const RunState& state, const Terrain& terrain,
                              std::span<const EntityId> spawn_points);

    const Level& level() const { return *level_; }
    const Propagation& propagation() const { return propagation_; }
    const Progress& progress() const { return propagation_.progress(); }
    const Journal& journal() const { return progress().journal; }
    bool has_terrain() const { return terrain_ != nullptr; }
    /// These two need a terrain.
    const Terrain& terrain() const { return *terrain_; }
    const Flood& flood() const { return flood_; }
    const Equipment& equipment() const { return equipment_; }
    const std::vector<Entrance>& entrances() const { return entrances_; }
    Allowance allowance() const { return allowance_; }
    /// Those that count.
    const std::vector<EntityId>& exits() const { return exits_; }
    /// The exit that was reached last, since an early one often leads back or is for a game that is lost.
    std::optional<EntityId> exit() const;
    /// There are exits that count, and none is reached.
    bool is_stuck() const { return !exits_.empty() && !exit(); }

    void aim_at(std::vector<EntityId> exits) { exits_ = std::move(exits); }
    /// A new search, in which players deal only with these entities.
    Search again_with_only(std::vector<bool> allowed) const;

    /// Goes on until nothing changes. All of these throw TooLarge.
    void run(Allowance allowance);
    /// Stops as soon as an exit is reached, and tells whether one is.
    bool run_to_an_exit(Allowance allowance);
    /// The same, and it also stops where a player gets to the entity.
    bool run_to(EntityId goal, Allowance allowance);
    /// One more player starts there, with the origin of one who stands.
    void add_player(Vec3 origin);
    /// Lets players by every catch, and goes on.
    void run_past_catches();
    /// Also lets all happen that we cannot rule out, and lets players die to respawn, and goes on.
    void run_with_every_doubt();
    /// It is made on first use, and shared with copies. Needs a terrain.
    Air& air();
    /// Lets these act though they cannot, and goes on.
    void run_with(const std::vector<EntityId>& forced);

private:
    struct Trigger {
        EntityId id = 0;
        Bounds box;
    };

    using OnlySpawnPoints = std::optional<std::span<const EntityId>>;

    Search(const Level& level, const RunState& state, const Terrain* terrain, const Team* team,
           const OnlySpawnPoints& only);

    void enter_the_map(const OnlySpawnPoints& only);
    bool step();
    bool meet_the_reached();
    void apply_effects();
    void apply_effect(EntityId id, EventId cause);
    void take_equipment(std::string_view classname, EventId cause);
    void send_players_to(EntityId id, EventId cause);
    void move_players(EntityId id, EventId cause);
    void send_players_on(EntityId id, EntityId place, EventId cause);
    bool arrive();
    bool improve();
    bool respawn();
    bool set_off_neighbours();
    bool shoot_thoroughly();
    bool throw_grenades();
    /// As players have reached it by now.
    const Air& filled_air();

    const Level* level_;
    const RunState* state_;
    const Terrain* terrain_;
    const Team* team_;
    std::vector<EntityId> exits_;
    Propagation propagation_;
    Flood flood_;
    Allowance allowance_ = Allowance::alone;
    Equipment equipment_;
    EventId equipped_ = Journal::map_start;
    std::vector<Entrance> entrances_;
    std::vector<bool> has_had_effect_;
    std::vector<Trigger> triggers_;
    ShotTracer shot_tracer_;
    ShotTracer cover_tracer_; ///< Most covers are broken by hand, so this waits until players are stuck.
    Neighbours neighbours_;
    std::vector<EntityId> unused_spawns_; ///< They have come on, and wait for a player to respawn.
    bool are_players_taken_ = false;      ///< Something has acted that kills or respawns them.
    std::size_t shot_thoroughly_ = 0;     ///< The size of the journal after that.
    EntityId goal_ = no_entity;
    bool is_at_the_goal_ = false;
    std::size_t arrived_ = 0;
    std::size_t met_ = 0;
    int thorough_turns_left_ = 6;
    int throws_left_ = 16;
    std::shared_ptr<Air> air_;
    bool has_started_the_unseen_ = false;
};

} // namespace maplint
