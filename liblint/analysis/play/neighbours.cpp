#include "liblint/analysis/play/neighbours.h"

#include "libbsp/cell_tree.h"
#include "libmap/base/limits.h"

#include <algorithm>

namespace maplint {
namespace {

bool may_crush(const Parts& parts, EntityId id) {
    return parts.entities()[id].brush_model && parts.entities().traits(id).movement != Movement::none;
}

} // namespace

Neighbours::Neighbours(const Parts& parts, bool is_generous) : parts_(&parts), is_generous_(is_generous) {
    for (EntityId id = 1; id < parts.size(); ++id) {
        const Part& part = parts[id];
        const bool has_links = !parts.links().from(id).empty();
        if (part.row->brings_monsters || part.row->does_damage || may_crush(parts, id)) {
            idle_sources_.push_back(id);
        }
        if ((part.can_be_shot && (has_links || !part.is_creature())) ||
            (has_links && (part.may_act_unseen || parts.is_orphan(id)))) {
            waiting_.push_back(id);
        }
    }
}

bool Neighbours::sets_off(EntityId source, EntityId id) const {
    const Entity& from = parts_->entities()[source];
    const Entity& entity = parts_->entities()[id];
    const PlayClass& row = *(*parts_)[source].row;
    const Part& part = (*parts_)[id];
    const auto is_within = [&](double likely, double at_most) {
        const Vec3 gap = box_of(from).gap_to(box_of(entity));
        const double reach = is_generous_ ? at_most : likely;
        return dot(gap, gap) <= reach * reach;
    };
    if (part.can_be_shot) {
        const bool may_fight = is_generous_ && row.brings_monsters && from.classname != entity.classname;
        return (row.does_damage && is_within(from.brush_model ? 0 : 128, 512)) ||
               (may_fight && is_within(0, 1'024)) ||
               (may_crush(*parts_, source) && is_generous_ && is_within(0, 256));
    }
    if (part.may_act_unseen) {
        return row.brings_monsters && part.action == Action::touch && is_within(192, 192);
    }
    // Mappers put what an animation fires beside its sequence.
    return !row.animation_key.empty() && !entity.brush_model && is_within(96, 512) &&
           !from.get(row.animation_key).empty();
}

std::vector<std::pair<EntityId, EventId>> Neighbours::take_set_off(const Logic& logic) {
    std::erase_if(waiting_, [&](EntityId id) {
        return ((*parts_)[id].is_creature() ? logic.fate(id).met : logic.fate(id).acted) != no_event;
    });
    std::vector<std::pair<EntityId, EventId>> found;
    std::erase_if(idle_sources_, [&](EntityId source) {
        const bool is_always_on =
            (*parts_)[source].effect == PlayEffect::harms && !parts_->entities().starts_off(source);
        const EventId cause = is_always_on ? Journal::map_start : logic.fate(source).acted;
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
