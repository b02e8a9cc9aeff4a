#include "liblint/analysis/map_facts.h"
#include "liblint/analysis/needs/needs.h"
#include "liblint/findings/reporter.h"
#include "libmap/content/asset_path.h"
#include "libscript/timing.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule precache_missing{
    "precache-missing",
    Severity::warning,
    "A script uses a model or sprite that is not precached",
    R"(
The game loads models and sprites only while the map loads, and may stop when a script asks for another one.
This reports a custom file that a script shows and nothing precaches, and one that is precached only by a
hook, timer or trigger. Call g_Game.PrecacheModel from MapInit, or from the entity's Precache. It is checked
only for constant paths, and only when all the scripts were read.
)",
    {R"(scripts/maps/mymap.as: void MapStart() { g_Game.PrecacheModel("models/guard.mdl"); })",
     R"(scripts/maps/mymap.as: void MapInit() { g_Game.PrecacheModel("models/guard.mdl"); })"}};

std::string key_of(const MapFacts& facts, const script::ModelCall& call) {
    return lower(join_path("", script::as_wildcard(value_for_map({.value = call.path}, facts.site().name)))
                     .value_or("*"));
}

/// The files that are, or may be, loaded with the map.
class Precached {
public:
    Precached(const MapFacts& facts, const script::Timing& timing) {
        for (const script::ModelCall& call : facts.scripts().effects().model_calls) {
            if (call.precaches && timing.may_run_early(*call.call->caller)) {
                const std::string& key = keys_of_calls_.emplace_back(key_of(facts, call));
                (contains(key, "*") ? wildcards_ : paths_).insert(key);
            }
        }
        for (const Reference& reference : facts.needs().references) {
            if (reference.cause.entity != nullptr || reference.cause.purpose == &purposes::substitute) {
                paths_.insert(reference.target->key);
            }
        }
    }

    bool has(const std::string& key) const {
        // Past so many, one of them is likely to fit, and trying all would be slow.
        constexpr std::size_t most_wildcards = 64;
        return paths_.contains(key) || wildcards_.size() > most_wildcards ||
               std::ranges::any_of(
                   wildcards_, [&](const auto& wildcard) { return matches_wildcard(wildcard.first, key); });
    }

private:
    std::deque<std::string> keys_of_calls_;
    ViewSet paths_;
    ViewSet wildcards_;
};

void check_precaching(const MapFacts& facts, Reporter& report) {
    const MapScripts& scripts = facts.scripts();
    if (scripts.effects().model_calls.empty() || !scripts.all_read() || scripts.effects().uses_reflection) {
        return;
    }
    std::vector<std::string_view> fired;
    for (const EntityId id : facts.entities().with_key(&ClassTraits::function_key)) {
        fired.push_back(facts.entities()[id].get(facts.entities().traits(id).function_key));
    }
    const script::Timing& timing = scripts.module->timing();
    const script::Routines run_by_map = timing.run_only_by(fired);
    const Once<Precached> precached;
    for (const script::ModelCall& call : scripts.effects().model_calls) {
        const script::Routine& caller = *call.call->caller;
        if ((call.precaches && timing.may_run_early(caller)) ||
            !(timing.may_run_in_any_map(caller) || run_by_map.contains(&caller))) {
            continue;
        }
        const std::string key = key_of(facts, call);
        const bool is_model = kind_of(key) == AssetKind::model || kind_of(key) == AssetKind::sprite;
        if (!is_model || facts.search().locate(key).status != FileStatus::found ||
            precached.get([&] { return Precached(facts, timing); }).has(key) ||
            facts.needs().is_replaced(key)) {
            continue;
        }
        const std::string path = value_for_map({.value = call.path}, facts.site().name);
        report.add(
            precache_missing, {.location = call.call->location(), .subject = key},
            call.precaches
                ? fmt::format("{} is precached only here, after the map has loaded, so the game may stop",
                              path)
                : fmt::format(
                      "nothing precaches {} while the map loads, so the game may stop when this line runs",
                      path),
            fmt::format("add g_Game.PrecacheModel({}); to MapInit", quote(path)));
    }
}

} // namespace

RuleFamily precaching_rules() {
    return {RuleGroup::scripts, {&precache_missing}, check_precaching};
}

} // namespace maplint
