#pragma once

#include "libgame/folders.h"
#include "libmap/base/diagnostic.h"
#include "libmap/entity.h"

#include <cstdint>

namespace maplint {

/// How a map is played. Only the first two have exits.
enum class PlayMode : std::uint8_t { cooperative, single_player, deathmatch, teams };

/// Every class takes this flag.
constexpr std::uint32_t not_in_deathmatch = 2048;

inline bool is_left_out_in(PlayMode mode, const Entity& entity) {
    return (mode == PlayMode::deathmatch || mode == PlayMode::teams) && entity.has_flag(not_in_deathmatch);
}

struct Team {
    std::string_view name; ///< In the plural.
    Names spawn_classes;
    std::string_view key; ///< Where teams share a class, this key holds the number.
    std::int32_t number = 0;
    Severity without_spawn = Severity::error;

    bool spawns_at(const Entity& entity) const {
        const bool is_theirs = key.empty() || entity.integer(key) == number || entity.integer(key) == 0;
        return is_theirs && is_among(entity.classname, spawn_classes);
    }
};

/// Something that a team must get to in order to win.
struct Objective {
    std::string_view classes; ///< A list of words.
    std::size_t team = 0;
    std::string_view result;        ///< What a player does there.
    std::string_view map_prefix;    ///< A map whose name starts so is meant to have one.
    std::string_view partner;       ///< Classes without one of which it is of no use.
    bool starts_at_partner = false; ///< One player does, so the partner is of no use alone either.
    bool is_used = false;           ///< Otherwise it is touched.
    double radius = 0;              ///< Around one that is a point.
};

struct MatchRules {
    /// Of two, a map's entities choose between single player and deathmatch.
    std::vector<PlayMode> modes{PlayMode::cooperative};
    std::vector<Team> teams;
    std::vector<Objective> objectives;
    /// With this, a team holds as many players as it has spawn points, and one that has a player so near is
    /// passed over.
    double spawn_spacing = 0;
    /// A new round puts these back as they were, and leaves used buttons and triggers as they are.
    Names reset_classes;
};

} // namespace maplint
