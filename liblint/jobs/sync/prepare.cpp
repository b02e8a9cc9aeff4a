#include "liblint/jobs/sync/prepare.h"

#include "liblint/analysis/compile/last_compile.h"
#include "liblint/analysis/needs/needs.h"
#include "liblint/analysis/release/earlier_name.h"
#include "liblint/site/install/game_folder.h"
#include "libmap/base/staged_file.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

#include <list>

namespace maplint {
namespace {

void add_change(SyncResult& result, const SideFileTarget& target, const SideFile* old, std::string text) {
    const std::string_view before = old != nullptr ? old->source->text() : "";
    if (text == before) {
        return;
    }
    if (target.block == WriteBlock::in_the_way) {
        result.refusals.push_back(
            fmt::format("{} was left alone: something has that name, and is not a file that could be read",
                        to_utf8(target.path)));
    } else {
        result.changes.push_back({target.path, old == nullptr, std::string(before), std::move(text)});
    }
}

void add_script(SyncResult& result, const ScriptInstall& install) {
    using Copy = ScriptInstall::Copy;
    if (install.copy == Copy::absent) {
        result.changes.push_back({install.path, true, "", std::string(fgd::fall_catch::script()),
                                  "maplint's script for trigger_fall_catch"});
    } else if (install.copy == Copy::edited) {
        result.remarks.push_back(to_utf8(install.path) + " has been edited, and was left as it is");
    } else if (install.copy == Copy::useless) {
        result.refusals.push_back(to_utf8(install.path) +
                                  " was left alone: it is not maplint's script, and a map_script line for "
                                  "it would not work; move it away, and run this again");
    }
}

/// No line of the cfg cures these. Whoever asked for the catch's script wants a catch that works.
void tell_of_broken_scripts(SyncResult& result, const Plan& plan, const SyncOptions& options) {
    const MapFacts& facts = plan.planned_map();
    const script::Module& module = *facts.scripts().module;
    const bool wants_catch = options.installs_script && !facts.entities().catches().empty();
    std::vector<std::string>& said = wants_catch ? result.refusals : result.remarks;
    for (const std::string_view name : facts.game().scripts.entry_points) {
        if (const std::vector<const script::Routine*> functions = module.entry_points(name);
            functions.size() > 1) {
            said.push_back(fmt::format("{} and {} both have a {}, so none of the map's scripts compiles; "
                                       "`maplint check` says what to do",
                                       path_of(module, *functions[0]), path_of(module, *functions[1]), name));
        }
    }
    const script::Registration* registration = module.registration_of(fgd::fall_catch::classname);
    if (wants_catch && registration != nullptr && !registration->reached &&
        !module.effects().uses_reflection) {
        said.push_back(
            fmt::format("no MapInit reaches {}, which registers the catch; `maplint check` says what to do",
                        file_and_line(registration->location)));
    }
}

void remark_on_folders(SyncResult& result, const MapSite& site) {
    const SearchOrder& search = site.search();
    const Game& game = site.game();
    if (search.stand_in || (!is_content_folder(game, search.own->folder().value_or(fs::path())) &&
                            !holds_more_than_maps(game, *search.own))) {
        if (std::ranges::any_of(result.changes, &FileChange::is_new)) {
            result.remarks.push_back(fmt::format("no content folder is known, so the files are with the map; "
                                                 "they belong in {}/maps/, where --game would put them",
                                                 game.install.addon));
        }
        return;
    }
    for (const std::string_view suffix : {".cfg", ".res"}) {
        const File* file = site.side_file(suffix).file;
        if (file != nullptr && !istarts_with(file->path, "maps/") && (suffix != ".cfg" || game.has.map_cfg)) {
            result.remarks.push_back(
                fmt::format("the game does not read {} where it is; to play the map, move it to {}",
                            file->display(), search.own->content().display("maps")));
        }
    }
}

void remark_on_earlier_name(SyncResult& result, const Plan& plan) {
    const MapFacts& facts = plan.planned_map();
    if (!is_bare(facts.game(), facts.cfg())) {
        return;
    }
    if (const std::optional<LeftBehind> left = find_left_behind(facts, {&facts.search().own, 1});
        left && left->has_settings) {
        result.remarks.push_back(
            fmt::format("this map has nothing like {}; {}", listed(left->paths),
                        advice_on(*left, !plan.cfg_text().empty() ? facts.site().name : "")));
    }
}

void refuse_unreadable(SyncResult& result, const SideFile& file) {
    const Diagnostic& cause = file.diagnostics.front();
    result.refusals.push_back(
        fmt::format("{} was left alone: {}; {}", file.source->name(), cause.message, cause.help));
}

std::string with_cure(const AccessFault& access_fault) {
    return access_fault.words() +
           (access_fault.kind == AccessFault::Kind::link_out ? "; pass --follow-links" : "");
}

void refuse_unknown(SyncResult& result, const SideFileTarget& target) {
    result.refusals.push_back(fmt::format("{} was left alone: {}", to_utf8(target.path.filename()),
                                          with_cure(*target.access_fault)));
}

/// Whether those files exist, and what they need in turn, is not known.
void refuse_blocked(SyncResult& result, const Plan& plan) {
    const MapFacts& facts = plan.planned_map();
    for (const auto& [access_fault, paths] : find_out_of_reach(facts, &plan)) {
        const auto may_belong_in_res = [&](const std::string& path) {
            const NeededFile* file = facts.needs().find(path);
            return file != nullptr && (file->delivery != Delivery::server_only || file->is_script);
        };
        if (std::ranges::any_of(paths, may_belong_in_res)) {
            result.refusals.push_back("the .res may be incomplete: " + with_cure(*access_fault));
        }
    }
}

} // namespace

std::optional<std::string> refusal_to_write(const MapFacts& facts) {
    std::optional<std::string> why = facts.site().why_stock_is_needed();
    if (!why && facts.last_compile().failed()) {
        why = facts.last_compile().failure_words() + "; `maplint check` says what to do";
    } else if (!why && facts.map().has_errors()) {
        why = "the map's text is damaged; `maplint check` shows where";
    }
    return why ? std::optional("nothing was written, because " + *why) : std::nullopt;
}

SyncResult prepare_sync(const MapSite& site, const MapFile& file, const SyncOptions& options) {
    SyncResult result;
    if (file.map.form == MapForm::fragment) {
        result.remarks.emplace_back(
            "a script adds these entities to a map, so they have no .cfg or .res of their own");
        return result;
    }
    const MapFacts facts(site, file);
    if (std::optional<std::string> refusal = refusal_to_write(facts)) {
        return {.refusals = {std::move(*refusal)}};
    }
    const Plan plan = facts.plan_with(options);
    const SideFileTarget cfg = plan.cfg_target();
    const SideFileTarget res = plan.res_target();
    for (const auto& [classname, decision] : plan.cfg().by_class) {
        advise_on_script(classname, decision, options.script, result);
    }
    if (plan.install()) {
        add_script(result, *plan.install());
    } else if (options.installs_script && facts.entities().of_class(fgd::fall_catch::classname).empty()) {
        result.remarks.emplace_back("the map has no trigger_fall_catch, so it needs no script for one");
    } else if (options.installs_script && !facts.game().has.scripts) {
        result.refusals.push_back(fmt::format("no script was added, since {} runs none", facts.game().title));
    }
    tell_of_broken_scripts(result, plan, options);
    if (cfg.block == WriteBlock::access_fault) {
        refuse_unknown(result, cfg);
    } else if (cfg.block == WriteBlock::unreadable) {
        refuse_unreadable(result, *facts.cfg());
    } else if (!plan.cfg_text().empty()) {
        add_change(result, cfg, facts.cfg(), std::string(plan.cfg_text()));
    }
    if (res.block == WriteBlock::access_fault) {
        refuse_unknown(result, res);
    } else if (res.block == WriteBlock::unreadable) {
        refuse_unreadable(result, *facts.res());
    } else {
        add_change(result, res, facts.res(), updated_res(plan, options.prune, result));
        refuse_blocked(result, plan);
    }
    remark_on_folders(result, site);
    remark_on_earlier_name(result, plan);
    return result;
}

bool is_outdated(const SyncResult& result) {
    return std::ranges::any_of(result.changes, [](const FileChange& change) {
        std::error_code failure;
        const bool exists = fs::exists(change.path, failure);
        return change.is_new
                   ? exists
                   : !exists || open_file(change.path)->read_all(limits::list_file)->text() != change.before;
    });
}

void apply(SyncResult& result) {
    std::size_t written = 0;
    try {
        if (is_outdated(result)) {
            throw FileError(to_utf8(result.changes.front().path),
                            "it was left alone, because the map's files changed while they were being read");
        }
        std::list<StagedFile> staged;
        for (const FileChange& change : result.changes) {
            std::error_code failure;
            fs::create_directories(change.path.parent_path(), failure);
            staged.emplace_back(change.path).write(change.after);
            staged.back().flush();
        }
        for (StagedFile& file : staged) {
            file.commit();
            ++written;
        }
    } catch (const FileError& error) {
        result.changes.resize(written);
        result.remarks.clear();
        result.refusals.push_back(replace_all(error.what(), "\n", " "));
    }
}

} // namespace maplint
