#pragma once

#include "liblint/analysis/play/flood.h"
#include "liblint/analysis/play/logic.h"

#include <vector>

namespace maplint {

/// Finds what players can shoot from where they have got to, by tracing some of the lines there are.
class Marksman {
public:
    Marksman() = default;
    /// With `is_thorough` it tries many more lines.
    Marksman(const Terrain& terrain, bool is_thorough);

    /// Lets players meet each new one. False when there is none.
    bool shoot(const std::vector<Foothold>& footholds, Logic& logic);

private:
    struct Target {
        EntityId id = 0;
        std::size_t tried = 0; ///< The number of footholds.
    };

    bool can_see(Vec3 eyes, Vec3 aim, EntityId id, const Logic& logic) const;
    bool can_hit(const Foothold& from, EntityId id, const Logic& logic);

    const Terrain* terrain_ = nullptr;
    bool is_thorough_ = false;
    std::vector<Target> targets_;
    std::int64_t sights_left_ = 0;
};

/// What a shot must hit.
Bounds body_of(const Entity& entity);

} // namespace maplint
