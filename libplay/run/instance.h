#pragma once

#include "libplay/entities/behaviour.h"
#include "libplay/run/run.h"

namespace maplint {

/// An entity with keys that the run has changed.
struct AlteredEntity {
    Entity entity;
    std::unique_ptr<const Behaviour> behaviour;
};

/// One entity in one run: its state, and all that its Behaviour can do there.
class Instance {
public:
    Instance(Run& run, EntityId id) : run_(&run), id_(id) {}

    EntityId id() const { return id_; }
    EntityState* operator->() const { return &run_->state_.entities[id_]; }
    Instance other(EntityId id) const { return {*run_, id}; }
    const Run& run() const { return *run_; }
    const Level& level() const { return run_->level(); }
    const Behaviour& behaviour() const { return run_->behaviour_of(id_); }
    const Profile& profile() const { return behaviour().profile(); }
    double now() const { return run_->now_; }
    bool presumes() const { return run_->presumes_; }
    Vec3 origin() const { return run_->origin_of(id_); }
    Vec3 angles() const { return run_->angles_of(id_); }

    void report(Change change, std::string_view text = {}, double number = 0, double goal = 0) const;
    /// The same, and what it fires after this is told as a result of it.
    void note(Change change, std::string_view text = {}, double number = 0, double goal = 0) const;
    /// The same, and it counts as having acted.
    void act(Change change, std::string_view text = {}, double number = 0, double goal = 0) const;
    void doubt(Unmodelled why, std::string_view text = {}) const;
    /// For a class that fires nothing in Valve's code. In a game whose code is closed, it may.
    void doubt_passing_on() const;
    /// For a Task that goes on with the present chain.
    std::uint8_t depth() const { return run_->depth_; }
    /// Stops the server when there is no activator.
    void need_activator(const Signal& signal) const;
    /// Stops it when a loop over entities has made more turns than there are.
    void need_end_of_loop(std::size_t turns) const;

    /// The player may be among them.
    std::vector<EntityId> all_named(std::string_view name, const Signal& signal = {}) const {
        return run_->named(name, signal);
    }
    /// Or `no_entity`.
    EntityId first_named(std::string_view name, const Signal& signal = {}) const;
    /// Notes it when so.
    bool is_locked() const;
    /// Whether the use type changes one that is on, or off. Notes it when not.
    bool is_switched_by(UseType use, bool is_on) const;
    /// The same, and it changes `is_on`.
    bool switch_by(UseType use) const;
    std::optional<GlobalState> global(std::string_view name) const;
    void set_global(std::string_view name, GlobalState state) const { run_->state_.globals[name] = state; }

    void fire(std::string_view name, Signal signal) const;
    /// With no firing of a name.
    void use(EntityId other, Signal signal) const;
    /// Its "killtarget" and then its "target", after its "delay", where its class has those.
    void fire_target(Signal signal) const;
    void kill_and_fire(std::string_view target, const Signal& signal) const;
    void kill(std::string_view name, const Signal& signal) const;
    void remove() const;
    void set_key(std::string_view key, std::string_view value) const;

    /// Its Behaviour then thinks, unless it has been given another time.
    void think_at(double time, Task task = {}) const;
    /// The same by an entity that the game makes for it. There may be many.
    void think_by_helper_at(double time, Task task) const;
    /// By the movers' clock, on which a time of 0 or less never comes.
    void think_after(double seconds, std::uint32_t step) const;
    void think_next_frame(std::uint32_t step) const;
    void stop_thinking() const;

    void place(Vec3 origin, Vec3 angles) const;
    /// It thinks as it arrives, which is at once when it is there already.
    void move_to(Vec3 origin, Vec3 angles, double speed, std::uint32_t step) const;
    /// For so long, or until it thinks.
    void drift_to(Vec3 origin, Vec3 angles, double seconds) const;
    void stop_moving() const { place(origin(), angles()); }

    bool has_player() const { return run_->state_.player.has_value(); }
    bool holds_player() const { return run_->player_touches(id_); }
    void respawn_player() const { run_->respawn_player(); }
    void place_player(Vec3 origin, Vec3 angles) const { run_->place_player(origin, angles); }

private:
    void schedule(Frame frame, Task task) const;

    Run* run_;
    EntityId id_;
};

} // namespace maplint
