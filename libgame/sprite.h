#pragma once

#include "libmap/entity.h"

namespace maplint {

/// For a class that `shows_a_sprite`. A named env_sprite waits to be fired, unless it has Start On.
inline bool sprite_starts_on(const Entity& sprite) {
    return sprite.targetname.empty() || sprite.classname != "env_sprite" || sprite.has_flag(1);
}

} // namespace maplint
