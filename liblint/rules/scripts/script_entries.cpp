#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/nearest.h"

#include <fmt/core.h>

#include <unordered_set>

namespace maplint {
namespace {

constexpr Rule script_class_missing{"script-class-missing",
                                    Severity::error,
                                    "A script registers a class that it does not have",
                                    R"(
The first argument of RegisterCustomEntity is the name of a script class, with its namespace. If the map's
scripts have no such class, the game removes its entities. It is a note where no MapInit reaches the line, and
it is checked only when all the scripts were read.
)",
                                    {R"(scripts/maps/mymap.as: class Lamp {}
scripts/maps/mymap.as: void MapInit() { g_CustomEntityFuncs.RegisterCustomEntity("Lampp", "lamp"); })",
                                     R"(scripts/maps/mymap.as: class Lamp {}
scripts/maps/mymap.as: void MapInit() { g_CustomEntityFuncs.RegisterCustomEntity("Lamp", "lamp"); })"}};

constexpr Rule script_entry_invalid{
    "script-entry-invalid",
    Severity::warning,
    "The game cannot call a script's function",
    R"(
The game calls MapInit, MapActivate and MapStart only if they have exactly these names, have no parameters
and are in no namespace. This reports a function that is nearly one of them, and that nothing else calls.

The function of a trigger_script takes (CBaseEntity@, CBaseEntity@, USE_TYPE, float) in the mode Trigger,
and (CBaseEntity@) in the mode Think. With other parameters it is never called.
)",
    {"scripts/maps/mymap.as: void Mapinit() {}", "scripts/maps/mymap.as: void MapInit() {}"}};

void check_absent_classes(const MapScripts& scripts, Reporter& report) {
    const auto hides_code = [](const script::ModuleFile& file) {
        return !file.script->tokens.excluded.empty() || file.script->tokens.imbalance;
    };
    if (scripts.effects().absent_classes.empty() || !scripts.all_read() ||
        std::ranges::any_of(scripts.module->files(), hides_code)) {
        return;
    }
    std::vector<std::string_view> names;
    ViewMap<std::string_view> full_names;
    for (const script::Routine& routine : scripts.module->symbols().routines()) {
        if (routine.symbol->type == &routine) {
            full_names[routine.name()] = names.emplace_back(routine.symbol->full_name);
        }
    }
    NameSuggester suggester(names);
    for (const auto& [name, location, reached] : scripts.effects().absent_classes) {
        const std::string_view* full_name =
            full_names.find(std::string_view(name).substr(name.rfind(':') + 1));
        report.add(script_class_missing, reached ? Severity::error : Severity::note,
                   {.location = location, .subject = name},
                   fmt::format("the map's scripts have no class {}, so the game cannot make its entities",
                               quote(name)),
                   suggest(full_name != nullptr ? *full_name : suggester.nearest(name),
                           "include the file that has the class, or correct the name"));
    }
}

/// The functions that the scripts or the map's entities call, or name.
std::unordered_set<const script::Symbol*> used_functions(const MapFacts& facts) {
    const script::Symbols& symbols = facts.scripts().module->symbols();
    std::unordered_set<const script::Symbol*> used;
    for (const script::Routine& routine : symbols.routines()) {
        for (const auto& [symbol, conditional] : routine.uses) {
            used.insert(symbol);
        }
    }
    for (const EntityId id : facts.entities().with_key(&ClassTraits::function_key)) {
        used.insert(symbols.resolve(facts.entities()[id].get(facts.entities().traits(id).function_key), ""));
    }
    return used;
}

struct NearMiss {
    const script::Routine* function;
    std::string why;
    std::string help;
};

