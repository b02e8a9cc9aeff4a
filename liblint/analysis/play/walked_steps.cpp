#include "liblint/analysis/play/route.h"

// A walk has only deeds. Which of them are steps, and what each opens, follows from the links.
namespace maplint {
namespace {

bool is_on_the_path(const Level& level, const Walk& walk, EntityId id) {
    const Entity& entity = level.entities()[id];
    const Bounds feet = entity.bounds.moved(level[id].origin).grown({24, 24, 18}).moved(up(-16));
    for (std::size_t at = 1; at < walk.path.size(); ++at) {
        const PathPoint& point = walk.path[at];
        const bool is_put_there = point.by == Gait::spawn || point.by == Gait::teleport;
        if (feet.entry_of(is_put_there ? point.feet : walk.path[at - 1].feet, point.feet)) {
            return true;
        }
    }
    return false;
}

bool is_a_step_in_itself(const Level& level, const Deed& deed) {
    const Profile& profile = level[deed.entity];
    return deed.is_meant || deed.action == Action::ride || deed.action == Action::respawn ||
           deed.action == Action::smash || deed.action == Action::push ||
           profile.effect == PlayEffect::teleports || profile.effect == PlayEffect::ends_map;
}

class Attribution {
public:
    Attribution(const Level& level, const Walk& walk) : level_(level), walk_(walk) {}

    /// The last deed before the entity changed that can have set it off.
    std::optional<std::size_t> cause_of(EntityId id) {
        for (std::size_t deed = walk_.changed_after[id]; deed > 1; --deed) {
            if (sets_off(deed - 1, id)) {
                return deed - 1;
            }
        }
        return std::nullopt;
    }

    /// Those among the deeds that have filled a counter or multisource, which then led to the entity.
    std::vector<std::size_t> earlier_causes_of(EntityId id, std::size_t last_cause) {
        std::vector<std::size_t> causes;
        for (EntityId gate = 1; gate < level_.size(); ++gate) {
            if ((!level_[gate].is_gate && level_[gate].goal == 0) ||
                !reach_of(walk_.deeds[last_cause].entity)[gate] || !reach_of(gate)[id]) {
                continue;
            }
            for (std::size_t deed = 1; deed < last_cause; ++deed) {
                if (sets_off(deed, gate)) {
                    causes.push_back(deed);
                }
            }
        }
        return causes;
    }

private:
    bool sets_off(std::size_t deed, EntityId id) {
        const Deed& done = walk_.deeds[deed];
        return done.action != Action::none && done.action != Action::ride && done.action != Action::respawn &&
               reach_of(done.entity)[id];
    }

    const std::vector<bool>& reach_of(EntityId id) {
        const auto [found, is_new] = reaches_.try_emplace(id);
        if (is_new) {
            found->second =
                level_.links().reach({id}, [this](const Link& link) { return level_.is_live(link); });
        }
        return found->second;
    }

    const Level& level_;
    const Walk& walk_;
    std::map<EntityId, std::vector<bool>> reaches_;
};

} // namespace

std::vector<std::pair<RouteStep, const Deed*>> steps_of(const Level& level, const Walk& walk) {
    std::vector<RouteStep> all =
        collect(walk.deeds, [](const Deed& deed) { return RouteStep{deed.action, deed.entity}; });
    std::vector<bool> is_step =
        collect(walk.deeds, [&](const Deed& deed) { return is_a_step_in_itself(level, deed); });
    Attribution attribution(level, walk);
    const auto is_ridden = [&](EntityId id) {
        return std::ranges::any_of(
            walk.deeds, [id](const Deed& deed) { return deed.entity == id && deed.action == Action::ride; });
    };
    for (EntityId id = 0; id < level.size(); ++id) {
        if (walk.changed_after[id] == 0) {
            continue;
        }
        const bool is_a_way = is_ridden(id) || (is_solid_kind(level[id].solidity) && level[id].opens() &&
                                                is_on_the_path(level, walk, id));
        const bool is_a_spawn = level[id].starts_off && std::ranges::count(level.spawn_points(), id) > 0;
        const bool is_a_lock = level[id].is_gate && std::ranges::any_of(walk.deeds, [&](const Deed& deed) {
                                   return level.master_of(deed.entity) == id;
                               });
        const std::optional<std::size_t> cause =
            is_a_way || is_a_spawn || is_a_lock || id == walk.exit ? attribution.cause_of(id) : std::nullopt;
        if (!cause) {
            continue;
        }
        if (is_a_way) {
            all[*cause].opens.push_back(id);
        } else if (is_a_spawn) {
            all[*cause].spawns.push_back(id);
        }
        // Anybody opens a door that has no lock.
        if (!is_a_spawn && (all[*cause].entity != id || level.master_of(id) != no_entity)) {
            is_step[*cause] = true;
            for (const std::size_t earlier : attribution.earlier_causes_of(id, *cause)) {
                is_step[earlier] = true;
            }
        }
    }
    std::vector<std::pair<RouteStep, const Deed*>> steps;
    for (std::size_t deed = 1; deed < all.size(); ++deed) {
        const auto is_the_same = [&](const auto& step) {
            return step.first.entity == all[deed].entity && step.first.action == all[deed].action;
        };
        const bool goes_on =
            all[deed].action == Action::kill
                ? std::ranges::any_of(steps, is_the_same)
                : all[deed].action == Action::ride && !steps.empty() && is_the_same(steps.back());
        if (is_step[deed] && !(goes_on && all[deed].opens.empty())) {
            steps.emplace_back(std::move(all[deed]), &walk.deeds[deed]);
        }
    }
    return steps;
}

} // namespace maplint
