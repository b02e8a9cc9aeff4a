#pragma once

#include "libmap/base/geometry.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace maplint {

/// Any number of times.
constexpr std::uint32_t endless = 1U << 20;

enum class UseType : std::uint8_t { off, on, toggle, set };

/// What a player does.
enum class Action : std::uint8_t {
    none,
    touch,
    use,
    shoot,
    smash,
    kill,
    pick_up,
    push,
    ride,
    respawn,
    approach
};

/// What an entity does to players when it acts, apart from firing others.
enum class PlayEffect : std::uint8_t {
    none,
    ends_map,
    objective,
    teleports,
    pushes,
    harms, ///< Or takes them away in some other manner.
    respawns,
    ladder,
    sets_gravity, ///< The server's, to `amount`.
    scales_gravity,
    sets_speed,
    crate,
    long_jump,
    grenades, ///< Or something else that goes round corners.
    flight,   ///< Heights and gaps are then not known.
};

/// What it does when its name is fired.
enum class Firing : std::uint8_t { acts, switches, nothing };

/// Whether something that is not followed, such as a monster's mind, sets it off.
enum class Unseen : std::uint8_t { never, hardly_ever, often };

/// What makes a monster fire its trigger target.
enum class Stimulus : std::uint8_t { none, injury, sight, sound };

/// Whom the entities that it fires get as their activator.
enum class Passing : std::uint8_t {
    player, ///< The chain starts here, with a player.
    kept,
    replaced,       ///< By the entity that fires.
    maybe_replaced, ///< By a delay, on which the sources disagree.
    nobody,
    unknown,
};

/// Where an entity's own keys overrule the game's table of what "target" means.
enum class TargetRole : std::uint8_t { as_listed, ignored, dropped, also_fired };

/// What it does to the entity that "target" names, apart from firing it.
enum class TargetChange : std::uint8_t { none, keys, position };

/// With `free`, where it will be cannot be worked out.
enum class Movement : std::uint8_t { none, slide, swing, train, track_train, free };

/// How a brush entity meets a player.
enum class Solidity : std::uint8_t {
    none,
    fixed,
    removable, ///< Solid until it is broken or switched off.
    door,
    mover,
    turning, ///< Solid, in a position that is not worked out.
    liquid,
    hurt,
    diverting, ///< A teleport, push, ladder or the like.
    unknown,
};

constexpr bool is_solid_kind(Solidity solidity) {
    return solidity >= Solidity::fixed && solidity <= Solidity::turning;
}

/// What a brush entity needs a touch for.
enum class Touch : std::uint8_t { nothing, to_work, unless_fired };

/// How a brush entity turns about its origin.
struct Rotation {
    Vec3 angles; ///< 1 in the angle that changes. All 0 for one that cannot turn.
    bool starts_alone = false;
    bool is_still = false; ///< Its distance or speed is 0.
    bool tilts = false;    ///< With the slope of its track.

    bool turns() const { return !(angles == Vec3{}); }
};

/// What keeps players from setting an entity off, where its class would let them.
struct Bar {
    enum class Kind : std::uint8_t { none, flag, material };

    Kind kind = Kind::none;
    std::uint32_t flag = 0;
    std::string_view flag_name; ///< As editors show it.
};

/// A place on a train's path.
struct PathStop {
    enum class Kind : std::uint8_t { none, corner, track, track_switch };

    Kind kind = Kind::none;
    bool holds = false; ///< A train goes no further until it, or this track, is fired.
    bool teleports = false;
    bool picks_at_random = false; ///< Among the next stops of one name.
    bool fires_once = false;
    bool branches_backwards = false;
    bool takes_the_controls = false;
    double wait = 0;
    double speed = 0;
    std::string_view message;
    std::string_view at_dead_end;
};

