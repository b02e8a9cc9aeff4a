#include "liblint/jobs/sync/prepare.h"

#include "libmap/base/disk.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"

#include "liblint/site/surroundings.h"
#include <fmt/core.h>

namespace maplint {
namespace {

std::string include_line(std::string_view includer, std::string_view included) {
    return fmt::format(
        "#include \"{}\"",
        to_utf8(to_path(without_extension(included)).lexically_relative(to_path(includer).parent_path())));
}

/// FallCatch from fall_catch.as.
std::string prefix_from(std::string_view path) {
    std::string prefix;
    bool starts_word = true;
    for (const char c : lower(without_extension(file_name_of(path)))) {
        if (is_letter(c) || (is_digit(c) && !prefix.empty())) {
            prefix += starts_word && is_letter(c) ? static_cast<char>(c - ('a' - 'A')) : c;
        }
        starts_word = !is_letter(c);
    }
    return prefix.empty() ? "Other" : prefix;
}

std::string how_to_join(const ScriptDecision& decision) {
    const MapFacts& facts = *decision.facts;
    const std::string& host = decision.host;
    const std::string& path = decision.path;
    std::string text = decision.step == ScriptStep::may_clash
                           ? fmt::format("the cfg was left alone: {} could not be read, and may have "
                                         "a global MapInit, as {} has.",
                                         host, path)
                           : fmt::format("the cfg was left alone: {} and {} both have a global {}.", host,
                                         path, decision.clashing.front());
    text += " With two, none of the map's scripts would compile. Join them:";
    const bool host_is_stock = facts.search().locate(host).status == FileStatus::stock;
    if (host_is_stock) {
        text += fmt::format(
            "\n  copy {}, which is the game's own, to a new name in its folder, and load the copy", host);
    }
    const std::string_view edited = host_is_stock ? std::string_view("that copy") : host;
    text += fmt::format("\n  at the top of {}, add: {}", edited, include_line(host, path));
    for (const std::string_view name : decision.clashing) {
        const std::string renamed = prefix_from(path) + std::string(name);
        text += fmt::format("\n  in {}, rename {} to {}\n  inside the {} of {}, add: {}();", path, name,
                            renamed, name, edited, renamed);
    }
    return text + fmt::format("\nIf other maps load {} with map_script, make these edits to a copy of it.",
                              map_script_value(facts.game(), path));
}

std::string how_to_include(const MapFacts& facts, const std::string& path, std::string_view classname) {
    const auto module = facts.site().around->scripts.module({path});
    const SourceLocation location = module->registration_of(classname)->location;
    std::string function = "the function that registers it";
    for (const script::Routine& routine : module->symbols().routines()) {
        const script::Range body = routine.declaration->body;
        if (routine.is_function() && routine.file->source.get() == location.source && !body.empty() &&
            routine.file->location_of(body.begin).offset <= location.offset &&
            location.offset <= routine.file->location_of(body.end - 1).offset) {
            function = routine.symbol->full_name + "();";
        }
    }
    const auto inits = facts.scripts().module->entry_points("MapInit");
    const std::string host = inits.empty()
                                 ? std::string(facts.game().folders.scripts) + facts.site().name + ".as"
                                 : path_of(*facts.scripts().module, *inits.front());
    return fmt::format("{} registers {}, but not from a MapInit of its own, so a map_script line would not "
                       "work. {}:\n  at the top, add: {}\n  inside its MapInit, call: {}",
                       path, classname,
                       inits.empty() ? fmt::format("Write {}, and run sync again", host) : "Edit " + host,
                       include_line(host, path), function);
}

std::optional<std::string> refusal_for(std::string_view classname, const ScriptDecision& decision,
                                       std::string_view chosen_script) {
    const auto value_of = [&](std::string_view path) {
        return map_script_value(decision.facts->game(), path);
    };
    switch (decision.step) {
    case ScriptStep::name_too_odd:
        return fmt::format(
            "a cfg cannot name {}: the path is over 63 bytes, or has a #, a quote or a control character",
            quote(decision.path));
    case ScriptStep::clashes:
    case ScriptStep::may_clash:
        return how_to_join(decision) + (classname == fgd::fall_catch::classname
                                            ? "\nOr run `maplint sync --install-script`, which needs no edit."
                                            : "");
    case ScriptStep::choose:
        return fmt::format("several scripts register {}: {}; choose one with --script", classname,
                           listed_in_full(collect(decision.candidates, value_of)));
    case ScriptStep::chosen_is_absent:
        return fmt::format("--script {}: there is no such script under scripts/maps/", quote(chosen_script));
    case ScriptStep::chosen_is_wrong:
        return fmt::format("--script {}: that script has no MapInit that registers {}", quote(chosen_script),
                           classname);
    case ScriptStep::catch_script_is_wrong:
        return fmt::format("{} does not register {}; run `maplint sync --install-script`", decision.path,
                           classname);
    case ScriptStep::of_another_map:
        return fmt::format("only {} registers {}, and that script belongs to the map {} and does more; if "
                           "this map should load it too, pass --script {}",
                           decision.path, classname, decision.host, value_of(decision.path));
    case ScriptStep::must_be_included:
        return how_to_include(*decision.facts, decision.path, classname);
    default:
        return std::nullopt;
    }
}

} // namespace

void advise_on_script(std::string_view classname, const ScriptDecision& decision,
                      std::string_view chosen_script, SyncResult& result) {
    if (decision.step != ScriptStep::shares_line && decision.facts->script_index().is_cut_short(classname)) {
        result.remarks.push_back(fmt::format("only the first {} scripts that may register {} were looked at",
                                             ScriptIndex::most_candidates, classname));
    }
    if (std::optional<std::string> refusal = refusal_for(classname, decision, chosen_script)) {
        result.refusals.push_back(std::move(*refusal));
    } else if (decision.step == ScriptStep::add_line &&
               !decision.facts->search().locate(decision.path).present() &&
               decision.facts->search().locate(decision.path).access_fault == nullptr) {
        result.remarks.push_back(fmt::format(
            "{} was not found{}", decision.path,
            classname == fgd::fall_catch::classname ? ": run `maplint sync --install-script`" : ""));
    }
}

} // namespace maplint
