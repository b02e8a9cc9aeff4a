#pragma once

#include "libplay/search/flood.h"
#include "libplay/search/propagation.h"

#include <vector>

namespace maplint {

/// Finds what players can shoot, and which monsters notice them, from where they have got to, by tracing some
/// of the lines there are.
class ShotTracer {
public:
    /// Covers are in the way and fire nothing. A thorough one shoots at both kinds.
    enum class Aim : std::uint8_t { at_targets, at_covers, thorough };

    ShotTracer() = default;
    /// With `is_thorough` it tries many more lines.
    ShotTracer(const Terrain& terrain, Aim aim);

    /// Lets players meet each new one. False when there is none.
    bool shoot(const std::vector<Foothold>& footholds, Propagation& propagation);

private:
    struct Target {
        EntityId id = 0;
        EntityId place = 0;     ///< Itself, or the sequence that brings it.
        std::size_t tried = 0;  ///< The number of footholds.
        std::size_t shells = 0; ///< The shut obstacles around it when those were tried.
    };

    std::size_t shells_around(const Target& target, const Propagation& propagation);
    bool can_see(Vec3 eyes, Vec3 aim, EntityId id, const Propagation& propagation) const;
    bool can_hit(const Foothold& from, const Target& target, const Propagation& propagation);

    const Terrain* terrain_ = nullptr;
    bool is_thorough_ = false;
    std::vector<Target> targets_;
    std::int64_t sights_left_ = 0;
};

/// What a shot must hit.
Bounds body_of(const Entity& entity);

} // namespace maplint
