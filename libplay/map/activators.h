#pragma once

#include "libplay/map/links.h"

namespace maplint {

/// What becomes of the activator when a link fires.
Passing passing_of(const Link& link, const MapEntities& entities);

/// A place where a chain loses its player before something asks for it.
struct LostActivator {
    const Link* at;     ///< The link that replaces the player.
    const Link* wanted; ///< A link to !activator further on.
};

/// An entity that needs an activator, and gets none.
struct MissingActivator {
    const Link* at; ///< The link that sends none.
    EntityId user;
};

std::vector<MissingActivator> find_missing_activators(const Links& links);

class Activators {
public:
    explicit Activators(const Links& links);

    std::vector<LostActivator> losses() const;

private:
    const Links& links_;
    std::vector<bool> gets_player_; ///< By node: it can be fired with a player as its activator.
};

} // namespace maplint
