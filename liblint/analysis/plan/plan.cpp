#include "liblint/analysis/plan/plan.h"

namespace maplint {

Plan::Plan(const MapFacts& facts, const PlanOptions& options)
    : facts_(facts), include_missing_(options.include_missing),
      map_is_damaged_(std::ranges::count(facts.map().diagnostics, Severity::error, &Diagnostic::severity) >
                      0),
      cfg_(facts.cfg_obstacle() == nullptr && (facts.cfg() == nullptr || facts.cfg()->readable)
               ? plan_cfg(facts, options.script)
               : CfgPlan{}) {}

SideFileTarget Plan::target_for(std::string_view suffix, const SideFile* old,
                                const Obstacle* obstacle) const {
    const MapSite& site = facts_.site();
    const File* file = site.side_file(suffix).file;
    const Root& root = file != nullptr ? *file->root : *site.search().own;
    const std::string folder = site.search().stand_in ? "" : root.find_folder("maps").value_or("maps/");
    const std::string path = file != nullptr ? file->path : folder + site.name + std::string(suffix);
    SideFileTarget target{root.folder().value_or(fs::path()) / to_path(path), WriteBlock::none, obstacle};
    if (map_is_damaged_) {
        target.block = WriteBlock::damaged_map;
    } else if (obstacle != nullptr) {
        target.block = WriteBlock::obstacle;
    } else if (old != nullptr && !old->readable) {
        target.block = WriteBlock::unreadable;
    } else if (std::error_code failure;
               file == nullptr && root.folder() && fs::exists(fs::symlink_status(target.path, failure))) {
        target.block = WriteBlock::in_the_way;
    }
    return target;
}

} // namespace maplint
