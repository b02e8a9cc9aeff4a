#pragma once

#include "liblint/analysis/plan/cfg_plan.h"
#include "liblint/analysis/plan/res_plan.h"
#include "libmap/base/disk.h"

namespace maplint {

struct PlanOptions {
    bool include_missing = false;
    std::string script; ///< The map_script value to use, where several scripts would do.
    bool installs_script = false;
};

/// Why a side file cannot be written.
enum class WriteBlock : std::uint8_t {
    none,
    damaged_map,
    unknown_stock,
    unreadable, ///< As it is saved.
    access_fault,
    in_the_way, ///< Something that is no file has its name, such as a link to nowhere.
};

struct SideFileTarget {
    fs::path path;
    WriteBlock block = WriteBlock::none;
    const AccessFault* access_fault = nullptr;
};

/// Where a new file of the map goes: into the folders that its own root has already, however they are spelt.
fs::path place_for_new_file(const SearchOrder& search, std::string_view path);

/// What a map's .cfg and .res should hold. `check` reports it and `sync` applies it, so they agree.
class Plan {
public:
    Plan(const MapFacts& facts, const ScriptLibrary& library, const Paths& paths, const PlanOptions& options);

    const CfgPlan& cfg() const { return cfg_; }
    /// None unless the options ask for it, and the map needs it.
    const std::optional<ScriptInstall>& install() const { return install_; }
    /// Empty for a map that has no cfg and needs none.
    std::string_view cfg_text() const;
    /// The map with the planned cfg, which is what the .res is planned for.
    const MapFacts& planned_map() const { return cfg_.stages.empty() ? facts_ : *cfg_.stages.back(); }
    const ResPlan& res() const {
        return res_.get([this] { return plan_res(planned_map(), paths_, include_missing_); });
    }

    SideFileTarget cfg_target() const { return target_for(".cfg", facts_.cfg(), facts_.cfg_access_fault()); }
    SideFileTarget res_target() const { return target_for(".res", facts_.res(), facts_.res_access_fault()); }

private:
    SideFileTarget target_for(std::string_view suffix, const SideFile* old,
                              const AccessFault* access_fault) const;

    const MapFacts& facts_;
    const Paths& paths_;
    bool include_missing_;
    bool map_is_damaged_;
    CfgPlan cfg_;
    std::optional<ScriptInstall> install_;
    Once<ResPlan> res_;
};

} // namespace maplint
