#include "liblint/analysis/plan/cfg_plan.h"

#include "libgame/catch_script.h"
#include "libmap/content/asset_path.h"
#include <fmt/format.h>

namespace maplint {
namespace {

/// The length of the longest run of letters that the file's name shares with the class, less what is left
/// over.
std::pair<std::size_t, std::ptrdiff_t> closeness(std::string_view path, std::string_view classname) {
    const std::string name = lower(without_extension(file_name_of(path)));
    std::size_t longest = 0;
    for (std::size_t start = 0; start + longest < name.size(); ++start) {
        while (start + longest < name.size() &&
               contains(classname, std::string_view(name).substr(start, longest + 1))) {
            ++longest;
        }
    }
    constexpr std::size_t by_chance = 3;
    return longest <= by_chance ? std::pair<std::size_t, std::ptrdiff_t>{}
                                : std::pair{longest, static_cast<std::ptrdiff_t>(longest) - std::ssize(name)};
}

std::vector<std::string> best_candidates(const std::vector<Registrar>& registrars, std::string_view classname,
                                         std::string_view map_name) {
    const auto merit = [&](const Registrar& registrar) {
        return std::tuple(iequals(registrar.path, installed_catch_script),
                          iequals(without_extension(file_name_of(registrar.path)), map_name),
                          registrar.in_own_file, closeness(registrar.path, classname));
    };
    const Registrar* best = nullptr;
    std::vector<std::string> paths;
    for (const Registrar& registrar : registrars) {
        if (registrar.from_own_map_init && (best == nullptr || merit(registrar) >= merit(*best))) {
            if (best != nullptr && merit(registrar) > merit(*best)) {
                paths.clear();
            }
            best = &registrar;
            paths.push_back(registrar.path);
        }
    }
    return paths;
}

const Registrar& likeliest(const std::vector<Registrar>& registrars) {
    const auto own = std::ranges::find_if(registrars, &Registrar::in_own_file);
    return own != registrars.end() ? *own : registrars.front();
}

void find_clash(const MapFacts& facts, const ScriptLibrary& library, ScriptDecision& decision) {
    const MapScripts& scripts = facts.scripts();
    std::vector<std::string> paths = scripts.entry_paths();
    paths.push_back(decision.path);
    const auto joined = library.module(paths);
    const bool is_unseen = facts.search().locate(decision.path).file == nullptr;
    for (const std::string_view name : facts.game().scripts.entry_points) {
        const auto present = scripts.module->entry_points(name);
        const bool comes =
            joined->entry_points(name).size() > present.size() || (is_unseen && name == "MapInit");
        if (comes && !present.empty()) {
            decision.step = ScriptStep::clashes;
            decision.host =
                decision.clashing.empty() ? path_of(*scripts.module, *present.front()) : decision.host;
            decision.clashing.push_back(name);
        }
    }
    if (decision.clashing.empty() && (!scripts.unread.empty() || !scripts.missing.empty())) {
        decision.step = ScriptStep::may_clash;
        decision.host = scripts.unread.empty() ? scripts.missing.front() : scripts.unread.front();
        decision.clashing = {"MapInit"};
    }
}

class ScriptChooser {
public:
    ScriptChooser(const MapFacts& facts, const ScriptLibrary& library, std::string_view classname)
        : facts_(facts), library_(library), scripts_(facts.scripts()), classname_(classname),
          is_catch_(classname == fgd::fall_catch::classname),
          registrars_(facts.script_index().registrars_of(classname)) {}

