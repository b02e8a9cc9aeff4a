#pragma once

#include "liblint/analysis/play/route.h"
#include "libplay/rehearsal/lockouts.h"

namespace maplint {

/// A state in which players are locked out, in a mapper's words.
struct LockStory {
    enum class Kind : std::uint8_t { no_spawn, cut_off, soft_lock };

    Kind kind = Kind::cut_off;
    bool is_mild = false; ///< It is soon over, or dead players do not come back anyway.
    std::string words;
    std::string help;
    std::vector<RouteStep> steps;
    EntityId cause = no_entity; ///< What shuts, goes or is switched off. None where that is not known.
    const Link* link = nullptr; ///< It switches the last spawn point off.
    EntityId spent = no_entity; ///< A button or trigger that works once, and has sent the cause off.
    std::vector<EntityId> spawn_points; ///< Those that are cut off.
};

std::string_view name_of(LockStory::Kind kind);

Suspicions find_suspicions(const MapFacts& facts);
/// A mild one takes a walk as any other does, and so is left out unless it is wanted.
std::vector<LockStory> find_lock_stories(const MapFacts& facts, bool wants_the_mild);
/// `use func_button "left" at 412 252 60`
std::string step_words(const MapEntities& entities, const RouteStep& step);

} // namespace maplint
