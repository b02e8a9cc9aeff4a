#pragma once

#include "libgame/classes.h"
#include "libgame/folders.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace maplint {

/// What a player does.
enum class Action : std::uint8_t { none, touch, use, shoot, smash, kill, pick_up, push, ride, respawn };

/// What an entity does to players when it acts, apart from firing others.
enum class PlayEffect : std::uint8_t {
    none,
    ends_map,
    objective,
    teleports,
    pushes,
    harms, ///< Or takes them away in some other manner.
    ladder,
    sets_gravity,
    sets_setting,
    crate,
    long_jump,
    flight, ///< Heights and gaps are then not known.
};

/// When the entities of some classes act, as far as players may hope. By default, only when they are fired.
struct PlayClass {
    std::string_view classes; ///< A list of words. One that ends with * is a prefix.

    FlagTest starts; ///< With the map.
    bool starts_if_unnamed = false;
    std::string_view start_key; ///< It starts unless this is 0.
    FlagTest acts_unseen;       ///< A monster or something else that is not followed sets it off.
    FlagTest may_act_unseen;    ///< The same, but that is hardly ever what a map depends on.

    Action action = Action::none;
    FlagTest needs_firing; ///< The action does nothing.
    /// Doors: with a name, the action works only if this key is set.
    std::string_view name_override_key;
    FlagTest works_by_use;      ///< In place of the action, even with a name.
    std::string_view shoot_key; ///< Unless this is 0, a shot sets it off too.
    bool has_master = false;
    bool is_only_switched = false; ///< Firing does not set it off.
    std::string_view off_key;      ///< Unless this is 0, it must first be switched on.

    bool passes_each_firing = false; ///< Otherwise it may act any number of times once it has begun.
    FlagTest acts_once;
    std::string_view wait_key;      ///< With -1, it acts once.
    std::string_view goal_key;      ///< A counter acts when it reaches this.
    std::int32_t usual_goal = 0;    ///< When that key is 0.
    std::string_view initial_key;   ///< Where a counter starts.
    std::string_view supply_key;    ///< How many a maker makes. Under 1 is no end.
    std::string_view condition_key; ///< Unless this is 0, its monsters fire their trigger target.
    FlagTest waits_here;            ///< A train stops at it until it is fired again.
    bool fires_all_it_names = false;

    bool marks_a_place = false;   ///< A script may send players to it.
    bool brings_monsters = false; ///< Once it has acted, one may come to where it is.
    bool does_damage = false;     ///< To what is near it.
    std::string_view animation_key;
    std::string_view idle_key;  ///< With this it shows something before it is fired.
    bool shows_a_place = false; ///< Players look from where it is.

    PlayEffect effect = PlayEffect::none;
    double radius = 0;     ///< Players need only come so near to one that is a point.
    FlagTest keeps_offset; ///< A teleport moves players as far from its target as they were from it.
};

/// How players move. Heights are those of their feet.
struct PlayerMoves {
    double gravity = 0, speed = 0;
    double jump = 0, long_jump = 0; ///< At that gravity.
    double long_jump_speed = 0;
    double crouch_lift = 0, climb = 0, water_jump = 0;
    double air_gain = 0; ///< What good players make of their speed in a jump.
    double helper_height = 0;
    int most_helpers = 0;
    double use_reach = 0;
    double fatal_fall_speed = 0;
};

/// The names of the settings that a play depends on.
struct PlaySettings {
    std::string_view gravity, speed, fall_damage, no_climbing, closed_exit;
    Names limits;   ///< With one of these, the map ends by itself.
    Names survival; ///< With one of these, dead players do not come back.
};

struct PlayTable {
    ClassRows<PlayClass> classes; ///< Of a class without a row, we do not know when it acts.
    PlayerMoves moves;
    PlaySettings settings;
    Names ending_calls;        ///< A script that calls one of these may end the map.
    Names moving_calls;        ///< With one of these it may put its first argument anywhere.
    std::string_view landmark; ///< In a map with this class, the map before may fire any name.
    std::string_view survival_call;
    Names survival_classes; ///< They only bring dead players back.
    Names giving_calls;     ///< Each gives the class in its first argument. The last gives it in any.
    Names harmless_keys;    ///< To change one of these opens no way.
};

} // namespace maplint
