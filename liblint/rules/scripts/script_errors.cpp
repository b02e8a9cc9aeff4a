#include "liblint/analysis/map_facts.h"
#include "liblint/analysis/not_checked.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/numbers.h"
#include "libscript/compiler/compile.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule script_error{"script-error",
                            Severity::error,
                            "The map's scripts do not compile",
                            R"(
All the scripts of a map are compiled as one. So one mistake stops them all, and no custom entity exists.
maplint compiles them with AngelScript and the game's API file, and never runs them. Without that file, or
if a script cannot be read, it finds only a bracket or quote that has no partner, and a wrong # line. The
game knows only #include, #if and #endif.

The compiler's warnings are notes, unless the cfg makes them errors. It is a warning for what only the
game's own checks refuse: a global variable that points to an entity, a shared class, and an import. It
is also a warning when the scripts crash the compiler or pass one of its limits, and so are not checked.
)",
                            {R"(scripts/maps/mymap.as: void Start() {}
scripts/maps/mymap.as: void MapInit() { Start(; })",
                             R"(scripts/maps/mymap.as: void Start() {}
scripts/maps/mymap.as: void MapInit() { Start(); })"}};

FaultSite site_in_script(SourceLocation location) {
    return {.location = location, .subject = line_as_subject(location), .merge = Merge::same_file};
}

/// Reports the faults of that severity that show without the compiler. False when there is none.
bool report_plain_faults(const script::Module& module, Severity severity, Reporter& report) {
    bool found = false;
    for (const script::ModuleFile& file : module.files()) {
        if (file.script == nullptr) {
            continue;
        }
        // After a lost quote or bracket, a directive only seems to be in the wrong place.
        const script::Tokens& tokens = file.script->tokens;
        const bool is_unbalanced = tokens.imbalance && tokens.imbalance->severity == severity;
        const std::optional<Diagnostic>& fault = is_unbalanced ? tokens.imbalance : tokens.wrong_directive;
        if (fault && fault->severity == severity) {
            const char* result =
                is_unbalanced ? "none of the map's scripts run" : "the game refuses this script";
            report.add(script_error, severity, site_in_script(fault->location),
                       fmt::format("{}, so {}{}", fault->message, result,
                                   severity == Severity::error ? "" : " if a class uses this mixin"),
                       fault->help);
            found = true;
        }
    }
    return found;
}

/// script-conflict says that better.
bool is_second_entry_point(const MapFacts& facts, SourceLocation location) {
    return std::ranges::any_of(facts.game().scripts.entry_points, [&](std::string_view name) {
        const std::vector<const script::Routine*> functions = facts.scripts().module->entry_points(name);
        return functions.size() > 1 && std::ranges::any_of(functions, [&](const script::Routine* function) {
                   const SourceLocation head = function->file->location_of(function->declaration->name - 1);
                   return head.source == location.source && head.offset == location.offset;
               });
    });
}

std::string help_on(const script::CompilerMessage& message) {
    if (!message.plugin_name.empty()) {
        return fmt::format("only plugins can use {}, and a map's scripts cannot", message.plugin_name);
    }
    if (!message.near_name.empty()) {
        return suggest(message.near_name, "");
    }
    return message.candidates.empty() ? "" : "there is " + listed(message.candidates);
}

void report_messages(const MapFacts& facts, const script::Compilation& compilation, Reporter& report) {
    // Later errors mostly follow from the first ones.
    constexpr std::size_t most_errors = 20;
    const std::optional<MapSetting> strict = facts.setting("angelscript_compiler_treat_warnings_as_errors");
    const bool warnings_fail = strict && read_int(strict->value).value != 0;
    std::size_t errors = 0;
    for (const script::CompilerMessage& message : compilation.messages) {
        if (!message.is_error) {
            report.add(script_error, warnings_fail ? Severity::warning : Severity::note,
                       site_in_script(message.location),
                       fmt::format("the compiler warns{}: {}",
                                   warnings_fail ? ", and the cfg makes that an error" : "", message.text),
                       "");
        } else if (!is_second_entry_point(facts, message.location) && ++errors <= most_errors) {
            report.add(script_error, site_in_script(message.location),
                       "none of the map's scripts run, because this does not compile: " + message.text,
                       help_on(message));
        }
    }
}

void report_gap(const script::Module& module, const script::CompileGap& gap, Reporter& report) {
    const NotChecked words = not_compiled(gap);
    const bool has_line = gap.location.source != nullptr;
    if (gap.cause == script::CompileGap::Cause::newer_language) {
        report.add(check_incomplete, {.location = gap.location, .subject = "compiling"},
                   "not all of the scripts' code was checked: " + words.why, words.step);
        return;
    }
    const std::vector<std::string> scripts = collect(module.files(), &script::ModuleFile::path);
    const FaultSite whole{.subject = lower(scripts.front()),
                          .file = module.files().front().script->source->name()};
    const bool is_crash = gap.cause == script::CompileGap::Cause::crash;
    report.add(script_error, Severity::warning, has_line ? site_in_script(gap.location) : whole,
               fmt::format("the map's scripts ({}) were not checked, because {}{}", listed(scripts),
                           words.why, is_crash ? "; the game may refuse them or crash too" : ""),
               is_crash && has_line
                   ? "look for a mistake in the code that starts here, or write it in another way"
                   : words.step);
}

void check_script_errors(const MapFacts& facts, Reporter& report) {
    const script::Module& module = *facts.scripts().module;
    if (module.files().empty() || report_plain_faults(module, Severity::error, report)) {
        return;
    }
    const script::Compilation* compilation = facts.compile();
    if (compilation == nullptr) {
        report_plain_faults(module, Severity::warning, report);
        return;
    }
    report_messages(facts, *compilation, report);
    if (compilation->gap) {
        report_gap(module, *compilation->gap, report);
    }
    for (const Diagnostic& refused : script::find_refused_declarations(module)) {
        report.add(script_error, refused.severity, site_in_script(refused.location),
                   refused.message + ", so the game may refuse all the map's scripts", refused.help);
    }
}

} // namespace

RuleFamily script_error_rules() {
    return {.group = RuleGroup::scripts,
            .rules = {&script_error},
            .check_map = check_script_errors,
            .also_reports = {&check_incomplete}};
}

} // namespace maplint
