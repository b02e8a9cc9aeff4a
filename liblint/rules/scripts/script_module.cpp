#include "libgame/catch_script.h"
#include "liblint/rules/needed_file.h"
#include "liblint/rules/sync_advice.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

constexpr Rule script_missing{"script-missing",
                              Severity::error,
                              "A script that the map loads does not exist",
                              R"(
map_script, m_iszScriptFile or #include names a file that is not on disk and does not ship with the game.
The first two start at scripts/maps/. An #include starts at the folder of its own file, and must leave out
".as". It is a warning when stock files are not known.
)",
                              {R"(scripts/maps/mymap.as: #include "fall_catch.as")",
                               R"(scripts/maps/mymap.as: #include "fall_catch")"}};

constexpr Rule script_conflict{"script-conflict",
                               Severity::error,
                               "Two scripts have a MapInit, or another function that the game calls",
                               R"(
All the scripts of a map are compiled as one. With two MapInit, MapActivate or MapStart functions they do
not compile, so no script runs and no custom entity exists. Rename one, and call it from the other. If one
is the catch's, `maplint sync --install-script` gives you a script for the catch that has no MapInit.

For scripts that include each other this is certain. For several map_script lines it comes from a
reconstruction of the game's code, and has not been tried in the game.
)",
                               {R"(scripts/maps/mymap.as: #include "doors"
scripts/maps/doors.as: void MapInit() {}
scripts/maps/mymap.as: void MapInit() {})",
                                R"(scripts/maps/mymap.as: #include "doors"
scripts/maps/doors.as: void InitDoors() {}
scripts/maps/mymap.as: void MapInit() { InitDoors(); })"}};

constexpr Rule script_function_missing{
    "script-function-missing",
    Severity::warning,
    "A trigger_script names no function",
    R"(
The map's scripts have no function of that name. For one in a namespace, write Namespace::Function. If a
script cannot be read, only a name that is nearly a real one is reported. The help names a script that has the
function and is not loaded. `maplint sync` loads one that has the map's name.
)",
    {R"(scripts/maps/mymap.as: namespace Boss { void Tick(CBaseEntity@ self) {} }
trigger_script "m_iszScriptFunctionName" "Tick")",
     R"(scripts/maps/mymap.as: namespace Boss { void Tick(CBaseEntity@ self) {} }
trigger_script "m_iszScriptFunctionName" "Boss::Tick")"}};

constexpr Rule script_path_unresolved{
    "script-path-unresolved",
    Severity::note,
    "A script builds the path of a file while it runs",
    R"(
If the path starts with a fixed folder of its own, every file that fits is packed. If it does not, a file
may be missing from the release. Name such files under `files` in maplint.toml, or write the whole path.
)",
    {"scripts/maps/mymap.as: void MapInit() { g_Game.PrecacheModel(Choose()); }",
     R"(scripts/maps/mymap.as: void MapInit() { g_Game.PrecacheModel("models/guard.mdl"); })"}};

void check_missing_scripts(const MapFacts& facts, Reporter& report) {
    const Needs& needs = facts.needs();
    FileSuggester suggester(facts.search());
    ViewMap<std::vector<const EntryScript*>> named_again;
    for (const EntryScript& entry : facts.scripts().repeated) {
        named_again[entry.target.key].push_back(&entry);
    }
    for (const auto& [key, file] : needs.files) {
        const Reference& reference = needs.best_reference(file);
        if (!file.is_script || file.located.present() || file.located.access_fault != nullptr ||
            reference.target->fault == PathFault::doubled_base ||
            reference.target->fault == PathFault::leaves_root) {
            continue;
        }
        const bool sure = file.located.status == FileStatus::missing;
        const bool is_include = reference.cause.parent != no_file;
        std::string help = suggest(suggester.nearest(file.path), "add the script, or correct the name");
        if (is_include && iends_with(file.path, ".as.as")) {
            help = "leave out \".as\": the game adds it";
        } else if (is_catch_script(file.path)) {
            help = is_include ? "remove this line, and run `maplint sync --install-script`"
                              : "run `maplint sync --install-script`";
        }
        FindingDraft draft(report, script_missing, sure ? Severity::error : Severity::warning);
        draft.add(where_asked(needs, reference, std::string(key)));
        for (const EntryScript* entry : named_again[key]) {
            draft.add({entry->entity, entry->entity != nullptr ? "m_iszScriptFile" : "", entry->location,
                       std::string(key)});
        }
        const std::string_view effect =
            is_include ? "the map's scripts do not compile" : "the game cannot load it";
        draft.finish(sure ? fmt::format("{} does not exist, so {}", file.path, effect)
                          : fmt::format("{} was not found; {}", file.path, why_unknown(facts.search())),
                     help);
    }
}

