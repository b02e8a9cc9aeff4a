#include "liblint/output/fire.h"

#include "liblint/output/happening_words.h"
#include "liblint/output/json.h"
#include "libmap/base/wording.h"
#include "libplay/map/level.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace maplint {
namespace {

/// To a hundredth, and never -0.
double since_the_firing(double time) {
    return hundredths(time - FiredRun::fire_time);
}

/// A happening, with those after it that are the same for its namesakes.
struct FireLine {
    Happening first;
    std::size_t count = 1;
};

std::vector<FireLine> lines_of(const FiredRun& fired, const FiredRun& unfired) {
    const auto key_of = [](const Happening& one) {
        return std::tuple(one.time, one.entity, one.change, one.text);
    };
    std::multiset<decltype(key_of({}))> anyway;
    for (const Happening& one : std::span(unfired.run.happenings()).subspan(unfired.first_happening)) {
        anyway.insert(key_of(one));
    }
    const MapEntities& entities = fired.run.level().entities();
    const auto kind_of = [&](const Happening& one) {
        return std::tuple(one.time, one.depth, one.change, one.text, one.number,
                          entities[one.entity].classname, entities[one.entity].targetname);
    };
    std::vector<FireLine> lines;
    EntityId previous = no_entity;
    for (const Happening& one : std::span(fired.run.happenings()).subspan(fired.first_happening)) {
        if (const auto known = anyway.find(key_of(one)); known != anyway.end()) {
            anyway.erase(known);
        } else if (std::exchange(previous, one.entity) != one.entity && !lines.empty() &&
                   kind_of(lines.back().first) == kind_of(one)) {
            ++lines.back().count;
        } else {
            lines.push_back({one});
        }
    }
    return lines;
}

/// `4 spawn points "hall"`
std::string subject_of(const MapEntities& entities, const FireLine& line) {
    const Entity& entity = entities[line.first.entity];
    const std::string name = entity.targetname.empty() ? "" : " " + quote(entity.targetname);
    if (entities.traits(line.first.entity).spawn_tier > 0) {
        return (line.count > 1 ? counted(line.count, "spawn point") : "spawn point") + name;
    }
    return line.count > 1 ? fmt::format("{} {}", line.count, describe(entity)) : describe(entity);
}

std::string sentence_of(const MapEntities& entities, const FireLine& line) {
    const std::string words = happening_words(entities, line.first);
    return fmt::format("{}{}{}{}{}", line.first.change == Change::doubt ? "not known: " : "",
                       line.count > 1 && !words.empty() ? "each of " : "", subject_of(entities, line),
                       words.empty() ? "" : " ", words);
}

/// A relay that does one thing shares its line: `"hall_on" switches on 4 spawn points "hall"`.
std::string shared_sentence(const MapEntities& entities, std::span<const FireLine> lines) {
    const Happening& relay = lines.front().first;
    const bool has_one_result =
        lines.size() > 1 && lines[1].first.depth == relay.depth + 1 && lines[1].first.time == relay.time &&
        (lines.size() == 2 || lines[2].first.depth <= relay.depth || lines[2].first.time != relay.time);
    if (relay.change != Change::passes_on || relay.depth == 0 || lines.front().count > 1 || !has_one_result ||
        entities.traits(relay.entity).keys_are_targets) {
        return "";
    }
    const std::map<Change, std::string_view> verbs{{Change::switches_on, "switches on"},
                                                   {Change::switches_off, "switches off"},
                                                   {Change::is_removed, "removes"}};
    const auto verb = verbs.find(lines[1].first.change);
    return verb == verbs.end() ? ""
                               : fmt::format("{} {} {}", quote(entities[relay.entity].targetname),
                                             verb->second, subject_of(entities, lines[1]));
}

Json entity_json(const Entity& entity) {
    return {{"index", entity.index},
            {"classname", entity.classname},
            {"targetname", entity.targetname.empty() ? Json() : Json(entity.targetname)}};
}

Json vector_json(Vec3 vector) {
    return Json::array({hundredths(vector.x), hundredths(vector.y), hundredths(vector.z)});
}

Json end_json(const Run& run) {
    std::map<EntityId, Json> changed;
    for (const Happening& one : run.happenings()) {
        if (one.change == Change::gets_key) {
            changed[one.entity][std::string(one.text)] = one.value;
        }
    }
    Json all = Json::array();
    for (EntityId id = 0; id < run.level().size(); ++id) {
        const Entity& entity = run.level().entities()[id];
        const EntityState& state = run.state().entities[id];
        if (!entity.targetname.empty()) {
            Json& one = all.emplace_back(entity_json(entity));
            one["exists"] = state.exists && state.targetname == entity.targetname;
            one["origin"] = vector_json(run.origin_of(id));
            one["angles"] = vector_json(run.angles_of(id));
            one["solid"] = state.is_solid;
            if (changed.contains(id)) {
                one["changed_keys"] = changed[id];
            }
        }
    }
    return all;
}

} // namespace

