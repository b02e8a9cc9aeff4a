#include "libplay/search/neighbours.h"

#include "libbsp/cell_tree.h"
#include "libmap/base/limits.h"

#include <algorithm>

namespace maplint {
namespace {

bool may_crush(const Level& level, EntityId id) {
    return level.entities()[id].brush_model && level[id].movement != Movement::none;
}

} // namespace

Neighbours::Neighbours(const Level& level, bool is_generous) : level_(&level), is_generous_(is_generous) {
    for (EntityId id = 1; id < level.size(); ++id) {
        const Profile& profile = level[id];
        const bool has_links = !level.links().from(id).empty();
        if (profile.brings_monsters || profile.does_damage || may_crush(level, id)) {
            idle_sources_.push_back(id);
        }
        if ((profile.takes_damage && (has_links || !profile.is_creature)) ||
            (has_links && (level.unseen_of(id) != Unseen::never || level.is_orphan(id)))) {
            waiting_.push_back(id);
        }
    }
}

bool Neighbours::sets_off(EntityId source, EntityId id) const {
    const Entity& from = level_->entities()[source];
    const Entity& entity = level_->entities()[id];
    const Profile& cause = (*level_)[source];
    const Profile& profile = (*level_)[id];
    const auto is_within = [&](double likely, double at_most) {
        const Vec3 gap = box_of(from).gap_to(box_of(entity));
        const double reach = is_generous_ ? at_most : likely;
        return dot(gap, gap) <= reach * reach;
    };
    if (profile.takes_damage) {
        const bool may_fight = is_generous_ && cause.brings_monsters && from.classname != entity.classname;
        return (cause.does_damage && is_within(from.brush_model ? 0 : 128, 512)) ||
               (may_fight && is_within(0, 1'024)) ||
               (may_crush(*level_, source) && is_generous_ && is_within(0, 256));
    }
    if (level_->unseen_of(id) != Unseen::never) {
        return cause.brings_monsters && profile.action == Action::touch && is_within(192, 192);
    }
    // Mappers put what an animation fires beside its sequence.
    return cause.plays_animation && !entity.brush_model && is_within(96, 512);
}

std::vector<std::pair<EntityId, EventId>> Neighbours::take_set_off(const Propagation& propagation) {
    std::erase_if(waiting_, [&](EntityId id) {
        return ((*level_)[id].is_creature ? propagation.milestones(id).met
                                          : propagation.milestones(id).acted) != no_event;
    });
    std::vector<std::pair<EntityId, EventId>> found;
    std::erase_if(idle_sources_, [&](EntityId source) {
        const bool is_always_on = (*level_)[source].solidity == Solidity::hurt &&
                                  !(*level_)[source].starts_off && !propagation.is_removed(source);
        const EventId cause = is_always_on ? Journal::map_start : propagation.milestones(source).acted;
        if (cause == no_event) {
            return false;
        }
        steps_ += waiting_.size();
        if (steps_ > limits::play_steps.most / 20) {
            throw TooLarge(limits::play_steps.excess());
        }
        std::erase_if(waiting_, [&](EntityId id) {
            const bool is_set_off = id != source && sets_off(source, id);
            if (is_set_off) {
                found.emplace_back(id, cause);
            }
            return is_set_off;
        });
        return true;
    });
    return found;
}

} // namespace maplint
