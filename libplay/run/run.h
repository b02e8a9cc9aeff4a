#pragma once

#include "libplay/run/happening.h"

#include <functional>
#include <set>

// The run is a discrete-event simulation of the server. Each entity's Behaviour changes a plain RunState, and
// puts off what takes time as a Task. Tasks are taken frame by frame in the order of the entities, as the
// engine does at 100 frames a second. A firing is a nested call, as in the game, so a chain that would
// overflow the game's stack shows as a Halt. What is not modelled is noted as a doubt on its entity, and goes
// no further. Only a run for a walk presumes it, where the map clearly means it: a monster that is shot dies,
// and a sequence plays to its end.
namespace maplint {

class Behaviour;
class Level;

class Run {
public:
    /// When a player can first be in the map.
    static constexpr double join_time = 2;

    /// What becomes of all that is not modelled.
    enum class Doubts : std::uint8_t { noted, presumed };

    /// Spawns the entities. Those that `is_left_open` accepts are put in doubt in place of being run.
    explicit Run(const Level& level, std::function<bool(EntityId)> is_left_open = {},
                 Doubts doubts = Doubts::noted);

    const Level& level() const { return *level_; }
    const RunState& state() const { return state_; }
    double now() const { return now_; }
    const std::vector<Happening>& happenings() const { return happenings_; }
    const std::vector<FiredName>& fired() const { return fired_; }
    const std::optional<Halt>& halt() const { return halt_; }

    // After a halt, these do nothing. Those with a player throw DamagedTree.
    void run_until(double time);
    /// A player appears at the first spawn point that is on, and stands still.
    void join();
    /// The player appears there, and joins if they have not. The caller then moves them, and says what they
    /// touch.
    void spawn_at(EntityId spawn_point);
    void move_player(Vec3 origin, Vec3 angles);
    /// See Behaviour::operate().
    void operate(EntityId id);
    /// As the player would.
    void fire(std::string_view name, UseType use = UseType::toggle);
    void use(EntityId id);
    /// What thinks in each frame then does so ten times a second, as on a slow server.
    void hurry() { skipped_frames_ = 9; }
    /// Asks about each task of the next frame. One that is refused puts its entity in doubt, and is not run.
    void sift_next_tasks(const std::function<bool(EntityId)>& may_think);
    /// Forgets the queue, what has happened and any halt but that of the limit.
    void cancel_all();
    /// So a long run stays small, and within its limits. Returns the steps that it has taken since the last
    /// time.
    std::size_t forget_happenings();

    bool presumes() const { return presumes_; }
    const Behaviour& behaviour_of(EntityId id) const;
    bool is_locked(EntityId id) const;
    /// Whether the player can operate it now.
    bool is_ready(EntityId id) const;
    /// Of those that have had the name from the start. Or `no_entity`.
    EntityId first_named(std::string_view name) const;
    /// When something next happens by itself.
    std::optional<double> next_task_time() const;
    Vec3 origin_of(EntityId id) const;
    Vec3 angles_of(EntityId id) const;
    /// Those at which a player can appear now.
    std::vector<EntityId> spawn_points() const;
    bool is_active_spawn_point(EntityId id) const;
    /// As text. None for one that the game keeps changing by itself, or does not show.
    std::optional<std::string> key_of(EntityId id, std::string_view key) const;

private:
    friend class Instance;
    struct Halted : std::exception {};

    /// How far its motion has taken its origin or its angles by now.
    Vec3 part_way(EntityId id, Vec3 start, Vec3 Motion::* end) const;
    Frame next_turn_of(EntityId id) const { return state_.frame + (id < next_slot_ ? 1 : 0); }
    void guarded(const std::function<void()>& work);
    void perform(const Task& task);
    void nest(EntityId id, const std::function<void()>& work);
    void spend(std::size_t steps);
    [[noreturn]] void stop(Halt::Kind kind, std::vector<EntityId> entities);
    bool leaves_open(EntityId id);
    void send(std::string_view name, const Signal& signal);
    void deliver(EntityId id, const Signal& signal);
    std::vector<EntityId> named(std::string_view name, const Signal& signal);
    void place_player(Vec3 origin, Vec3 angles);
    void appear_at(EntityId spawn_point);
    void respawn_player();
    void touch_triggers();
    bool player_touches(EntityId id) const;

    const Level* level_;
    std::function<bool(EntityId)> is_left_open_;
    bool presumes_;
    bool heeds_items_;
    Clock clock_;
    RunState state_;
    double now_ = Clock::load_time;
    Frame skipped_frames_ = 0;
    EntityId next_slot_ = 0; ///< The entities before it have had their turn in this frame.
    std::uint8_t depth_ = 0;
    std::vector<EntityId> stack_;
    std::size_t helpers_ = 0; ///< The entities that the game has made for tasks, and cannot use again yet.
    std::size_t spent_helpers_ = 0;
    std::size_t steps_ = 0;
    std::vector<Happening> happenings_;
    std::vector<FiredName> fired_;
    std::set<std::tuple<EntityId, Unmodelled, std::string_view>> doubts_;
    std::optional<Halt> halt_;
};

} // namespace maplint