/// One entity as those see it who do not run it: the hopeful search and the rules. Its class fills this in
/// from the same keys and flags that it runs by. The defaults are those of a point that acts when it is
/// fired.
struct Profile {
    // What sets it off
    Action action = Action::none; ///< For a monster, what fires its trigger target.
    Firing firing = Firing::acts;
    std::optional<UseType> idle_use; ///< As it starts, this does nothing to it.
    Bar bar;
    double operating_seconds = 0; ///< How long a player must keep at it.
    bool is_operated_aboard = false;
    bool can_be_shot = false;
    bool takes_damage = false; ///< From blasts and monsters.
    bool starts = false;       ///< With the map.
    bool fires_at_start = false;
    bool starts_off = false;
    bool only_passes_on = false; ///< It does nothing until it is fired.
    Unseen unseen = Unseen::never;
    bool monsters_touch = false;
    bool pushables_touch = false;
    bool anything_touches = false;
    bool decides = false;    ///< By the keys of others, which a script may have changed.
    std::string_view master; ///< Empty too where its class ignores the key.
    std::string_view needed_global;
    std::string_view leader; ///< It does nothing without the train or monster of this name.
    bool is_absent = false;  ///< The game removes it as the map loads.
    bool is_unknown = false; ///< Its class is a script's, or one that we know nothing of.

    // How often it acts
    bool passes_each_firing = false; ///< Otherwise it may act any number of times once it has begun.
    bool forks = false;              ///< Each firing starts a run of its own.
    std::uint32_t most_times = endless;
    std::uint32_t goal = 0; ///< For a counter, how often it must be fired.
    std::string_view goal_key;
    bool is_master = false;
    bool is_gate = false;           ///< A multisource.
    bool goes_on_when_hurt = false; ///< A monster that players must fight again and again.

    // What it sends
    std::optional<UseType> sends = UseType::toggle; ///< None where it sends what it gets.
    bool kills_target = false;
    TargetRole target_role = TargetRole::as_listed;
    double delay = 0;
    std::string_view killtarget;
    Passing passing = Passing::unknown;
    bool keeps_activator_over_delay = false;
    bool needs_activator = false;
    bool fires_all_it_names = false;
    TargetChange target_change = TargetChange::none;
    std::string_view global; ///< The global state that it sets.
    bool switches_global_on = false;

    // Its body, as the map starts
    Vec3 origin;
    Vec3 angles;
    std::optional<Vec3> far_end; ///< Of one that slides.
    std::optional<Vec3> veil;    ///< Its origin where it may come to stand in the way, and stay.
    Bounds box;                  ///< What a point entity fills, from its origin.
    Solidity solidity = Solidity::none;
    bool is_drawn = false;
    bool gives_way = false; ///< Its `action` gets it out of a player's way.
    Movement movement = Movement::none;
    Rotation rotation;
    PathStop stop;
    Touch touch = Touch::nothing;
    bool acts_by_target = false; ///< It changes a fall only through what it fires.

    // What it does to players and to what is near
    PlayEffect effect = PlayEffect::none;
    double amount = 0; ///< Of that effect. For an objective, how near players must come.
    Vec3 push;
    bool keeps_offset = false; ///< A teleport moves players as far from its target as they were from it.
    bool picks_any_target = false;
    bool keeps_its_map = false; ///< The cfg's nextmap does not replace it.
    bool is_for_named_players = false;
    bool marks_a_place = false; ///< A script may send players to it.
    bool shows_a_place = false; ///< Players look from where it is.
    bool does_damage = false;
    bool is_catch = false;                 ///< Players touch it by being under its line.
    bool takes_only_its_activator = false; ///< Though a key would let it take all players.
    bool is_creature = false;              ///< A monster, or what makes them.
    bool is_ally = false;
    Stimulus stimulus = Stimulus::none;
    bool waits_for_a_sequence = false;
    bool brings_monsters = false; ///< Once it has acted, one may come to where it is.
    bool brings_its_leader = false;
    bool plays_animation = false;
    bool shows_unfired = false;

    /// It may stop being in the way when it acts.
    bool opens() const { return solidity != Solidity::fixed; }
};

} // namespace maplint
