#pragma once

#include "liblint/analysis/map_facts.h"
#include "libplay/search/search.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace maplint {

enum class Verdict : std::uint8_t { ends, ends_with_help, blocked, no_exit, unknown };

std::string_view name_of(Verdict verdict);
std::string_view name_of(Action action);

/// One thing that a player must do.
struct RouteStep {
    Action action = Action::none;
    EntityId entity = no_entity;
    std::vector<EntityId> opens;  ///< What this opens, starts or removes for a later step.
    std::vector<EntityId> spawns; ///< The spawn points that this switches on.
    bool ends_map = false;
    const Team* team = nullptr;
    const Objective* objective = nullptr; ///< Set on the step that gets to one.
};

/// Why no exit is reached.
struct Blockage {
    Severity severity = Severity::warning;
    EntityId entity = no_entity; ///< The one to look at first.
    std::string words;
    std::string help;
    std::optional<Vec3> place; ///< Where players are stopped.
};

/// A place that players can fall into, and never leave.
struct Pit {
    Vec3 edge;     ///< Their feet, where they step off.
    Vec3 bottom;   ///< And where they land.
    Bounds bounds; ///< Of all that their feet can get to in it.
    Vec3 catch_origin;
    double catch_radius = 0;
    double catch_offset = 0;
    bool is_a_crack = false;          ///< It is hardly wider than a player.
    EntityId idle_rescue = no_entity; ///< A catch or trigger_hurt there that gets nobody out.
    /// Why a catch that would is not there for them: it is off, or what it watches is gone.
    enum class Lapse : std::uint8_t { none, not_yet_on, switched_off, lost_its_line } lapse = Lapse::none;
    const Link* switcher = nullptr; ///< It has brought that about, or ends it.
};

/// Something that works once, and can be used up on an entity that is still locked.
struct WastedUse {
    EntityId once = no_entity;
    EntityId wasted_on = no_entity;
};

/// The way of a team to one of its objectives.
struct TeamGoal {
    const Team* team = nullptr;
    const Objective* objective = nullptr;
    EntityId entity = no_entity;
    std::shared_ptr<const Search> search; ///< It got there. Null when none did.
    std::optional<Blockage> blockage;     ///< Only for the first few that are not reached.
};

/// A part of the work on a play that was not done.
struct SkippedWork {
    std::string why;
    std::string step; ///< What the mapper can do in its place.
};

/// How far a map can be played.
struct Play {
    Verdict verdict = Verdict::unknown;
    std::string why;
    std::string step;   ///< For an unknown verdict, what would tell.
    std::string damage; ///< Of a tree that only the search has met.
    std::optional<Blockage> blockage;
    std::unique_ptr<const Terrain> terrain;
    std::optional<Search> search; ///< In that terrain. None for a map that has none.
    std::vector<TeamGoal> goals;
    mutable std::optional<SkippedWork> skipped; ///< Later work on the search notes here what it leaves out.
};

/// `func_button "left" at 412 252 60`
std::string describe_with_place(const Entity& entity);
/// For MapFacts::script_doubt().
std::string find_script_doubt(const MapFacts& facts);

Play play_map(const MapFacts& facts);
/// What can act if players got at everything, and all that is in doubt came about. None past a limit.
std::optional<Search> play_without_walls(const Level& level);

/// The verdict on a search that has reached none of its exits.
Play stuck_play(const MapFacts& facts, const Search& search);
/// Leads each team to its objectives. Throws TooLarge.
Play play_of_teams(const MapFacts& facts, const Terrain& terrain);
/// The entities of these classes, which are a list of words.
std::vector<EntityId> entities_of_classes(const MapEntities& entities, std::string_view classes);

// Each of these finds nothing past a limit.
/// Those that are fired, but never often enough.
std::vector<EntityId> find_short_counters(const MapFacts& facts);
std::vector<Pit> find_pits(const MapFacts& facts);
std::vector<WastedUse> find_wasted_uses(const MapFacts& facts);
/// Why an exit is not reached, in a map where another one is.
std::optional<Blockage> find_missed_exit(const MapFacts& facts);

/// The steps that the search has taken to its exit.
std::vector<RouteStep> steps_to_exit(const Search& search);
/// `stuck` has reached no exit. With `flown`, the same search has, once players could fly.
Blockage find_blockage(const Search& stuck, const Search* flown);

/// The result of some work on a play's search, or an empty one.
template <class Work>
std::invoke_result_t<Work, const Search&> within_limits(const Play& play, Work work) {
    try {
        if (play.search) {
            return work(*play.search);
        }
    } catch (const TooLarge& error) {
        play.skipped = {std::string("the search for pits and detours stopped, since the map is ") +
                            error.what(),
                        "the search stopped at its limit, so look for pits yourself"};
    } catch (const DamagedTree& error) {
        play.skipped = {std::string("the .bsp is damaged: ") + error.what(), "compile the map again"};
    }
    return {};
}

} // namespace maplint
