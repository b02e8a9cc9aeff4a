#pragma once

#include "tests/support/builders.h"

namespace maplint::test {

/// A sealed and lit room of the texture "wall" from m.wad, with its floor at z 0. Its brushes are numbers 0
/// to 5.
inline EditorPlan source_room() {
    EditorPlan plan{.entities = {{keys_of("light"), {0, 0, 200}},
                                 {keys_of("info_player_deathmatch"), {-400, -400, 40}},
                                 {keys_of(an_end)}},
                    .world = {keys_of("worldspawn wad=m.wad")}};
    for (const Box& wall : room({{-512, -512, 0}, {512, 512, 256}})) {
        plan.world.brushes.emplace_back("wall", wall.bounds);
    }
    return plan;
}

/// Its middle is at 132 132 32.
inline EditorBrush crate_of(const std::string& texture = "wall") {
    return {texture, {{100, 100, 0}, {164, 164, 64}}};
}

} // namespace maplint::test