FiredRun::FiredRun(const Level& level, std::string_view name, double seconds) : run(level) {
    run.run_until(Run::join_time);
    run.join();
    run.run_until(fire_time);
    first_happening = run.happenings().size();
    first_fired = run.fired().size();
    run.fire(name);
    run.run_until(fire_time + seconds);
}

std::string fire_text(const FiredRun& fired, const FiredRun& unfired) {
    constexpr std::size_t most_repeats = 3;
    const MapEntities& entities = fired.run.level().entities();
    const std::vector<FireLine> lines = lines_of(fired, unfired);
    // A clock would fill pages.
    std::map<std::tuple<EntityId, Change, std::string_view>, std::size_t> times;
    std::vector<std::string> repeaters;
    std::size_t left_out = 0;
    std::string text;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const Happening& one = lines[at].first;
        std::string sentence = shared_sentence(entities, std::span(lines).subspan(at));
        at += sentence.empty() ? 0 : 1;
        const std::size_t count =
            ++times[{one.entity, one.change, one.change == Change::counts ? "" : one.text}];
        const bool is_progress = one.change == Change::counts && one.number == one.goal && count < 100;
        if (count > most_repeats && !is_progress) {
            ++left_out;
            if (count == most_repeats + 1 &&
                std::ranges::count(repeaters, describe(entities[one.entity])) == 0 &&
                repeaters.size() < 100) {
                repeaters.push_back(describe(entities[one.entity]));
            }
            continue;
        }
        text +=
            printable(fmt::format("{:5.1f}  {:{}}{}", std::abs(since_the_firing(one.time)), "", 2 * one.depth,
                                  sentence.empty() ? sentence_of(entities, lines[at]) : sentence)) +
            "\n";
    }
    if (left_out > 0) {
        text += wrapped(
            "", printable(fmt::format("{} left out, in which {} the same again.",
                                      counted(left_out, "line is", "lines are"),
                                      listed(repeaters) + (repeaters.size() == 1 ? " does" : " do"))));
    }
    if (const std::optional<Halt>& halt = fired.run.halt(); halt && halt->kind != Halt::Kind::too_long) {
        const std::string when = halt->time < FiredRun::fire_time
                                     ? "Before the name is fired, "
                                     : fmt::format("{:5.1f}  ", since_the_firing(halt->time));
        text +=
            printable(fmt::format("{}{} [{}]", when, halt_words(entities, *halt), rule_of(entities, *halt))) +
            "\n";
    }
    return text.empty() ? "Nothing happens: no entity has that name by then.\n" : text;
}

void write_fire_json(const FiredRun& fired, Console& console) {
    constexpr std::array<std::string_view, 4> uses{"off", "on", "toggle", "set"};
    const Run& run = fired.run;
    const MapEntities& entities = run.level().entities();
    Json document{{"version", 1},
                  {"fired", Json::array()},
                  {"entities", end_json(run)},
                  {"unknown", Json::array()},
                  {"stop", nullptr}};
    for (const FiredName& one : std::span(run.fired()).subspan(fired.first_fired)) {
        document["fired"].push_back({{"time", since_the_firing(one.time)},
                                     {"name", one.name},
                                     {"use", uses[static_cast<std::size_t>(one.use)]}});
    }
    for (const Happening& one : run.happenings()) {
        if (one.change == Change::doubt) {
            document["unknown"].push_back({{"time", since_the_firing(one.time)},
                                           {"entity", entity_json(entities[one.entity])},
                                           {"why", "it " + happening_words(entities, one)}});
        }
    }
    if (const std::optional<Halt>& halt = run.halt()) {
        const std::string_view rule = rule_of(entities, *halt);
        document["stop"] = {
            {"time", since_the_firing(halt->time)},
            {"rule", rule.empty() ? Json() : Json(rule)},
            {"message", halt_words(entities, *halt)},
            {"entities", collect(halt->entities, [&](EntityId id) { return entity_json(entities[id]); })}};
    }
    console.write(json_text(document) + "\n");
}

} // namespace maplint
