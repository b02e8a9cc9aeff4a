#include "liblint/analysis/plan/plan.h"

#include "libmap/content/asset_path.h"

namespace maplint {

fs::path place_for_new_file(const SearchOrder& search, std::string_view path) {
    std::string folder;
    // With no content folder, the map's folder stands for maps/.
    if (!search.stand_in || folder_of(path) != "maps/") {
        for (const std::string_view name : split(folder_of(path), '/')) {
            folder.append(name).push_back('/');
            folder = search.own->find_folder(folder).value_or(folder);
        }
    }
    return search.own->folder().value_or(fs::path()) / to_path(folder.append(file_name_of(path)));
}

Plan::Plan(const MapFacts& facts, const ScriptLibrary& library, const Paths& paths,
           const PlanOptions& options)
    : facts_(facts), paths_(paths), include_missing_(options.include_missing),
      map_is_damaged_(facts.map().has_errors()) {
    if (!facts.game().has.scripts || facts.cfg_access_fault() != nullptr ||
        (facts.cfg() != nullptr && !facts.cfg()->readable)) {
        return;
    }
    cfg_ = plan_cfg(facts, library, options.script, options.installs_script);
    // It comes last, since it clashes with nothing, and another class's script may bring the catch along.
    if (options.installs_script) {
        install_ = plan_install(planned_map(), library);
    }
}

std::string_view Plan::cfg_text() const {
    if (install_) {
        return install_->cfg_text;
    }
    return planned_map().cfg() != nullptr ? planned_map().cfg()->source->text() : "";
}

SideFileTarget Plan::target_for(std::string_view suffix, const SideFile* old,
                                const AccessFault* access_fault) const {
    const MapSite& site = facts_.site();
    const File* file = site.side_file(suffix).file;
    const Root& root = file != nullptr ? *file->root : *site.search().own;
    SideFileTarget target{file != nullptr
                              ? root.folder().value_or(fs::path()) / to_path(file->path)
                              : place_for_new_file(site.search(), "maps/" + site.name + std::string(suffix)),
                          WriteBlock::none, access_fault};
    if (map_is_damaged_) {
        target.block = WriteBlock::damaged_map;
    } else if (site.why_stock_is_needed()) {
        target.block = WriteBlock::unknown_stock;
    } else if (access_fault != nullptr) {
        target.block = WriteBlock::access_fault;
    } else if (old != nullptr && !old->readable) {
        target.block = WriteBlock::unreadable;
    } else if (std::error_code failure;
               file == nullptr && root.folder() && fs::exists(fs::symlink_status(target.path, failure))) {
        target.block = WriteBlock::in_the_way;
    }
    return target;
}

} // namespace maplint
