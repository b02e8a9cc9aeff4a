#include "liblint/output/route.h"

#include "liblint/analysis/play/lockouts.h"
#include "liblint/output/json.h"
#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

namespace maplint {
namespace {

std::string short_name_of(const Entity& entity) {
    return entity.targetname.empty() ? describe_with_place(entity) : quote(entity.targetname);
}

std::string doing_words(const MapEntities& entities, std::span<const RouteStep> steps) {
    constexpr std::array<std::string_view, 11> verbs{"Wait for a script to fire",
                                                     "Touch",
                                                     "Use",
                                                     "Shoot",
                                                     "Break",
                                                     "Kill",
                                                     "Take",
                                                     "Push",
                                                     "Ride",
                                                     "Respawn at",
                                                     "Be noticed by"};
    const std::string_view verb = entities.profile(steps.front().entity).is_catch
                                      ? "Fall under the line of"
                                      : verbs[static_cast<std::size_t>(steps.front().action)];
    const Entity& first = entities[steps.front().entity];
    const std::string_view class_key = entities.traits(steps.front().entity).class_key;
    if (steps.front().action == Action::kill && !class_key.empty()) {
        std::vector<std::string> classes;
        for (const RouteStep& step : steps) {
            if (std::string made(entities[step.entity].get(class_key).substr(0, 64));
                std::ranges::count(classes, made) == 0) {
                classes.push_back(std::move(made));
            }
        }
        return fmt::format("Kill each {} from {}", listed(classes),
                           steps.size() == 1 ? describe_with_place(first)
                                             : fmt::format("{} {} near {}", steps.size(), first.classname,
                                                           show(place_of(first))));
    }
    if (steps.size() > 2 || (steps.size() > 1 && steps.front().action == Action::kill)) {
        return fmt::format("{} {} {} near {}", verb, steps.size(), first.classname,
                           show(place_of(entities[steps[steps.size() / 2].entity])));
    }
    std::string text = fmt::format("{} {}", verb, describe_with_place(first));
    if (steps.size() == 2) {
        const Entity& second = entities[steps.back().entity];
        text +=
            fmt::format(", and {} at {}", second.targetname.empty() ? "the one" : quote(second.targetname),
                        show(place_of(second)));
    }
    return text;
}

/// What the step opens and starts, apart from what the same line rides.
std::string result_words(const MapEntities& entities, std::span<const RouteStep> steps, const RouteStep& step,
                         EntityId ridden) {
    std::vector<std::string> opened;
    std::vector<std::string> started;
    for (const EntityId id : step.opens) {
        const Movement movement = entities.profile(id).movement;
        const bool is_ridden = std::ranges::any_of(
            steps, [&](const RouteStep& one) { return one.entity == id && one.action == Action::ride; });
        std::vector<std::string>& list =
            is_ridden || movement == Movement::train || movement == Movement::track_train ? started : opened;
        if (const std::string name = short_name_of(entities[id]);
            id != ridden && id != step.entity && std::ranges::count(list, name) == 0) {
            list.push_back(name);
        }
    }
    std::vector<std::string> results;
    if (!opened.empty()) {
        results.push_back("opens " + listed(opened));
    }
    if (!started.empty()) {
        results.push_back("starts " + listed(started));
    }
    if (!step.spawns.empty()) {
        results.push_back(
            fmt::format("spawn point {} comes on", short_name_of(entities[step.spawns.front()])));
    }
    if (step.ends_map) {
        results.emplace_back("ends the map");
    }
    if (step.objective != nullptr) {
        results.emplace_back(step.objective->result);
    }
    return fmt::format("{}", fmt::join(results, "; "));
}

Json point_json(Vec3 point) {
    const auto whole = [](double value) { return std::llround(std::clamp(value, -1e9, 1e9)); };
    return Json::array({whole(point.x), whole(point.y), whole(point.z)});
}

Json walk_json(const Route& route) {
    // A gap may be less than a unit wider than a player.
    const auto rounded = [](double value) { return std::round(value * 100) / 100; };
    Json points = Json::array();
    for (const RoutePoint& point : route.path) {
        points.push_back({{"at", {rounded(point.feet.x), rounded(point.feet.y), rounded(point.feet.z)}},
                          {"by", name_of(point.by)},
                          {"step", point.step}});
        if (point.team != nullptr) {
            points.back()["team"] = point.team->name;
        }
    }
    return points;
}

Json entity_label_json(const Entity& entity) {
    return {{"index", entity.index},
            {"classname", entity.classname},
            {"targetname", entity.targetname.empty() ? Json() : Json(entity.targetname)},
            {"origin", point_json(place_of(entity))}};
}

Json steps_json(const MapEntities& entities, std::span<const RouteStep> steps) {
    Json all = Json::array();
    for (const RouteStep& step : steps) {
        Json opens = Json::array();
        for (const EntityId id : step.opens) {
            const Entity& opened = entities[id];
            if (const Json name = opened.targetname.empty() ? opened.classname : opened.targetname;
                std::ranges::count(opens, name) == 0) {
                opens.push_back(name);
            }
        }
        all.push_back({{"action", name_of(step.action)},
                       {"entity", entity_label_json(entities[step.entity])},
                       {"opens", std::move(opens)}});
        if (step.team != nullptr) {
            all.back()["team"] = step.team->name;
        }
    }
    return all;
}

Json locks_json(const MapFacts& facts) {
    const MapEntities& entities = facts.entities();
    Json locks = Json::array();
    for (const LockStory& story : find_lock_stories(facts, true)) {
        Json spawn_points = Json::array();
        for (const EntityId id : story.spawn_points) {
            spawn_points.push_back(entity_label_json(entities[id]));
        }
        locks.push_back(
            {{"kind", name_of(story.kind)},
             {"why", story.words},
             {"help", story.help},
             {"steps", steps_json(entities, story.steps)},
             {"cause", story.cause != no_entity ? entity_label_json(entities[story.cause]) : Json()},
             {"spawn_points", std::move(spawn_points)}});
    }
    return locks;
}

std::string numbered(const std::vector<RouteLine>& lines) {
    constexpr std::size_t widest = 72;
    std::size_t width = 0;
    for (const RouteLine& line : lines) {
        width = line.doing.size() <= widest ? std::max(width, line.doing.size()) : width;
    }
    std::string text;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const auto& [doing, result, steps] = lines[at];
        text += printable(fmt::format("{:>3}. {:<{}}{}{}", at + 1, doing, result.empty() ? 0 : width,
                                      result.empty() ? "" : "   ", result)) +
                "\n";
    }
    return text;
}

std::string locks_text(const MapFacts& facts) {
    std::string text;
    for (const LockStory& story : find_lock_stories(facts, true)) {
        text += "\n" + wrapped("  But ", story.words + (story.steps.empty() ? "." : ". To try it:")) +
                numbered(route_lines(facts.entities(), story.steps)) + wrapped("  help: ", story.help);
    }
    return text;
}

std::string why_not_shown(const MapFacts& facts) {
    constexpr std::array<std::string_view, 7> causes{"",
                                                     "no spawn point has room for a player",
                                                     "it found no way on",
                                                     "the map ended in another way",
                                                     "the map's entities went on without end",
                                                     "it stopped at its limit of work",
                                                     ""};
    const Route& route = facts.route();
    const std::string_view cause = causes[static_cast<std::size_t>(route.walk_end.value_or(Walk::End::exit))];
    return route.path.empty() ? fmt::format("Not shown: {}.", cause)
                              : fmt::format("Not shown: the walk got to {}, and then {}.",
                                            show(whole_units(route.path.back().feet)), cause);
}

} // namespace

