#include "liblint/analysis/exits.h"

namespace maplint {

std::vector<Exit> find_exits(const MapFacts& facts) {
    std::vector<Exit> exits;
    if (facts.cfg_access_fault() != nullptr || !facts.entities().has_exits()) {
        return exits;
    }
    const CfgLine* wall = facts.cfg() != nullptr ? facts.cfg()->find("nomaptrans") : nullptr;
    const CfgLine* next = facts.cfg() != nullptr ? facts.cfg()->find("nextmap") : nullptr;
    const bool next_counts =
        next != nullptr && !next->value.empty() && status_of_map(facts, next->value) != FileStatus::missing;
    const MapEntities& entities = facts.entities();
    for (const EntityId id : entities.with_key(&ClassTraits::map_key)) {
        const Entity& entity = entities[id];
        const ClassTraits& traits = entities.traits(id);
        const std::string_view map = entity.get(traits.map_key);
        const bool is_dead = entities.profile(id).bar.kind == Bar::Kind::flag && entity.targetname.empty();
        if (!is_dead && (wall == nullptr || wall->value != map)) {
            exits.push_back({&entity, traits.map_key, map,
                             next_counts && !entities.profile(id).keeps_its_map ? next : nullptr});
        }
    }
    return exits;
}

std::vector<const CfgLine*> next_map_settings(const MapFacts& facts) {
    std::vector<const CfgLine*> settings;
    for (const KnownSetting& known : facts.game().cfg.known) {
        const bool may_name_a_map = facts.cfg() != nullptr && known.value == SettingValue::next_map;
        if (const CfgLine* setting = may_name_a_map ? facts.cfg()->find(known.name) : nullptr) {
            settings.push_back(setting);
        }
    }
    return settings;
}

FileStatus status_of_map(const MapFacts& facts, std::string_view name) {
    const FileStatus status = facts.search().locate("maps/" + std::string(name) + ".bsp").status;
    if (status == FileStatus::found || status == FileStatus::stock) {
        return status;
    }
    const Root* beside = facts.layout().beside;
    for (const std::string_view form : {".bsp", ".map", ".jmf", ".rmf"}) {
        if (beside != nullptr && beside->find(std::string(name).append(form)) != nullptr &&
            (form == ".bsp" || facts.bsp() == nullptr)) {
            return FileStatus::found;
        }
    }
    return iequals(name, facts.site().name) ? FileStatus::found : status;
}

} // namespace maplint
