#pragma once

#include "libplay/entities/profile.h"
#include "libplay/run/clock.h"

#include <map>
#include <memory>
#include <vector>

namespace maplint {

/// An entity's index in MapEntities.
using EntityId = std::uint32_t;
constexpr EntityId no_entity = ~EntityId{0};
constexpr EntityId the_player = no_entity - 1;

/// What an entity gets when its name is fired.
struct Signal {
    UseType use = UseType::toggle;
    EntityId activator = no_entity;
    double value = 0;
    EntityId caller = no_entity;
    bool is_by_helper = false; ///< The caller has made an entity to do it, which others do not know.

    friend bool operator==(const Signal&, const Signal&) = default;
};

/// A straight move or turn from an entity's `origin` and `angles`.
struct Motion {
    Vec3 origin;
    Vec3 angles;
    double start = 0; ///< By the movers' clock.
    double seconds = 0;

    friend bool operator==(const Motion&, const Motion&) = default;
};

struct AlteredEntity;

struct EntityState {
    std::string_view targetname;
    std::string_view target;
    Vec3 origin;
    Vec3 angles;
    std::optional<Motion> motion;
    double frags = 0;
    bool exists = true;
    bool is_solid = false;
    bool is_on = false;
    bool has_acted = false;
    bool is_in_doubt = false; ///< It met something that the run does not model.
    std::optional<Frame> next_think;
    std::shared_ptr<const AlteredEntity> altered; ///< Null while it has the keys that it was placed with.

    // Each class says what it keeps in these.
    std::uint32_t phase = 0;
    double number = 0;
    Vec3 place;
    EntityId activator = no_entity;
    EntityId stop = no_entity;

    friend bool operator==(const EntityState&, const EntityState&) = default;
};

/// Something that an entity has put off until later.
struct Task {
    EntityId entity = no_entity;
    std::uint32_t step = 0;
    double time = 0;
    double start = 0;
    Signal signal;
    std::optional<std::string_view> delayed_target; ///< Set for a firing that waits for its "delay".
    std::uint8_t depth = 0;

    friend bool operator==(const Task&, const Task&) = default;
};

struct PlayerState {
    Vec3 origin;
    Vec3 angles;
    std::vector<EntityId> touching; ///< Only for one who stands still.
    std::uint32_t placings = 0;     ///< How often the map has put them somewhere.
    bool has_respawned = false;     ///< The last time.

    friend bool operator==(const PlayerState&, const PlayerState&) = default;
};

enum class GlobalState : std::uint8_t { off, on, dead };

/// All that can change while a map runs. Its texts are views into the map and its Level.
struct RunState {
    Frame frame = 0; ///< The next to run.
    std::vector<EntityState> entities;
    /// By frame, and then in the order of the entities, as the engine takes them.
    std::multimap<std::pair<Frame, EntityId>, Task> queue;
    std::map<std::string_view, GlobalState> globals;
    std::vector<EntityId> renamed;
    std::optional<PlayerState> player;

    friend bool operator==(const RunState&, const RunState&) = default;
};

} // namespace maplint
