
#include "liblint/analysis/needs/needs.h"
#include "liblint/analysis/plan/plan.h"

#include <map>

namespace maplint {

std::vector<OutOfReach> find_out_of_reach(const MapFacts& facts, const Plan* plan) {
    // By name, since the cfg's and the .res's access faults are copies.
    std::map<std::string, OutOfReach> by_name;
    const auto add = [&](const AccessFault* access_fault, std::string_view path) {
        if (access_fault != nullptr) {
            by_name.try_emplace(access_fault->display(), OutOfReach{access_fault})
                .first->second.paths.emplace_back(path);
        }
    };
    for (const auto& [key, file] : facts.needs().files) {
        // A release does without what is held back, unless it may name more files.
        if (file.held_back == nullptr || file.is_script || file.naming == Naming::by_key) {
            add(file.located.access_fault, file.path);
        }
    }
    if (facts.res() != nullptr) {
        for (const PlannedEntry& planned : (plan != nullptr ? *plan : facts.plan()).res().entries) {
            if (planned.access_fault != nullptr && facts.needs().find(planned.entry->file()) == nullptr) {
                add(planned.access_fault, planned.entry->path);
            }
        }
    }
    return values_of(std::move(by_name));
}

} // namespace maplint
