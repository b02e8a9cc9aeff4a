#include "liblint/analysis/map_facts.h"
#include "liblint/analysis/needs/needs.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/nearest.h"
#include "libmap/content/asset_path.h"
#include "libplay/map/level.h"

#include "libgame/naming.h"
#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule sequence_missing{"sequence-missing",
                                Severity::warning,
                                "A monster's model does not have an animation",
                                R"(
The "m_iszPlay" or "m_iszIdle" of a scripted sequence is in the model of no monster that it names. The
monster then plays its first animation instead. Upper and lower case are the same here. The map's model
replacement list is applied first. It is checked only when all those models are on disk. It is a note for a
name such as "dummy", for one of up to 4 characters that is near no real one, and where one idle animation stands in for another.
)",
                                {R"(monster_generic "targetname" "guard" "model" "models/guard.mdl"
scripted_sequence "m_iszEntity" "guard" "m_iszPlay" "wvae")",
                                 R"(monster_generic "targetname" "guard" "model" "models/guard.mdl"
scripted_sequence "m_iszEntity" "guard" "m_iszPlay" "wave")"},
                                Met::if_it_acts};

/// The models of all the monsters of one name or class.
struct Cast {
    std::vector<std::string> paths;
    std::vector<std::string_view> sequences;
    StringSet lower_sequences;
};

/// Empty when it is not known.
std::string model_path_of(const MapFacts& facts, EntityId id) {
    const KnownClass& known = facts.entities().class_of(id);
    if (!known.is_stock || !facts.level().changes_of(id).keeps_its_keys()) {
        return "";
    }
    const std::string_view own = facts.entities()[id].get("model");
    return join_path("", own.empty() && known.described != nullptr ? known.described->model : own)
        .value_or("");
}

/// None when the model of any of them is not known.
std::optional<Cast> cast_of(const MapFacts& facts, std::string_view name) {
    const Name* named = facts.links().names().find(name);
    if (named == nullptr || named->maker != nullptr || named->in_script) {
        return std::nullopt;
    }
    // The game looks for a class of that name only where no entity has the name.
    const std::span<const EntityId> actors =
        named->bearers.empty() ? facts.entities().of_class(name) : named->bearers;
    Cast cast;
    StringSet seen;
    for (const EntityId id : actors) {
        const std::string path = model_path_of(facts, id);
        if (!seen.insert(path).second) {
            continue;
        }
        const LoadedAsset loaded = facts.loaded_asset(path);
        if (loaded.asset == nullptr || !loaded.asset->model) {
            return std::nullopt;
        }
        cast.paths.push_back(loaded.path);
        for (const std::string& sequence : loaded.asset->model->sequences) {
            cast.sequences.emplace_back(sequence);
            cast.lower_sequences.insert(lower(sequence));
        }
    }
    return actors.empty() ? std::nullopt : std::optional(std::move(cast));
}

void check_sequence(const Entity& script, std::string_view key, const Cast& cast, int& suggestions_left,
                    Reporter& report) {
    const std::string_view name = script.get(key);
    if (name.empty() || cast.lower_sequences.contains(lower(name))) {
        return;
    }
    const auto near = --suggestions_left >= 0 ? nearest(name, cast.sequences) : std::nullopt;
    const bool idles_anyway = istarts_with(name, "idle") && !cast.sequences.empty() &&
                              contains(lower(cast.sequences.front()), "idle");
    const bool is_a_filler = is_placeholder(name) || (name.size() <= 4 && !near);
    report.add(sequence_missing, is_a_filler || idles_anyway ? Severity::note : Severity::warning,
               {.entity = &script, .key = key, .subject = lower(name), .items = cast.paths},
               fmt::format("there is no animation {} in {}, so the monster plays its first one instead",
                           quote(name), listed(cast.paths)),
               suggest(near, "look up the name in a model viewer"));
}

void check_sequences(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    ViewMap<std::optional<Cast>> casts;
    int suggestions_left = 64;
    for (const EntityId id : entities.with_key(&ClassTraits::actor_key)) {
        const Entity& script = entities[id];
        if (script.damaged || !facts.level().changes_of(id).keeps_its_keys()) {
            continue;
        }
        const std::string_view actor = script.get(entities.traits(id).actor_key);
        const auto [index, is_new] = casts.insert(actor);
        std::optional<Cast>& cast = casts.at(index);
        if (is_new) {
            cast = cast_of(facts, actor);
        }
        if (cast) {
            check_sequence(script, "m_iszPlay", *cast, suggestions_left, report);
            check_sequence(script, "m_iszIdle", *cast, suggestions_left, report);
        }
    }
}

} // namespace

RuleFamily sequence_rules() {
    return {RuleGroup::files, {&sequence_missing}, check_sequences};
}

} // namespace maplint
