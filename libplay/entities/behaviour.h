#pragma once

#include "libgame/game.h"
#include "libplay/run/state.h"

// A file here is all that we know of how one kind of entity behaves. Its constructor reads the keys and flags
// once, into named fields and into the Profile, which the hopeful search and the rules read. Its methods are
// the exact transitions, which a Run calls. A property test holds the two together. The base is Valve's code,
// and `is_extended` marks what Sven Co-op adds.
namespace maplint {

class Instance;
class Level;
class Run;

/// What a Behaviour is made from.
struct Setup {
    const Entity& entity;
    const Game& game;
    const ClassTraits& traits;
    PlayMode mode;

    bool is_extended() const { return game.has.extended_entities; }
    bool has_added_flag(std::uint32_t flag) const { return is_extended() && entity.has_flag(flag); }
    /// 0 in a game without such keys.
    double added_number(std::string_view key) const { return is_extended() ? entity.number(key) : 0; }
};

/// What one state of a run leaves an entity able to do.
struct Outlook {
    bool is_spent = false;    ///< Nothing makes it act again.
    bool is_stranded = false; ///< It may act, but never moves again.
    bool acts_alone = false;
    bool is_veiled = false;          ///< It stands at its Profile's `veil`, or is a catch that is on.
    std::optional<UseType> idle_use; ///< This does nothing to it now.
    double counted = 0;              ///< For a counter, how many firings it has had of its Profile's `goal`.
};

/// One entity's keys and code. It never changes, so all runs of a map share it.
class Behaviour {
public:
    explicit Behaviour(const Setup& setup);
    Behaviour(const Behaviour&) = delete;
    Behaviour& operator=(const Behaviour&) = delete;
    virtual ~Behaviour() = default;

    const Profile& profile() const { return profile_; }

    virtual void spawn(Instance self) const;
    /// Its name is fired. By default, what it then does is in doubt.
    virtual void use(Instance self, const Signal& signal) const;
    virtual void think(Instance self, const Task& task) const;
    /// The player is in it.
    virtual void touch(Instance self) const;
    /// The player does its Profile's `action` to it, or shoots it.
    virtual void operate(Instance self) const;
    /// Whether that would do anything now, if no master locks it.
    virtual bool is_ready(const Run& /*run*/, EntityId /*id*/) const { return true; }
    /// Where it would put the origin of a standing player who is at `origin`, if anywhere.
    virtual std::optional<Vec3> destination(const Run& /*run*/, EntityId /*id*/, Vec3 /*origin*/) const {
        return std::nullopt;
    }
    /// Whether it would catch a player whose feet are there.
    virtual bool catches(const Run& /*run*/, EntityId /*id*/, Vec3 /*feet*/) const { return false; }
    /// As the master of another.
    virtual bool locks(const Run& /*run*/, EntityId /*id*/) const { return false; }
    virtual Outlook outlook(const Level& level, const RunState& run, EntityId id) const;

protected:
    /// For a class that has neither key.
    void ignore_delay_and_killtarget();
    /// For one that players see. When it is not solid, its "skin" may make it a liquid or a ladder.
    void set_brush(const Entity& entity, Solidity solidity, bool is_passable = false);
    /// For a door or button, whose angles say only which way it goes.
    void set_slide(const Entity& entity, double lip);
    void set_rotation(const Entity& entity, std::uint32_t x_axis_flag = 64, std::uint32_t y_axis_flag = 128);

    Profile profile_; // NOLINT(readability-identifier-naming): a subclass fills it in
};

/// What a "triggerstate" sends. Without that key it is Off.
UseType use_of_state(std::int32_t state);
/// The way that angles point, where a yaw of -1 is up and -2 is down.
Vec3 direction_of(Vec3 angles);
/// The size that a mapper has given to a point entity. Without one it is a point at 0 0 0.
Bounds own_box_of(const Entity& entity);
/// A key that is 0 counts as absent.
double number_or(const Entity& entity, std::string_view key, double usual);

} // namespace maplint