    ScriptDecision decide(std::string_view chosen) const {
        if (!is_catch_ && registrars_.empty()) {
            return {};
        }
        if (!is_catch_ && (!scripts_.unread.empty() || scripts_.computes_class(classname_))) {
            return {ScriptStep::may_be_loaded, likeliest(registrars_).path};
        }
        ScriptDecision decision = chosen.empty() ? find_best() : accept(chosen);
        if (decision.step != ScriptStep::add_line) {
            return decision;
        }
        if (is_loaded(decision.path)) {
            decision.step = ScriptStep::none;
        } else if (!fits_cfg_value(map_script_value(facts_.game(), decision.path))) {
            decision.step = ScriptStep::name_too_odd;
        } else {
            find_clash(facts_, library_, decision);
        }
        return decision;
    }

private:
    bool is_loaded(std::string_view path) const {
        return std::ranges::any_of(scripts_.module->files(), [&](const script::ModuleFile& file) {
            const bool is_unseen_catch = is_catch_ && file.script == nullptr && is_catch_script(file.path);
            return iequals(file.path, path) || is_unseen_catch;
        });
    }

    /// A script that is named after the class is meant for any map.
    std::optional<std::string> other_owner_of(const Registrar& registrar) const {
        const std::string name = lower(without_extension(file_name_of(registrar.path)));
        if (!registrar.does_more || !registrar.from_own_map_init || classname_.ends_with(name) ||
            contains(name, classname_)) {
            return std::nullopt;
        }
        return facts_.script_index().other_owner_of(registrar.path, facts_.site().name);
    }

    ScriptDecision accept(std::string_view chosen) const {
        const Resolved target = resolve_script(facts_.layout(), chosen);
        const auto found = std::ranges::find_if(
            registrars_, [&](const Registrar& registrar) { return iequals(registrar.path, target.path); });
        if (found != registrars_.end() && found->from_own_map_init) {
            return {ScriptStep::add_line, found->path};
        }
        if (!is_catch_) {
            return find_best();
        }
        if (target.located.file != nullptr) {
            return {ScriptStep::chosen_is_wrong};
        }
        const bool may_exist = istarts_with(target.path, facts_.game().folders.scripts) &&
                               target.located.status != FileStatus::missing;
        return {may_exist ? ScriptStep::add_line : ScriptStep::chosen_is_absent, target.path};
    }

    ScriptDecision find_best() const {
        std::vector<Registrar> shared = registrars_;
        std::erase_if(shared,
                      [this](const Registrar& registrar) { return other_owner_of(registrar).has_value(); });
        std::vector<std::string> best = best_candidates(shared, classname_, facts_.site().name);
        if (best.size() == 1) {
            return {ScriptStep::add_line, best.front()};
        }
        if (best.size() > 1) {
            return {.step = ScriptStep::choose, .candidates = std::move(best)};
        }
        const Located documented = facts_.search().locate(documented_catch_script);
        if (is_catch_ && documented.file == nullptr && (shared.empty() || !documented.present())) {
            return {ScriptStep::add_line, std::string(documented_catch_script)};
        }
        if (shared.empty() && !registrars_.empty()) {
            return {.step = ScriptStep::of_another_map,
                    .path = registrars_.front().path,
                    .host = other_owner_of(registrars_.front()).value_or("")};
        }
        if (shared.empty()) {
            return {ScriptStep::catch_script_is_wrong, std::string(documented_catch_script)};
        }
        return {ScriptStep::must_be_included, likeliest(shared).path};
    }

