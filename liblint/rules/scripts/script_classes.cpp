#include "libgame/catch_script.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/shared_findings.h"
#include "liblint/rules/sync_advice.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

constexpr Rule script_not_loaded{"script-not-loaded",
                                 Severity::error,
                                 "The map does not load the script of one of its entities",
                                 R"(
The game removes every entity of a class that no script has registered. This is reported for
trigger_fall_catch, and for any other class that a script under scripts/maps/ registers. `maplint sync`
writes the map_script line. With --install-script it adds the catch's script too.

It is a warning when one of the map's scripts could not be read, or builds the name of a class.
)",
                                 {R"(trigger_fall_catch
maps/mymap.cfg: weapon_crowbar)",
                                  R"(trigger_fall_catch
maps/mymap.cfg: map_script fall_catch)"},
                                 Met::if_its_class_is_used};

constexpr Rule script_not_called{"script-not-called",
                                 Severity::warning,
                                 "A script's class is never registered",
                                 R"(
The script is loaded, but no MapInit leads to its RegisterCustomEntity line, so the game removes the entities.
Call that function from the map's MapInit. Scripts that use Reflection are not checked.
)",
                                 {R"(lamp
scripts/maps/mymap.as: class Lamp {}
scripts/maps/mymap.as: void Register() { g_CustomEntityFuncs.RegisterCustomEntity("Lamp", "lamp"); }
scripts/maps/mymap.as: void MapInit() {})",
                                  R"(lamp
scripts/maps/mymap.as: class Lamp {}
scripts/maps/mymap.as: void Register() { g_CustomEntityFuncs.RegisterCustomEntity("Lamp", "lamp"); }
scripts/maps/mymap.as: void MapInit() { Register(); })"},
                                 Met::if_its_class_is_used};

/// Why the map's scripts may register a class after all. None when they surely do not.
std::optional<std::string> why_it_may_be_registered(const MapScripts& scripts, std::string_view classname) {
    const bool is_catch = classname == fgd::fall_catch::classname;
    if (!scripts.unread.empty() && !(is_catch && scripts.only_stock_is_unread)) {
        return fmt::format("{} was not read", scripts.unread.front());
    }
    if (!scripts.missing.empty()) {
        return fmt::format("{} is missing", scripts.missing.front());
    }
    if (const auto line = scripts.computes_class(classname)) {
        return file_and_line(*line) + " registers a class whose name could not be worked out";
    }
    return std::nullopt;
}

std::string advice_on_loading(const MapFacts& facts, std::string_view classname) {
    const ScriptDecision* decision = facts.plan().cfg().by_class.find(classname);
    const SideFileTarget cfg = facts.plan().cfg_target();
    if (cfg.block == WriteBlock::unreadable) {
        return sync_advice(cfg, "check again");
    }
    const ScriptStep step = decision != nullptr ? decision->step : ScriptStep::none;
    const bool a_line_will_do =
        step == ScriptStep::shares_line ||
        (step == ScriptStep::add_line && facts.search().locate(decision->path).present());
    if (classname == fgd::fall_catch::classname && !a_line_will_do) {
        return sync_advice(
            cfg, "run `maplint sync --install-script`, which adds a script that loads beside any other");
    }
    switch (step) {
    case ScriptStep::add_line:
    case ScriptStep::shares_line:
        return sync_advice(cfg, fmt::format("run `maplint sync`, which {} maps/{}.cfg",
                                            facts.cfg() != nullptr ? "adds the map_script line to" : "writes",
                                            facts.site().name));
    case ScriptStep::clashes:
    case ScriptStep::must_be_included:
        return fmt::format(
            "{} registers it, and must be joined to the map's own script; `maplint sync` shows how",
            decision->path);
    case ScriptStep::may_clash:
        return fmt::format(
            "{} could not be read, and may clash with {}; `maplint sync` shows how to join them",
            decision->host, decision->path);
    case ScriptStep::may_be_loaded:
        return fmt::format("{} registers it; load that script, unless the map's scripts already do",
                           decision->path);
    case ScriptStep::of_another_map:
        return fmt::format(
            "{} registers it, but belongs to the map {}; to load it here too, run `maplint sync --script {}`",
            decision->path, decision->host, map_script_value(facts.game(), decision->path));
    case ScriptStep::choose:
        return "several scripts register it; choose one with `maplint sync --script NAME`";
    case ScriptStep::name_too_odd:
        return fmt::format("{} registers it, but a cfg cannot name that path; rename the script",
                           decision->path);

    default:
        return "load the script that registers it";
    }
}

