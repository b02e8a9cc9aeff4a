#pragma once

#include "libplay/entities/behaviour.h"

namespace maplint {

/// One key of a multi_manager.
struct ManagerStep {
    const Pair* pair = nullptr;
    std::string_view name;
    double delay = 0;
    UseType use = UseType::toggle;
    bool kills = false;
};

/// In the order of its keys, also those past the game's limit.
std::vector<ManagerStep> manager_steps(const Entity& manager, const Game& game);

} // namespace maplint
