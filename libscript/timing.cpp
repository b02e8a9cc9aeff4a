#include "libscript/timing.h"

#include <unordered_map>

namespace maplint::script {
namespace {

using Edges = std::unordered_map<const Routine*, std::vector<const Symbol*>>;

std::unordered_set<const Routine*> reached_from(std::vector<const Routine*> waiting, const Edges& edges) {
    std::unordered_set<const Routine*> reached;
    std::unordered_set<const Symbol*> followed;
    while (!waiting.empty()) {
        const Routine* routine = waiting.back();
        waiting.pop_back();
        const auto next = edges.find(routine);
        if (!reached.insert(routine).second || next == edges.end()) {
            continue;
        }
        for (const Symbol* symbol : next->second) {
            if (followed.insert(symbol).second) {
                waiting.insert(waiting.end(), symbol->functions.begin(), symbol->functions.end());
            }
        }
    }
    return reached;
}

/// Any class may be placed, precached or made as the map loads.
bool starts_early(const Routine& routine) {
    if (!routine.is_function()) {
        return true;
    }
    if (!routine.declaration->is_member) {
        return is_one_of(routine.symbol->full_name, {"MapInit", "MapActivate"});
    }
    const bool is_constructor = ("::" + routine.scope()).ends_with("::" + std::string(routine.name()) + "::");
    return is_constructor || is_one_of(routine.name(), {"Spawn", "Precache", "PreSpawn", "PostSpawn",
                                                        "KeyValue", "OnCreate", "GetItemInfo"});
}

} // namespace

Timing::Timing(const Module& module, std::span<const std::string_view> fired) {
    const Symbols& symbols = module.symbols();
    std::unordered_set<const Routine*> methods_of_entities;
    for (const Registration& registration : module.effects().registrations) {
        for (const Symbol* type : registration.reached&& registration.script_class != nullptr
                                      ? Symbols::lineage(*registration.script_class)
                                      : std::vector<const Symbol*>{}) {
            methods_of_entities.insert(type->members.begin(), type->members.end());
        }
    }
    Edges calls;
    Edges uses; // Also of a function's address, as for a hook.
    std::vector<const Routine*> early;
    std::vector<const Routine*> live;
    std::unordered_set<const Symbol*> seen;
    for (const Routine& routine : symbols.routines()) {
        for (const auto& [symbol, conditional] : routine.uses) {
            uses[&routine].push_back(symbol);
            if (seen.insert(symbol).second) {
                std::ranges::for_each(symbol->calls, [&calls, callee = symbol](const Call* call) {
                    calls[call->caller].push_back(callee);
                });
            }
        }
        if (starts_early(routine)) {
            early.push_back(&routine);
        }
        // A timer names its function by a string.
        const bool is_global = !routine.declaration->is_member;
        if ((is_global && (starts_early(routine) || routine.name() == "MapStart" ||
                           module.effects().strings.contains(routine.name()))) ||
            methods_of_entities.contains(&routine)) {
            live.push_back(&routine);
        }
    }
    for (const std::string_view name : fired) {
        if (const Symbol* symbol = symbols.resolve(name, "")) {
            live.insert(live.end(), symbol->functions.begin(), symbol->functions.end());
        }
    }
    early_ = reached_from(std::move(early), calls);
    live_ = reached_from(std::move(live), uses);
}

} // namespace maplint::script
