#include "liblint/game/cfg_settings.h"
#include "liblint/rules/needed_file.h"

// Names that another file must define.
namespace maplint {
namespace {

constexpr Rule sentence_missing{"sentence-missing", Severity::warning, "A sentence is defined nowhere", R"(
Neither the map's sentence file nor the game's sound/default_sentences.txt has a sentence or group of that
name. It is judged only when the game's file is on disk.
)"};

constexpr Rule next_map_missing{"next-map-missing", Severity::warning, "The next map does not exist", R"(
A trigger_changelevel, or nextmap in the cfg, names a map that is neither on disk nor stock, so the server
cannot change to it. It is judged only when the stock files are known. A trigger does not count when the
cfg's nextmap replaces its map, when nomaptrans makes it a wall, or when nothing can set it off.
)"};

void check_next_map(const MapFacts& facts, std::string_view name, FaultSite at, FileSuggester& suggester,
                    Reporter& report) {
    const std::string path = fmt::format("maps/{}.bsp", name);
    if (name.empty() || iequals(name, facts.site().name) ||
        facts.search().locate(path).status != FileStatus::missing) {
        return;
    }
    if (const Root* beside = facts.site().around->beside) {
        for (const std::string_view form : {".bsp", ".map", ".jmf", ".rmf"}) {
            if (beside->find(std::string(name).append(form)) != nullptr &&
                (form == ".bsp" || facts.bsp() == nullptr)) {
                return;
            }
        }
    }
    at.subject = lower(name);
    report.add(next_map_missing, at,
               fmt::format("{} does not exist, so the server cannot change to it", path),
               suggest(suggester.nearest(path), "release that map with this one, or correct the name"));
}

bool leads_to_its_map(const MapFacts& facts, EntityId id) {
    const Entity& entity = facts.entities()[id];
    const ClassTraits& traits = facts.entities().traits(id);
    if (facts.cfg_obstacle() != nullptr ||
        (traits.only_when_fired.holds_for(entity) && entity.targetname.empty())) {
        return false;
    }
    const Setting* wall = facts.cfg() != nullptr ? facts.cfg()->find("nomaptrans") : nullptr;
    const Setting* next = facts.cfg() != nullptr ? facts.cfg()->find("nextmap") : nullptr;
    const bool is_replaced =
        next != nullptr && !next->value.empty() && !traits.keeps_its_map.holds_for(entity) &&
        facts.search().locate(fmt::format("maps/{}.bsp", next->value)).status != FileStatus::missing;
    return !is_replaced && (wall == nullptr || wall->value != entity.get(traits.map_key));
}

void check_sentences(const Needs& needs, Reporter& report) {
    for (const auto& [name, causes] : needs.undefined_sentences) {
        FindingDraft draft(report, sentence_missing);
        for (const Cause& cause : causes) {
            draft.add({cause.entity, cause.key, cause.location, lower(name)});
        }
        draft.finish(fmt::format("no sentence or group is named {}, so nothing is said", quote(name)),
                     "define it in the map's sentence_file, or correct the name");
    }
}

void check_elsewhere(const MapFacts& facts, Reporter& report) {
    FileSuggester suggester(facts.search());
    const MapEntities& entities = facts.entities();
    for (const EntityId id :
         entities.where([](const ClassTraits& traits) { return !traits.map_key.empty(); })) {
        const std::string_view key = entities.traits(id).map_key;
        if (leads_to_its_map(facts, id)) {
            check_next_map(facts, entities[id].get(key), {&entities[id], key}, suggester, report);
        }
    }
    for (const KnownSetting& known : known_settings) {
        const bool may_name_a_map = facts.cfg() != nullptr && known.value == SettingValue::next_map;
        if (const Setting* setting = may_name_a_map ? facts.cfg()->find(known.name) : nullptr) {
            check_next_map(facts, setting->value, {.location = setting->location}, suggester, report);
        }
    }
    check_sentences(facts.needs(), report);
}

} // namespace

RuleFamily elsewhere_rules() {
    return {RuleGroup::files, {&next_map_missing, &sentence_missing}, check_elsewhere};
}

} // namespace maplint