std::string route_headline(const MapFacts& facts) {
    const Play& play = facts.play();
    const Route& route = facts.route();
    const std::string next_map = route.next_map.empty() ? "" : "; the next map is " + quote(route.next_map);
    if (route.is_shown && play.verdict != Verdict::blocked) {
        if (!play.goals.empty()) {
            return "shown: a player of each team was walked to its objectives";
        }
        return fmt::format("shown: a player was walked from a spawn point to the end{}{}",
                           route.has_help ? ", with the help of others" : "", next_map);
    }
    if (play.verdict == Verdict::blocked && play.goals.empty()) {
        return "no way to the end was found: " + play.why;
    }
    return play.verdict == Verdict::unknown ? "not known: " + play.why : play.why + next_map;
}

std::vector<RouteLine> route_lines(const MapEntities& entities, std::span<const RouteStep> steps) {
    std::vector<RouteLine> all;
    for (std::span<const RouteStep> rest = steps; !rest.empty();) {
        std::size_t count = 1;
        while (count < rest.size() && rest[count - 1].opens.empty() &&
               rest[count].team == rest.front().team && rest[count].action == rest.front().action &&
               rest.front().action != Action::touch && rest.front().action != Action::ride &&
               entities[rest[count].entity].classname == entities[rest.front().entity].classname) {
            ++count;
        }
        const RouteStep& last = rest[count - 1];
        const bool then_rides =
            count < rest.size() && rest[count].action == Action::ride && !rest[count].ends_map &&
            rest[count].team == last.team && rest[count].opens.empty() &&
            (std::ranges::count(last.opens, rest[count].entity) > 0 || last.entity == rest[count].entity);
        const EntityId ridden = then_rides ? rest[count].entity : no_entity;
        const std::string who = last.team != nullptr ? fmt::format("For the {}: ", last.team->name) : "";
        all.push_back({who + doing_words(entities, rest.first(count)),
                       result_words(entities, steps, last, ridden),
                       rest.first(count + (then_rides ? 1 : 0))});
        if (then_rides) {
            all.back().doing +=
                ", and ride " + (ridden == last.entity ? "it" : short_name_of(entities[ridden]));
            ++count;
        }
        rest = rest.subspan(count);
    }
    return all;
}

