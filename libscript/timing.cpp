#include "libscript/timing.h"

namespace maplint::script {
namespace {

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

Routines Timing::reached_from(std::vector<const Routine*> waiting, const Edges& edges,
                              const Routines& known) {
    Routines reached;
    std::unordered_set<const Symbol*> followed;
    while (!waiting.empty()) {
        const Routine* routine = waiting.back();
        waiting.pop_back();
        const auto next = edges.find(routine);
        if (known.contains(routine) || !reached.insert(routine).second || next == edges.end()) {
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

Timing::Timing(const Symbols& symbols, const Effects& effects) : symbols_(symbols) {
    std::unordered_set<const Routine*> methods_of_entities;
    for (const Registration& registration : effects.registrations) {
        for (const Symbol* type : registration.reached&& registration.script_class != nullptr
                                      ? Symbols::lineage(*registration.script_class)
                                      : std::vector<const Symbol*>{}) {
            methods_of_entities.insert(type->members.begin(), type->members.end());
        }
    }
    Edges calls;
    std::vector<const Routine*> early;
    std::vector<const Routine*> live;
    std::unordered_set<const Symbol*> seen;
    for (const Routine& routine : symbols.routines()) {
        for (const auto& [symbol, conditional] : routine.uses) {
            uses_[&routine].push_back(symbol);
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
                           effects.strings.contains(routine.name()))) ||
            methods_of_entities.contains(&routine)) {
            live.push_back(&routine);
        }
    }
    early_ = reached_from(std::move(early), calls);
    live_ = reached_from(std::move(live), uses_);
}

Routines Timing::run_only_by(std::span<const std::string_view> fired) const {
    std::vector<const Routine*> called;
    for (const std::string_view name : fired) {
        if (const Symbol* symbol = symbols_.resolve(name, "")) {
            called.insert(called.end(), symbol->functions.begin(), symbol->functions.end());
        }
    }
    return reached_from(std::move(called), uses_, live_);
}

} // namespace maplint::script