FindingDraft draft_for_class(const MapFacts& facts, const KnownClass& known, FindingDraft draft) {
    for (const EntityId id : known.members) {
        draft.add({&facts.entities()[id], "classname", {}, std::string(facts.entities()[id].classname)});
    }
    return draft;
}

void check_unregistered(const MapFacts& facts, std::string_view classname, const KnownClass& known,
                        Reporter& report) {
    const MapScripts& scripts = facts.scripts();
    const bool is_catch = classname == fgd::fall_catch::classname;
    if (facts.cfg_access_fault() != nullptr ||
        (!is_catch && facts.script_index().registrars_of(classname).empty())) {
        return;
    }
    if (is_catch && (std::ranges::any_of(scripts.missing, is_catch_script) ||
                     std::ranges::any_of(scripts.unread, is_catch_script))) {
        return;
    }
    if (!is_catch && !scripts.unread.empty() && scripts.only_stock_is_unread) {
        draft_for_class(facts, known, {report, check_incomplete})
            .finish(
                fmt::format("whether {} is registered was not checked: the stock script {} is not on disk",
                            classname, scripts.unread.front()),
                "pass --game");
        return;
    }
    if (facts.script_index().is_cut_short(classname)) {
        report.add(check_incomplete, {.subject = std::string(classname)},
                   fmt::format("only the first {} scripts that may register {} were looked at",
                               ScriptIndex::most_candidates, classname),
                   "");
    }
    FindingDraft draft = draft_for_class(facts, known, {report, script_not_loaded});
    if (draft.empty()) {
        return;
    }
    const std::optional<std::string> doubt = why_it_may_be_registered(scripts, classname);
    const std::string entities =
        draft.sites().size() == 1 ? "this entity" : fmt::format("its {} entities", draft.sites().size());
    const bool sure = !doubt && draft.sites().front().entity->location.source == facts.map().source.get();
    // With no root, the cfg may lie in the game's folder.
    const bool cfg_may_exist = facts.search().stand_in && facts.cfg() == nullptr;
    std::string message =
        fmt::format("no script that the map loads registers {}, so the game removes {}", classname, entities);
    if (doubt || cfg_may_exist) {
        message =
            fmt::format("no script that was read registers {}, so maybe the game removes {}; {}", classname,
                        entities, doubt.value_or("no cfg was found, and no content folder is known"));
    }
    draft.finish(sure && !cfg_may_exist ? Severity::error : Severity::warning, message,
                 first_sync_advice(facts, advice_on_loading(facts, classname)));
}

void check_script_classes(const MapFacts& facts, Reporter& report) {
    const MapScripts& scripts = facts.scripts();
    for (const auto& [classname, known] : facts.entities().classes()) {
        if (known.is_stock || classname.empty()) {
            continue;
        }
        if (known.registration == nullptr) {
            check_unregistered(facts, classname, known, report);
        } else if (!known.registration->reached && scripts.unseen_script.empty() &&
                   !scripts.effects().uses_reflection) {
            const SourceLocation location = known.registration->location;
            FindingDraft draft = draft_for_class(facts, known, {report, script_not_called});
            draft.finish(
                fmt::format("no MapInit reaches the line that registers {}, so the game removes {}",
                            classname, counted(draft.sites().size(), "entity", "entities")),
                fmt::format("call the function around {} from the map's MapInit", file_and_line(location)));
        }
    }
}

} // namespace

RuleFamily script_class_rules() {
    return {.group = RuleGroup::scripts,
            .rules = {&script_not_loaded, &script_not_called},
            .check_map = check_script_classes,
            .also_reports = {&check_incomplete},
            .needs = &GameFeatures::scripts};
}

} // namespace maplint