std::string route_text(const MapFacts& facts) {
    const Play& play = facts.play();
    const Route& route = facts.route();
    std::string text = printable(fmt::format("{}: {}.", facts.site().path, route_headline(facts))) + "\n";
    const std::vector<RouteLine> all = route_lines(facts.entities(), facts.route().steps);
    text += numbered(all);
    const bool may_end = play.verdict == Verdict::ends || play.verdict == Verdict::ends_with_help;
    if (route.walk_end && !route.is_shown && !play.blockage) {
        text += "  " + why_not_shown(facts) + "\n";
    }
    if (play.blockage) {
        text += wrapped("  help: ", play.blockage->help);
    } else if (all.empty() && (may_end || route.is_shown)) {
        text += "  The map ends by itself, or when the game fires an entity.\n";
    } else if (route.may_have_detours) {
        text += "  Maybe some of these steps are not needed.\n";
    } else if (may_end && !route.is_shown) {
        text += "  These steps are no proof: the search allows all that may be possible.\n";
    }
    for (const TeamGoal& goal : play.goals) {
        if (goal.search == nullptr) {
            text += printable(fmt::format("  The {} do not get to {}.", goal.team->name,
                                          describe_with_place(facts.entities()[goal.entity]))) +
                    "\n";
        }
    }
    if (const std::optional<Blockage> missed = find_missed_exit(facts)) {
        text += printable(fmt::format("  Another exit is not reached: {}.", missed->words)) + "\n";
    }
    return text + locks_text(facts);
}

std::string route_json(const MapFacts& facts) {
    const Play& play = facts.play();
    const Route& route = facts.route();
    const std::optional<Vec3> stop = play.blockage ? play.blockage->place : std::nullopt;
    return json_text({{"path", facts.site().path},
                      {"verdict", name_of(play.verdict)},
                      {"why", play.why},
                      {"shown", route.is_shown},
                      {"next_map", route.next_map.empty() ? Json() : Json(route.next_map)},
                      {"steps", steps_json(facts.entities(), route.steps)},
                      {"walk", walk_json(route)},
                      {"stops_at", stop ? point_json(*stop) : Json()},
                      {"locks", locks_json(facts)}});
}

void write_routes_json(const std::vector<std::string>& maps, Console& console) {
    write_json_list(
        {{"version", 1}, {"maps", Json::array()}}, maps.size(),
        [&](std::size_t index) { return maps[index]; }, console);
}

} // namespace maplint
