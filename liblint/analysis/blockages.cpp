#include "liblint/analysis/blockages.h"

#include "liblint/analysis/needs/needs.h"
#include "liblint/analysis/plan/plan.h"

#include <map>

namespace maplint {

std::vector<Blockage> find_blockages(const MapFacts& facts) {
    // By name, since the cfg's and the .res's obstacles are copies.
    std::map<std::string, Blockage> by_name;
    const auto add = [&](const Obstacle* obstacle, std::string_view path) {
        if (obstacle != nullptr) {
            by_name.try_emplace(obstacle->display(), Blockage{obstacle})
                .first->second.paths.emplace_back(path);
        }
    };
    for (const auto& [key, file] : facts.needs().files) {
        // A release does without what is held back, unless it may name more files.
        if (file.held_back == nullptr || file.is_script || file.naming == Naming::by_key) {
            add(file.located.obstacle, file.path);
        }
    }
    if (facts.res() != nullptr) {
        for (const PlannedEntry& planned : facts.plan().res().entries) {
            if (planned.obstacle != nullptr && facts.needs().find(planned.entry->file()) == nullptr) {
                add(planned.obstacle, planned.entry->path);
            }
        }
    }
    std::vector<Blockage> blockages;
    blockages.reserve(by_name.size());
    for (auto& [name, blockage] : by_name) {
        blockages.push_back(std::move(blockage));
    }
    return blockages;
}

} // namespace maplint
