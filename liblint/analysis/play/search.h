#pragma once

#include "liblint/analysis/play/flood.h"
#include "liblint/analysis/play/logic.h"
#include "liblint/analysis/play/marksman.h"
#include "liblint/analysis/play/neighbours.h"

#include <optional>
#include <vector>

namespace maplint {

class Air;

/// How much a player is allowed.
enum class PlayLevel : std::uint8_t { alone, with_help, flying };

/// What the cfg, and all that has been touched or picked up, let a player do.
struct Equipment {
    double gravity = 0;
    double speed = 0;
    double crate = 0; ///< The height of the tallest thing that they can push and stand on.
    bool climbs = true;
    bool has_long_jump = false;
    bool has_flight = false;

    Abilities abilities(const PlayerMoves& moves, PlayLevel level) const;
};

/// A place where players appear.
struct Entrance {
    Bounds box;
    EventId cause = no_event;
    bool is_sure = false; ///< It is a spawn point, or the end of a plain teleport.
};

/// A hopeful play of a map: players go wherever they may, and set off all that they get at. A copy goes on by
/// itself.
class Search {
public:
    /// Without a terrain, players get at everything. With a team, only its players take part.
    Search(const Parts& parts, const Terrain* terrain, const Team* team = nullptr);

    const Parts& parts() const { return *parts_; }
    const Logic& logic() const { return logic_; }
    const Progress& progress() const { return logic_.progress(); }
    const Journal& journal() const { return progress().journal; }
    bool has_terrain() const { return terrain_ != nullptr; }
    /// These two need a terrain.
    const Terrain& terrain() const { return *terrain_; }
    const Flood& flood() const { return flood_; }
    const Equipment& equipment() const { return equipment_; }
    const std::vector<Entrance>& entrances() const { return entrances_; }
    PlayLevel level() const { return level_; }
    /// Those that count.
    const std::vector<EntityId>& exits() const { return exits_; }
    /// The exit that was reached last, since an early one often leads back or is for a game that is lost.
    std::optional<EntityId> exit() const;

    void aim_at(std::vector<EntityId> exits) { exits_ = std::move(exits); }
    /// A new search, in which players deal only with these entities.
    Search again_with_only(std::vector<bool> allowed) const;

    /// Goes on until nothing changes. All of these throw TooLarge.
    void run(PlayLevel level);
    /// Also lets all happen that we cannot rule out, and lets players die to respawn, and goes on. To pass
    /// the air saves time.
    void run_with_every_doubt(Air* known_air = nullptr);
    /// Lets these act though they cannot, and goes on.
    void run_with(const std::vector<EntityId>& forced);

private:
    void enter_the_map();
    bool step();
    bool meet_the_reached();
    void apply_effects();
    void apply_effect(EntityId id, EventId cause);
    void take_equipment(std::string_view classname, EventId cause);
    void send_players_to(EntityId id, EventId cause);
    bool arrive();
    bool improve();
    bool respawn();
    bool set_off_neighbours();
    bool shoot_thoroughly();

    const Parts* parts_;
    const Terrain* terrain_;
    const Team* team_;
    std::vector<EntityId> exits_;
    Logic logic_;
    Flood flood_;
    PlayLevel level_ = PlayLevel::alone;
    Equipment equipment_;
    EventId equipped_ = Journal::map_start;
    std::vector<Entrance> entrances_;
    std::vector<bool> has_had_effect_;
    Marksman marksman_;
    Neighbours neighbours_;
    std::vector<EntityId> unused_spawns_; ///< They have come on, and wait for a player to respawn.
    bool are_players_taken_ = false;      ///< Something has acted that kills or respawns them.
    std::size_t shot_thoroughly_ = 0;     ///< The size of the journal after that.
    std::size_t arrived_ = 0;
    std::size_t met_ = 0;
    int thorough_turns_left_ = 6;
    bool has_started_the_unseen_ = false;
};

} // namespace maplint
