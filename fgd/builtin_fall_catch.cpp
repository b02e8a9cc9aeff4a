#include "fgd/builtin.h"

namespace maplint::fgd::fall_catch {

const BuiltinClass& definition() {
    static const BuiltinClass builtin{
        .definition =
            {.kind = ClassKind::point,
             .name = std::string(classname),
             .description = "Catches players who fall below a line",
             .helpers = {{"size", "-8 -8 -8, 8 8 8"}, {"color", "255 128 0"}},
             .properties =
                 {
                     {"targetname", "target_source", "Name", {}, "Give it a name to switch it on and off."},
                     {"initial_state",
                      "choices",
                      "Initial state",
                      "1",
                      "Whether it catches from the start of the map.",
                      {{"0", "Off"}, {"1", "On"}}},
                     {"target",
                      "target_destination",
                      "Target",
                      {},
                      "Fired for each caught player, who is the activator, before any respawn."},
                     {"watch",
                      "target_destination",
                      "Watch entity",
                      {},
                      "The line follows this entity, such as a train. Empty: it stays at the catch."},
                     {"offset", "string", "Offset (Z, negative)", "-8",
                      "Height of the line over the reference point. Feet below the line are caught."},
                     {"radius", "string", "Radius (0 = unlimited)", "0",
                      "Only players this close to the reference point, seen from above, are caught."},
                     {"cooldown", "string", "Cooldown (seconds)", "0.5",
                      "How long a caught player is left alone."},
                     {"scantime", "string", "Scan interval (seconds)", "0.1",
                      "How often players are tested. A value under 0.01 runs as 0.1."},
                     {"sound",
                      "sound",
                      "Sound",
                      {},
                      "Played to the caught player. Leave out sound/, and list a custom file in the .res."},
                     {"health", "integer", "Volume (1-10)", "10", "Loudness of the sound. 0 means 10."},
                     {"pitch", "integer", "Pitch (1-255)", "100",
                      "Pitch of the sound. 100 plays it as recorded."},
                     {"spawnflags",
                      "flags",
                      "",
                      {},
                      "",
                      {{std::to_string(respawns), "Respawn Player", false,
                        "Move the caught player to an active spawn point."},
                       {std::to_string(logs), "Debug Log", false,
                        "Print what the catch sees to the console."}}},
                 }},
        .numbers =
            {
                {.key = "initial_state", .is_integer = true},
                {.key = "offset"},
                {.key = "radius", .lowest = 0},
                {.key = "cooldown", .lowest = 0},
                {.key = "scantime", .lowest = 0.01F, .instead_of_lower = 0.1},
                {.key = "health", .lowest = 0, .instead_of_lower = 10, .highest = 10},
                {.key = "pitch", .is_integer = true, .lowest = 1, .instead_of_lower = 100, .highest = 255},
                {.key = "spawnflags", .is_integer = true},
            },
        .retired_keys =
            {
                {"fire_target", "use \"target\""},
                {"dest_target1", "use the Respawn Player flag, or fire a trigger_teleport with \"target\""},
                {"teleport_cooldown", "use \"cooldown\""},
            },
    };
    return builtin;
}

} // namespace maplint::fgd::fall_catch
