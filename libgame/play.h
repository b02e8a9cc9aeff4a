#pragma once

#include "libgame/folders.h"

#include <string_view>

namespace maplint {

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
    double most_speed = 2'000; ///< Along each axis.
};

/// The names of the settings that a play depends on.
struct PlaySettings {
    std::string_view gravity, speed, fall_damage, no_climbing, closed_exit;
    Names limits;   ///< With one of these, the map ends by itself.
    Names survival; ///< With one of these, dead players do not come back.
};

struct PlayTable {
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