    const MapFacts& facts_;
    const ScriptLibrary& library_;
    const MapScripts& scripts_;
    std::string_view classname_;
    bool is_catch_;
    const std::vector<Registrar>& registrars_;
};

std::unique_ptr<const MapFacts> with_line_for(const MapFacts& facts, std::string_view path) {
    return std::make_unique<const MapFacts>(
        facts.site(), facts.file(),
        std::make_shared<const Source>(facts.site().name + ".cfg", with_script_line(facts, path)));
}

/// Only a script with the map's name is loaded, since any other may do what this map does not want.
ScriptDecision decide_for_function(const MapFacts& facts, const ScriptLibrary& library,
                                   std::string_view function) {
    const std::string& name = facts.site().name;
    const std::string_view folder = facts.game().folders.scripts;
    for (const std::string& path :
         {fmt::format("{}{}.as", folder, name), fmt::format("{0}{1}/{1}.as", folder, name)}) {
        const File* file = facts.search().locate(path).file;
        const auto module = file != nullptr ? library.module({file->path}) : nullptr;
        const script::Symbol* symbol = module ? module->symbols().resolve(function, "") : nullptr;
        if (symbol != nullptr && !symbol->functions.empty() &&
            fits_cfg_value(map_script_value(facts.game(), file->path))) {
            ScriptDecision decision{ScriptStep::add_line, file->path};
            find_clash(facts, library, decision);
            return decision;
        }
    }
    return {};
}

void plan_functions(const MapFacts& facts, const ScriptLibrary& library, CfgPlan& plan) {
    // For each, `check` may search through all scripts.
    constexpr std::size_t most_functions = 16;
    const MapEntities& entities = facts.entities();
    for (const EntityId id : entities.with_key(&ClassTraits::function_key)) {
        const std::string_view function = entities[id].get(entities.traits(id).function_key);
        if (function.empty() || !entities.is_placed(id) || !facts.scripts().all_read() ||
            plan.by_function.contains(function) || plan.by_function.size() >= most_functions ||
            facts.scripts().module->may_define(function)) {
            continue;
        }
        const MapFacts& now = plan.stages.empty() ? facts : *plan.stages.back();
        const ScriptDecision& decision = plan.by_function[function] =
            decide_for_function(facts, library, function);
        if (decision.step == ScriptStep::add_line && !now.scripts().module->may_define(function)) {
            plan.stages.push_back(with_line_for(now, decision.path));
        }
    }
}

} // namespace

CfgPlan plan_cfg(const MapFacts& facts, const ScriptLibrary& library, std::string_view chosen_script,
                 bool leaves_out_the_catch) {
    std::vector<std::string_view> classes;
    for (const auto& [classname, known] : facts.entities().classes()) {
        if (!known.is_stock && known.registration == nullptr &&
            facts.entities().is_placed(known.members.front()) &&
            !(leaves_out_the_catch && classname == fgd::fall_catch::classname)) {
            classes.insert(classname == fgd::fall_catch::classname ? classes.begin() : classes.end(),
                           classname);
        }
    }
    CfgPlan plan;
    // The map's own script comes first, since it may register classes too.
    plan_functions(facts, library, plan);
    for (const std::string_view classname : classes) {
        const MapFacts& now = plan.stages.empty() ? facts : *plan.stages.back();
        ScriptDecision& decision = plan.by_class[classname];
        if (now.scripts().module->registration_of(classname) != nullptr) {

            decision.step = ScriptStep::shares_line;
        } else if (decision = ScriptChooser(now, library, classname).decide(chosen_script);
                   decision.step == ScriptStep::add_line) {
            plan.stages.push_back(with_line_for(now, decision.path));
        }
        decision.facts = &now;
    }
    return plan;
}

std::string with_script_line(const MapFacts& facts, std::string_view path) {
    const MapCfg* cfg = facts.cfg();
    std::vector<std::string> added;
    if (cfg == nullptr || cfg->settings.empty()) {
        added.assign(facts.game().cfg.default_weapons.begin(), facts.game().cfg.default_weapons.end());
    }
    const std::string value = map_script_value(facts.game(), path);
    added.push_back("map_script " + (contains(value, " ") ? "\"" + value + "\"" : value));
    const std::string_view text = cfg != nullptr ? cfg->source->text() : "";
    return with_lines(text, text.size(), added);
}

std::string map_script_value(const Game& game, std::string_view path) {
    path.remove_prefix(std::min(path.size(), game.folders.scripts.size()));
    return std::string(
        path.substr(0, path.size() - (path.ends_with(".as") && !path.ends_with(".as.as") ? 3 : 0)));
}

std::string path_of(const script::Module& module, const script::Routine& function) {
    return std::ranges::find(module.files(), function.file, &script::ModuleFile::script)->path;
}

} // namespace maplint