void check_conflicts(const script::Module& module, const Names& entry_points, Reporter& report) {
    const auto file_of = [&](const script::Routine* function) -> const script::ModuleFile& {
        return *std::ranges::find(module.files(), function->file, &script::ModuleFile::script);
    };
    for (const std::string_view name : entry_points) {
        const std::vector<const script::Routine*> functions = module.entry_points(name);
        if (functions.size() < 2) {
            continue;
        }
        const script::ModuleFile& first = file_of(functions[0]);
        const script::ModuleFile& second = file_of(functions[1]);
        report.add(script_conflict,
                   {.location = functions[1]->file->location_of(functions[1]->declaration->name),
                    .subject = std::string(name)},
                   fmt::format("{} is defined in {} and again in {}, so none of the map's scripts compiles",
                               name, first.path, second.path),
                   fmt::format("{}rename one {} and call it from the other{}",
                               is_catch_script(first.path) || is_catch_script(second.path)
                                   ? "stop loading fall_catch.as and run `maplint sync --install-script`, or "
                                   : "",
                               name,
                               first.entry == second.entry
                                   ? ""
                                   : ". That all of a map's scripts form one module comes from a "
                                     "reconstruction of the game's code"));
    }
}

class FunctionSuggester {
public:
    explicit FunctionSuggester(const script::Module& module) {
        std::vector<std::string_view> names;
        for (const script::Routine& routine : module.symbols().routines()) {
            if (routine.is_function() && !routine.declaration->is_member) {
                full_names_[routine.name()] = routine.symbol->full_name;
                names.push_back(routine.symbol->full_name);
            }
        }
        slips_ = NameSuggester(names);
    }

    /// The function of that name in a namespace, or else one with a near name.
    std::optional<std::string_view> nearest(std::string_view name) {
        const std::string_view* full_name = full_names_.find(name);
        return full_name != nullptr ? *full_name : slips_.nearest(name);
    }

    bool has_slip_of(std::string_view name) {
        return slips_.nearest(name, NameSuggester::Reach::strict).has_value();
    }

private:
    ViewMap<std::string_view> full_names_;
    NameSuggester slips_{std::vector<std::string_view>{}};
};

std::string advice_on_function(const MapFacts& facts, std::string_view function, FunctionSuggester& known) {
    const ScriptDecision* decision = facts.plan().cfg().by_function.find(function);
    if (decision != nullptr && decision->step == ScriptStep::add_line) {
        return fmt::format(
            "{} has it; {}", decision->path,
            sync_advice(facts.plan().cfg_target(),
                        first_sync_advice(facts, "run `maplint sync`, which loads that script")));
    }
    if (decision != nullptr && decision->step == ScriptStep::clashes) {
        return fmt::format(
            "{0} has it, but it and {1} both have a {2}; rename one {2}, call it from the other, "
            "and run `maplint sync`",
            decision->path, decision->host, decision->clashing.front());
    }
    const std::optional<std::string_view> near = known.nearest(function);
    if (near || decision == nullptr || facts.script_index().definers_of(function).empty()) {
        return suggest(near, "load the script that defines it, or remove the entity");
    }
    return fmt::format("it is in {}; load that with a map_script line or an #include, or remove the entity",
                       listed(facts.script_index().definers_of(function)));
}

void check_functions(const MapFacts& facts, Reporter& report) {
    const script::Module& module = *facts.scripts().module;
    std::optional<FunctionSuggester> suggester;
    for (const EntityId id : facts.entities().with_key(&ClassTraits::function_key)) {
        const std::string_view key = facts.entities().traits(id).function_key;
        const Entity& entity = facts.entities()[id];
        const std::string_view function = entity.get(key);
        if (function.empty() || entity.damaged || module.may_define(function) ||
            (!facts.entities().is_placed(id) && entity.find("m_iszScriptFile") != nullptr)) {
            continue;
        }
        FunctionSuggester& known = suggester ? *suggester : suggester.emplace(module);
        if (!facts.scripts().all_read() && !known.has_slip_of(function)) {
            continue;
        }
        report.add(script_function_missing, {&entity, key, {}, std::string(function)},
                   fmt::format("the map's scripts have no function {}, so this trigger_script does nothing",
                               quote(function)),
                   advice_on_function(facts, function, known));
    }
}

void check_module(const MapFacts& facts, Reporter& report) {
    check_missing_scripts(facts, report);
    check_conflicts(*facts.scripts().module, facts.game().scripts.entry_points, report);
    check_functions(facts, report);
    if (!report.wants(script_path_unresolved, Severity::note)) {
        return;
    }
    FindingDraft paths(report, script_path_unresolved);
    bool has_open_one = false;
    // Those of which some files may be unknown come first, so that the finding shows one of their lines.
    for (const bool is_searched : {false, true}) {
        for (const ComputedPath& path : facts.needs().computed_paths) {
            if (path.is_searched == is_searched &&
                paths.add({.location = path.location, .subject = line_as_subject(path.location)},
                          file_and_line(path.location))) {
                has_open_one = has_open_one || !is_searched;
            }
        }
    }
    const std::size_t count = paths.sites().size();
    paths.finish(
        fmt::format("{} built while the script runs: {}",
                    count == 1 ? "this path is" : fmt::format("this path and {} more are", count - 1),
                    has_open_one ? "not all the files are known" : "all files that fit were found"),
        has_open_one ? "name the files under `files` in maplint.toml, so that they are checked and packed"
                     : "all of them are packed");
}

} // namespace

RuleFamily script_module_rules() {
    return {RuleGroup::scripts,
            {&script_conflict, &script_missing, &script_function_missing, &script_path_unresolved},
            check_module};
}

} // namespace maplint