std::vector<NearMiss> near_misses_in(const script::Module& module, const Names& entry_points) {
    std::vector<NearMiss> found;
    NameSuggester suggester(entry_points);
    for (const script::Routine& routine : module.symbols().routines()) {
        if (!routine.is_function() || routine.declaration->is_member) {
            continue;
        }
        const std::string_view name = routine.name();
        const bool is_exact = std::ranges::count(entry_points, name) > 0;
        if (!routine.scope().empty()) {
            // A library's own MapInit is there for those who want to call it.
            if (is_exact && module.entry_points(name).empty() &&
                routine.file == module.files().front().script) {
                found.push_back({&routine, "it is in a namespace",
                                 fmt::format("call it from a {} outside the namespace", name)});
            }
        } else if (is_exact && !routine.declaration->parameters.empty()) {
            found.push_back({&routine, "it has parameters", "remove the parameters"});
        } else if (const auto near =
                       is_exact ? std::nullopt : suggester.nearest(name, NameSuggester::Reach::strict)) {
            found.push_back({&routine, "that is not one of its names", suggest(near, "")});
        }
    }
    return found;
}

void check_near_misses(const MapFacts& facts, Reporter& report) {
    const MapScripts& scripts = facts.scripts();
    const std::vector<NearMiss> misses = near_misses_in(*scripts.module, facts.game().scripts.entry_points);
    if (misses.empty() || !scripts.unseen_script.empty() || scripts.effects().uses_reflection) {
        return;
    }
    const std::unordered_set<const script::Symbol*> used = used_functions(facts);
    for (const auto& [function, why, help] : misses) {
        if (!used.contains(function->symbol) && !scripts.mentions(function->name())) {
            report.add(script_entry_invalid,
                       {.location = function->file->location_of(function->declaration->name),
                        .subject = function->symbol->full_name},
                       fmt::format("the game never calls {}, since {}, and nothing else calls it",
                                   function->symbol->full_name, why),
                       help);
        }
    }
}

bool has_parameters(const script::Routine& function, const TriggerMode& mode) {
    const std::vector<std::string_view> types = split(mode.parameters, ',');
    const std::vector<script::Parameter>& parameters = function.declaration->parameters;
    return std::ranges::equal(
        parameters, types, [&](const script::Parameter& parameter, std::string_view type) {
            return function.tokens().find(parameter.declaration, before(before(type, " "), "@")) <
                   parameter.declaration.end;
        });
}

void check_trigger_functions(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    for (const EntityId id : entities.with_key(&ClassTraits::function_key)) {
        const std::string_view key = entities.traits(id).function_key;
        const script::Symbol* symbol = facts.scripts().module->symbols().resolve(entities[id].get(key), "");
        if (symbol == nullptr || symbol->functions.empty() || !facts.scripts().unseen_script.empty()) {
            continue;
        }
        const auto fits = [symbol](const TriggerMode& mode) {
            return std::ranges::any_of(symbol->functions, [&](const script::Routine* function) {
                return has_parameters(*function, mode);
            });
        };
        // Which mode the game takes without the key is not known.
        const std::vector<TriggerMode>& trigger_modes = facts.game().scripts.trigger_modes;
        const auto chosen =
            std::ranges::find(trigger_modes, entities[id].integer("m_iMode"), &TriggerMode::value);
        if (chosen != trigger_modes.end() ? fits(*chosen) : std::ranges::any_of(trigger_modes, fits)) {
            continue;
        }
        const TriggerMode& mode = chosen != trigger_modes.end() ? *chosen : trigger_modes.front();
        const script::Routine& function = *symbol->functions.front();
        report.add(
            script_entry_invalid, {&entities[id], key, {}, symbol->full_name},
            fmt::format("{} has the wrong parameters for the mode {}, so this trigger_script does nothing",
                        symbol->full_name, mode.name),
            fmt::format("at {}, write: void {}({})",
                        file_and_line(function.file->location_of(function.declaration->name)),
                        function.name(), mode.parameters));
    }
}

void check_script_entries(const MapFacts& facts, Reporter& report) {
    check_absent_classes(facts.scripts(), report);
    check_near_misses(facts, report);
    check_trigger_functions(facts, report);
}

} // namespace

RuleFamily script_entry_rules() {
    return {RuleGroup::scripts, {&script_class_missing, &script_entry_invalid}, check_script_entries};
}

} // namespace maplint
