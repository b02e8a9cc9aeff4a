#include "liblint/analysis/play/logic.h"

#include "libbsp/cell_tree.h"
#include "liblint/analysis/links/switching.h"
#include "libmap/base/limits.h"

#include <algorithm>

namespace maplint {

Logic::Logic(const Parts& parts)
    : parts_(&parts), progress_{{}, std::vector<Fate>(parts.size())}, inner_(parts.size()) {
    for (EntityId id = 0; id < parts.size(); ++id) {
        if (parts[id].starts) {
            start(id, Journal::map_start);
        }
        if (parts[id].is_gate && parts[id].inputs.empty()) {
            open(id, Journal::map_start);
        }
    }
}

bool Logic::is_locked(EntityId id) const {
    const EntityId master = (*parts_)[id].master;
    return master != no_entity && fate(master).open == no_event && !inner_[id].is_unlocked;
}

void Logic::queue(EntityId id) {
    if (!std::exchange(inner_[id].is_queued, true)) {
        queue_.push_back(id);
    }
}

void Logic::start(EntityId id, EventId cause) {
    inner_[id].is_started = true;
    inner_[id].stimulus = std::min(inner_[id].stimulus, cause);
    queue(id);
}

void Logic::meet(EntityId id, Action action, EventId cause) {
    if (fate(id).met == no_event && allows(id)) {
        progress_.fates[id].met = cause;
        inner_[id].action = action;
        queue(id);
    }
}

void Logic::set_off(EntityId id, EventId cause) {
    if ((*parts_)[id].is_creature()) {
        meet(id, Action::kill, cause);
    } else {
        start(id, cause);
    }
}

void Logic::force(EntityId id, EventId cause) {
    Inner& inner = inner_[id];
    inner.is_forced = inner.is_unlocked = true;
    inner.switched_on = std::min(inner.switched_on, cause);
    inner.stimulus = cause;
    newly_acted_.push_back(id);
    open(id, cause);
    queue(id);
}

void Logic::start_the_unseen() {
    const Parts& parts = *parts_;
    for (EntityId id = 0; id < parts.size(); ++id) {
        const std::string_view name = parts.entities()[id].targetname;
        if (parts.facts().switching().changes_of(id).open_to_a_script) {
            force(id, progress_.journal.add({Event::Kind::script, id}, {}));
        } else if (parts.entities().game().fired_names.contains(name)) {
            receive(id, no_entity, endless, Journal::map_start);
        } else if (parts[id].acts_unseen) {
            start(id, Journal::map_start);
        }
    }
}

void Logic::run() {
    for (; !queue_.empty(); queue_.pop_front()) {
        inner_[queue_.front()].is_queued = false;
        update(queue_.front());
    }
}

bool Logic::gate_is_open(EntityId id) const {
    const std::vector<EntityId>& inputs = (*parts_)[id].inputs;
    const auto feeds = feeds_.find(id);
    if (feeds == feeds_.end()) {
        return false;
    }
    // Any other caller switches one input.
    const auto known = std::ranges::count_if(
        feeds->second, [&](const Feed& feed) { return std::ranges::count(inputs, feed.from) > 0; });
    return known + (known < std::ssize(feeds->second) ? 1 : 0) >= std::ssize(inputs);
}

std::uint32_t Logic::times_fired(EntityId id) const {
    const Part& part = (*parts_)[id];
    const std::uint32_t received = fate(id).received;
    if (part.is_gate) {
        return gate_is_open(id) ? endless : 0;
    }
    if (part.goal > 0 && received < endless) {
        return received >= part.goal ? received - part.goal + 1 : 0;
    }
    return part.row->passes_each_firing || received == 0 ? received : endless;
}

void Logic::update(EntityId id) {
    // Only a loop of triggers comes back so often.
    constexpr std::uint32_t most_updates = 64;
    const Part& part = (*parts_)[id];
    Inner& inner = inner_[id];
    Fate& now = progress_.fates[id];
    if (is_locked(id)) {
        return;
    }
    const bool is_off = part.waits_to_be_on && inner.switched_on == no_event;
    const bool is_by_hand = now.met != no_event && !part.is_creature() && !is_off;
    std::uint32_t times = inner.is_started || inner.is_forced || is_by_hand ? endless : times_fired(id);
    times = std::min(times > now.times && ++inner.updates > most_updates ? endless : times, part.most_times);
    if (times > now.times) {
        if (now.acted == no_event) {
            begin_to_act(id);
        }
        const std::uint32_t more = times - std::exchange(now.times, times);
        send_all(id, false, times == endless ? endless : more, now.acted);
    }
    if (part.is_creature() && now.met != no_event && now.times > inner.kills) {
        now.beaten = progress_.journal.add({Event::Kind::action, id, Action::kill}, {now.met, now.acted});
        send_all(id, true, now.times - std::exchange(inner.kills, now.times), now.beaten);
    }
}

void Logic::begin_to_act(EntityId id) {
    const Part& part = (*parts_)[id];
    const Inner& inner = inner_[id];
    Fate& now = progress_.fates[id];
    std::vector<EventId> causes{part.master != no_entity ? fate(part.master).open : no_event};
    if (part.waits_to_be_on) {
        causes.push_back(inner.switched_on);
    }
    const bool is_by_hand = inner.stimulus == no_event;
    if (const auto feeds = feeds_.find(id); feeds != feeds_.end() && !inner.is_forced) {
        std::ranges::transform(feeds->second, std::back_inserter(causes), &Feed::event);
    } else {
        causes.push_back(is_by_hand ? now.met : inner.stimulus);
    }
    now.acted = progress_.journal.add({is_by_hand ? Event::Kind::action : Event::Kind::effect, id,
                                       is_by_hand ? inner.action : Action::none},
                                      causes);
    newly_acted_.push_back(id);
    if (part.opens) {
        open(id, now.acted);
    }
    const ClassTraits& traits = parts_->entities().traits(id);
    for (const Link& link : parts_->links().from(id)) {
        // What is named only to be changed: by its keys, or as the counter whose number is set.
        if (link.kind == LinkKind::refers && link.pair->key != "master" &&
            (!link.may_fire || link.pair->key == "target")) {
            parts_->for_each_bearer(link.name, [&](EntityId other) {
                if ((traits.target_change != TargetChange::none && link.pair->key == "target") ||
                    (*parts_)[other].goal > 0) {
                    change(other, id, now.acted);
                }
            });
        }
    }
}

void Logic::change(EntityId id, EntityId changer, EventId cause) {
    const std::string_view key_key = parts_->entities().traits(changer).changed_key;
    if (!key_key.empty() &&
        is_among(parts_->entities()[changer].get(key_key), parts_->table().harmless_keys)) {
        return;
    }
    const bool is_moved = parts_->entities().traits(changer).target_change == TargetChange::position;
    const Part& part = (*parts_)[id];
    inner_[id].is_unlocked = true;
    if (is_moved || !key_key.empty()) {
        open(id, progress_.journal.add({Event::Kind::effect, id}, {cause}));
    }
    if (part.goal > 0 || ((is_moved || !key_key.empty()) && parts_->entities()[id].brush_model)) {
        // It may now be anywhere, or be set off in another way.
        start(id, cause);
    }
    queue(id);
}

void Logic::open(EntityId id, EventId cause) {
    if (fate(id).open != no_event) {
        return;
    }
    progress_.fates[id].open = cause;
    if ((*parts_)[id].is_gate) {
        const Links& links = parts_->links();
        for (const LinkId link : links.name(links.name_of(id)).links) {
            queue(links.all()[link].from);
        }
    }
}

void Logic::send_all(EntityId id, bool after_a_kill, std::uint32_t times, EventId cause) {
    for (const Link& link : parts_->links().from(id)) {
        if (!parts_->is_live(link) || parts_->waits_for_a_kill(link) != after_a_kill) {
            continue;
        }
        parts_->for_each_bearer(link.name, [&](EntityId other) {
            if (++steps_ > limits::play_steps.most / 100) {
                throw TooLarge(limits::play_steps.excess());
            }
            if (link.kind == LinkKind::kills) {
                if (fate(other).open == no_event) {
                    open(other, progress_.journal.add({Event::Kind::effect, other}, {cause}));
                }
                return;
            }
            if (link.use != UseType::off && inner_[other].switched_on == no_event) {
                inner_[other].switched_on = cause;
                newly_acted_.push_back(other);
            }
            if (link.touches) {
                start(other, cause);
            }
            receive(other, id, link.kind == LinkKind::path ? endless : times, cause);
        });
    }
}

void Logic::receive(EntityId id, EntityId from, std::uint32_t times, EventId cause) {
    const Part& part = (*parts_)[id];
    Fate& now = progress_.fates[id];
    if (now.acted == no_event && (part.is_gate || part.goal > now.received)) {
        std::vector<Feed>& feeds = feeds_[id];
        if (!part.is_gate || std::ranges::find(feeds, from, &Feed::from) == feeds.end()) {
            feeds.push_back({from, cause});
        }
    }
    if (!part.row->is_only_switched) {
        inner_[id].stimulus = std::min(inner_[id].stimulus, cause);
        now.received = std::min(now.received + times, endless);
    }
    queue(id);
}

} // namespace maplint
