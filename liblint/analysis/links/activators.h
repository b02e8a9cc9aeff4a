#pragma once

#include "liblint/analysis/links/links.h"

namespace maplint {

/// What becomes of the activator when a link fires.
enum class Passing : std::uint8_t {
    player, ///< The chain starts here, with a player.
    kept,
    replaced,       ///< By the entity that fires.
    maybe_replaced, ///< By a delay, on which the sources disagree.
    unknown,
};

Passing passing_of(const Link& link, const MapEntities& entities);

/// A place where a chain loses its player before something asks for it.
struct LostActivator {
    const Link* at;     ///< The link that replaces the player.
    const Link* wanted; ///< A link to !activator further on.
};

class Activators {
public:
    explicit Activators(const Links& links);

    std::vector<LostActivator> losses() const;

private:
    const Links& links_;
    std::vector<bool> gets_player_; ///< By node: it can be fired with a player as its activator.
};

} // namespace maplint
