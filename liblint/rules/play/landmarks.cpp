#include "liblint/analysis/exits.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/nearest.h"

#include <fmt/format.h>

#include <algorithm>

namespace maplint {
namespace {

constexpr Rule landmark_missing{"landmark-missing",
                                Severity::error,
                                "A level change names a landmark that a map lacks",
                                R"(
In single player, this map and the next each need an info_landmark with the name in the exit's "landmark".
Without it the player starts the next map at its info_player_start, and loses all weapons. The next map is looked
at if it is on disk. Sven Co-op and deathmatch maps are not checked.
)",
                                {R"(info_landmark "targetname" "gate"
trigger_changelevel (brush) "map" "stadium4" "landmark" "gaet"
$ maplint check maps/mymap.bsp --mod valve)",
                                 R"(info_landmark "targetname" "gate"
trigger_changelevel (brush) "map" "stadium4" "landmark" "gate"
$ maplint check maps/mymap.bsp --mod valve)"},
                                Met::if_it_acts};

/// Beside a source, the next map's source is newer than its last compile.
const Map* next_map_of(const MapFacts& facts, std::string_view name) {
    const Root* beside = facts.layout().beside;
    const File* file = beside != nullptr
                           ? beside->find(fmt::format("{}.{}", name, facts.bsp() != nullptr ? "bsp" : "map"))
                           : nullptr;
    file = file != nullptr || facts.bsp() == nullptr
               ? file
               : facts.search().locate(fmt::format("maps/{}.bsp", name)).file;
    return file != nullptr ? facts.other_form(*file) : nullptr;
}

/// False when the map lacks it.
bool check_landmark_in(const MapFacts& facts, const Map& map, std::string_view map_words,
                       const FaultSite& site, Reporter& report) {
    std::vector<std::string_view> names;
    for (const Entity& entity : map.entities) {
        if (entity.classname == facts.game().play.landmark) {
            names.push_back(entity.targetname);
        }
    }
    if (std::ranges::count(names, site.subject) > 0 || map.partial ||
        std::ranges::any_of(map.entities, &Entity::damaged)) {
        return true;
    }
    report.add(landmark_missing, site,
               fmt::format("{} has no {} named {}, so the player arrives in the wrong place, with nothing",
                           map_words, facts.game().play.landmark, quote(site.subject)),
               suggest(nearest(site.subject, names), "place one of that name at the same spot in both maps"));
    return false;
}

void check_landmarks(const MapFacts& facts, Reporter& report) {
    constexpr std::size_t most_exits = 64;
    const std::vector<Exit> exits =
        facts.entities().mode() == PlayMode::single_player ? find_exits(facts) : std::vector<Exit>{};
    for (const Exit& way_out : std::span(exits).first(std::min(exits.size(), most_exits))) {
        const std::string_view key = facts.game().classes.traits_of(way_out.entity->classname).landmark_key;
        const FaultSite site{way_out.entity, key, {}, std::string(way_out.entity->get(key))};
        if (site.subject.empty() || !check_landmark_in(facts, facts.map(), "this map", site, report)) {
            continue;
        }
        if (const Map* next = next_map_of(facts, way_out.map)) {
            check_landmark_in(facts, *next, "the next map, " + quote(way_out.map) + ",", site, report);
        }
    }
}

} // namespace

RuleFamily landmark_rules() {
    return {RuleGroup::play, {&landmark_missing}, check_landmarks};
}

} // namespace maplint
