#include "liblint/release/sync.h"

#include "liblint/analysis/game_folder.h"
#include "liblint/game/folders.h"
#include "liblint/release/cfg_update.h"
#include "liblint/release/res_update.h"
#include "libmap/base/staged_file.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

#include <list>

namespace maplint {
namespace {

void add_change(SyncPlan& plan, const MapSite& site, std::string_view suffix, const SideFile* old,
                std::string text) {
    const std::string_view before = old != nullptr ? old->source->text() : "";
    if (text == before) {
        return;
    }
    const File* file = site.side_file(suffix);
    const Root& root = file != nullptr ? *file->root : *site.search().own;
    const std::string folder = site.search().stand_in ? "" : root.find_folder("maps").value_or("maps/");
    const std::string path = file != nullptr ? file->path : folder + site.name + std::string(suffix);
    const fs::path target = root.folder().value_or(fs::path()) / to_path(path);
    if (std::error_code failure; file == nullptr && fs::is_symlink(target, failure)) {
        plan.obstacles.push_back(fmt::format(
            "{} was left alone: it is a link that leads out of the content folder", to_utf8(target)));
        return;
    }
    plan.changes.push_back({target, file == nullptr, std::string(before), std::move(text)});
}

void remark_on_folders(SyncPlan& plan, const MapSite& site) {
    const SearchOrder& search = site.search();
    const std::string top = to_utf8(absolute_path(search.own->folder().value_or(fs::path())).filename());
    if (search.stand_in || (!is_content_folder_name(top) && !holds_more_than_maps(*search.own))) {
        if (std::ranges::any_of(plan.changes, &FileChange::is_new)) {
            plan.remarks.emplace_back("no content folder is known, so the files are with the map; they "
                                      "belong in svencoop_addon/maps/, "
                                      "where --game would put them");
        }
        return;
    }
    for (const std::string_view suffix : {".cfg", ".res"}) {
        const File* file = site.side_file(suffix);
        if (file != nullptr && !istarts_with(file->path, "maps/") && !search.leads_out("maps/")) {
            plan.remarks.push_back(
                fmt::format("the game does not read {} where it lies; to play the map, move it to {}",
                            file->display(), search.own->content().display("maps")));
        }
    }
}

bool is_editable(SyncPlan& plan, const SideFile* file) {
    if (file != nullptr && !file->readable) {
        const Diagnostic& cause = file->diagnostics.front();
        plan.obstacles.push_back(
            fmt::format("{} was left alone: {}; {}", file->source->name(), cause.message, cause.help));
    }
    return file == nullptr || file->readable;
}

} // namespace

SyncPlan plan_sync(const MapSite& site, const MapFile& file, const SyncOptions& options) {
    SyncPlan plan;
    if (file.map.form == MapForm::fragment) {
        plan.remarks.emplace_back(
            "a script adds these entities to a map, so they have no .cfg or .res of their own");
        return plan;
    }
    if (std::ranges::find(file.map.diagnostics, Severity::error, &Diagnostic::severity) !=
        file.map.diagnostics.end()) {
        plan.obstacles.emplace_back(
            "nothing was written, because the map's text is damaged; `maplint check` shows where");
        return plan;
    }
    const MapFacts as_it_is(site, file);
    std::unique_ptr<MapFacts> with_new_cfg;
    if (is_editable(plan, as_it_is.cfg())) {
        with_new_cfg = add_map_scripts(as_it_is, file, options.script, plan);
    }
    const MapFacts& facts = with_new_cfg ? *with_new_cfg : as_it_is;
    if (with_new_cfg) {
        add_change(plan, site, ".cfg", as_it_is.cfg(), std::string(facts.cfg()->source->text()));
        if (as_it_is.cfg() == nullptr) {
            plan.remarks.emplace_back(
                "a cfg may replace the default loadout: add weapon_crowbar and weapon_9mmhandgun to keep it");
        }
    }
    if (is_editable(plan, facts.res())) {
        add_change(plan, site, ".res", facts.res(), updated_res(facts, options, plan));
    }
    remark_on_folders(plan, site);
    return plan;
}

void apply(const SyncPlan& plan) {
    std::list<StagedFile> staged;
    for (const FileChange& change : plan.changes) {
        std::error_code failure;
        fs::create_directories(change.path.parent_path(), failure);
        staged.emplace_back(change.path).write(change.after);
        staged.back().flush();
    }
    for (StagedFile& file : staged) {
        file.commit();
    }
}

} // namespace maplint
