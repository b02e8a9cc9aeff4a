#include "libplay/search/propagation.h"

#include "libbsp/cell_tree.h"
#include "libmap/base/limits.h"

#include <algorithm>
#include <set>

namespace maplint {
namespace {

/// Whether the link's name is what an entity that changes keys puts into them.
bool gives_a_value(const Profile& from, const Link& link) {
    return from.target_change != TargetChange::none && link.kind == LinkKind::refers && link.may_fire;
}

} // namespace

bool has_left(const Profile& profile, const EntityState& state) {
    if (profile.solidity == Solidity::removable && profile.movement == Movement::none) {
        return state.is_solid == profile.starts_off;
    }
    const bool is_followed = profile.movement == Movement::slide || profile.movement == Movement::swing;
    return is_followed
               ? state.motion || !(state.origin == profile.origin) || !(state.angles == profile.angles)
               : state.has_acted;
}

Propagation::Propagation(const Level& level)
    : level_(&level), progress_{{}, std::vector<Milestones>(level.size())}, inner_(level.size()),
      changes_(level.size()) {
    for (EntityId id = 0; id < level.size(); ++id) {
        inner_[id].idle_use = level[id].idle_use;
        inner_[id].is_off = level[id].starts_off && level[id].firing == Firing::switches;
    }
}

Propagation::Propagation(const Level& level, const RunState& state) : Propagation(level) {
    heeds_locks_ = true;
    std::vector<std::uint32_t> tasks(level.size());
    for (const auto& [when, task] : state.queue) {
        // A catch only looks for players.
        if (task.entity != the_player && !level[task.entity].is_catch) {
            ++tasks[task.entity];
        }
    }
    for (const auto& [name, value] : state.globals) {
        if (value == GlobalState::on) {
            globals_on_.emplace(name, Journal::map_start);
        }
    }
    for (EntityId id = 0; id < level.size(); ++id) {
        resume(id, state, tasks[id]);
        if (level[id].is_gate) {
            resume_gate(id, state);
        }
    }
}

void Propagation::resume(EntityId id, const RunState& run, std::uint32_t tasks) {
    const Profile& profile = (*level_)[id];
    const EntityState& state = run.entities[id];
    const Outlook outlook = level_->entities().behaviour(id).outlook(*level_, run, id);
    Inner& inner = inner_[id];
    Milestones& now = progress_.milestones[id];
    // A train may be past a stop that is gone.
    inner.is_removed = !state.exists && profile.stop.kind == PathStop::Kind::none;
    inner.is_off = profile.firing == Firing::switches && !state.is_on && !state.is_in_doubt;
    inner.is_spent = outlook.is_spent;
    inner.is_stranded = outlook.is_stranded && !state.is_in_doubt;
    inner.idle_use = state.is_in_doubt ? std::nullopt : outlook.idle_use;
    // What often acts unseen does so last, so that the reasons make a plain route.
    if (!profile.is_gate && (level_->unseen_of(id) != Unseen::often || inner.is_removed)) {
        inner.owed =
            state.is_in_doubt || (tasks > 0 && !profile.passes_each_firing) ? profile.most_times : tasks;
    }
    if (const bool starts = profile.starts || outlook.acts_alone;
        inner.owed > 0 || (starts && state.exists)) {
        inner.is_started = starts;
        inner.stimulus = Journal::map_start;
        queue(id);
    }
    if (profile.starts_off && (state.is_on || state.is_in_doubt)) {
        inner.switched_on = Journal::map_start;
        newly_acted_.push_back(id);
        if (state.is_on && profile.marks_a_place) {
            start(id, Journal::map_start);
        }
    }
    if (profile.goal > 0) {
        // One that is at its goal or past it may get there again at once.
        inner.counted = static_cast<std::uint32_t>(std::clamp(outlook.counted, 0.0, profile.goal - 1.0));
    }
    resume_place(id, state, outlook.is_veiled);
    if (state.has_acted) {
        now.acted = Journal::map_start;
        newly_acted_.push_back(id);
    }
    // What it has given to others stays with them.
    if (state.has_acted && profile.target_change != TargetChange::none) {
        affect_others(id, Journal::map_start);
        for (const Link& link : level_->links().from(id)) {
            if (gives_a_value(profile, link)) {
                send(link, endless, Journal::map_start);
            }
        }
    }
}

void Propagation::resume_place(EntityId id, const EntityState& state, bool is_veiled) {
    const Profile& profile = (*level_)[id];
    Milestones& now = progress_.milestones[id];
    const bool is_elsewhere = has_left(profile, state);
    const bool is_parked = (profile.movement == Movement::slide || profile.movement == Movement::train ||
                            profile.movement == Movement::track_train) &&
                           !state.motion;
    const bool is_switched_off = profile.solidity == Solidity::removable && !state.is_solid;
    now.is_away = !state.exists || (is_elsewhere && (is_parked || is_switched_off));
    now.runs = is_elsewhere && !now.is_away ? Journal::map_start : no_event;
    if (!is_veiled || !state.exists || state.is_in_doubt) {
        now.unveiled = Journal::map_start;
    }
    if (!state.exists || (is_elsewhere && profile.opens() && !profile.is_gate)) {
        open(id, Journal::map_start);
    }
}

void Propagation::resume_gate(EntityId id, const RunState& state) {
    const EntityState& gate = state.entities[id];
    const std::span<const EntityId> inputs = level_->inputs_of(id);
    for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
        if (((gate.phase >> slot) & 1U) != 0 ||
            (gate.is_in_doubt && state.entities[inputs[slot]].has_acted)) {
            feeds_[id].push_back({inputs[slot], Journal::map_start});
        }
    }
    if (gate.is_in_doubt) {
        receive(id, no_entity, UseType::toggle, 1, Journal::map_start);
    }
    queue(id);
}

bool Propagation::has_its_global(EntityId id) const {
    const std::string_view global = (*level_)[id].needed_global;
    return global.empty() || globals_on_.contains(global) || level_->may_inherit(global);
}

bool Propagation::is_locked(EntityId id) const {
    const EntityId master = level_->master_of(id);
    return heeds_locks_ && !inner_[id].is_unlocked &&
           ((master != no_entity && milestones(master).open == no_event) || !has_its_global(id));
}

void Propagation::queue(EntityId id) {
    if (!std::exchange(inner_[id].is_queued, true)) {
        queue_.push_back(id);
    }
}

void Propagation::start(EntityId id, EventId cause) {
    inner_[id].is_started = true;
    inner_[id].stimulus = std::min(inner_[id].stimulus, cause);
    queue(id);
}

void Propagation::meet(EntityId id, Action action, EventId cause) {
    if (milestones(id).met == no_event && allows(id)) {
        progress_.milestones[id].met = cause;
        inner_[id].action = action;
        queue(id);
    }
}

void Propagation::set_off(EntityId id, EventId cause) {
    if ((*level_)[id].is_creature) {
        meet(id, Action::kill, cause);
    } else {
        start(id, cause);
    }
}

void Propagation::fire(EntityId id, UseType use) {
    changes_[id].switched_on |= use != UseType::off;
    changes_[id].switched_off |= use != UseType::on;
    receive(id, no_entity, use, endless, Journal::map_start);
}

void Propagation::unlock(EntityId id) {
    inner_[id].is_unlocked = true;
    queue(id);
}

void Propagation::unveil(EntityId id, EventId cause) {
    EventId& unveiled = progress_.milestones[id].unveiled;
    unveiled = std::min(unveiled, cause);
}

void Propagation::force(EntityId id, EventId cause) {
    Inner& inner = inner_[id];
    inner.is_forced = inner.is_unlocked = true;
    inner.is_removed = false;
    inner.switched_on = std::min(inner.switched_on, cause);
    inner.stimulus = cause;
    newly_acted_.push_back(id);
    open(id, cause);
    unveil(id, cause);
    if (inner.is_stranded) {
        progress_.milestones[id].runs = std::min(milestones(id).runs, cause);
    }
    queue(id);
}

void Propagation::start_the_unseen() {
    const Level& level = *level_;
    for (EntityId id = 0; id < level.size(); ++id) {
        if (level.is_open_to_a_script(id)) {
            force(id, progress_.journal.add({Event::Kind::script, id}, {}));
        } else if (level.entities().game().fired_names.contains(level.entities()[id].targetname)) {
            fire(id, UseType::toggle);
        }
        if (level.unseen_of(id) == Unseen::often) {
            start(id, Journal::map_start);
        }
    }
}

void Propagation::run() {
    for (; !queue_.empty(); queue_.pop_front()) {
        inner_[queue_.front()].is_queued = false;
        update(queue_.front());
    }
}

bool Propagation::has_all_inputs(EntityId id) const {
    const auto found = feeds_.find(id);
    const std::span<const Feed> feeds = found != feeds_.end() ? found->second : std::span<const Feed>{};
    const std::span<const EntityId> inputs = level_->inputs_of(id);
    const auto is_fed = [&](EntityId input) {
        return std::ranges::find(feeds, input, &Feed::from) != feeds.end();
    };
    const auto missing = std::ranges::count_if(inputs, std::not_fn(is_fed));
    // Any other caller switches the last input. Where the code is closed, it may be another one.
    return missing == 0 ||
           (missing == 1 && is_fed(no_entity) && (!is_fed(inputs.back()) || !level_->has_valves_code()));
}

std::uint32_t Propagation::times_fired(EntityId id) const {
    const Profile& profile = (*level_)[id];
    const std::uint32_t received = milestones(id).received;
    if (received == 0 || !profile.passes_each_firing || !heeds_locks_) {
        return received == 0 ? 0 : endless;
    }
    if (profile.is_gate) {
        return has_all_inputs(id) ? endless : 0;
    }
    const std::uint32_t count = received + inner_[id].counted;
    if (profile.goal > 0 && received < endless) {
        return count >= profile.goal ? count - profile.goal + 1 : 0;
    }
    return received;
}

void Propagation::update(EntityId id) {
    // Only a loop of triggers comes back so often.
    constexpr std::uint32_t most_updates = 64;
    const Profile& profile = (*level_)[id];
    Inner& inner = inner_[id];
    Milestones& now = progress_.milestones[id];
    std::uint32_t times = 0;
    if (!is_locked(id) && !inner.is_removed && (!inner.is_spent || inner.is_unlocked)) {
        const bool is_off = inner.is_off && inner.switched_on == no_event;
        const bool is_by_hand = now.met != no_event && !profile.is_creature && !is_off;
        times = inner.is_started || inner.is_forced || is_by_hand ? endless : times_fired(id);
        times = std::min(times + inner.owed > now.times && ++inner.updates > most_updates ? endless : times,
                         profile.most_times);
        if (profile.is_gate && now.received == 0 && has_all_inputs(id)) {
            const auto global = globals_on_.find(profile.needed_global);
            open(id, global != globals_on_.end() ? global->second : Journal::map_start);
        }
    }
    times = profile.passes_each_firing ? std::min(times + inner.owed, endless) : std::max(times, inner.owed);
    const auto send_all = [&](bool after_a_kill, std::uint32_t more, EventId cause) {
        for (const Link& link : level_->links().from(id)) {
            if (level_->is_live(link) && level_->waits_for_a_kill(link) == after_a_kill) {
                send(link, more, cause);
            }
        }
    };
    if (times > now.times) {
        if (inner.begun == no_event) {
            begin_to_act(id);
        }
        const std::uint32_t more = times - std::exchange(now.times, times);
        send_all(false, times == endless ? endless : more, inner.begun);
    }
    if (profile.is_creature && now.met != no_event && now.times > inner.kills) {
        const Action action = profile.stimulus > Stimulus::injury ? Action::approach : Action::kill;
        const EventId beaten =
            progress_.journal.add({Event::Kind::action, id, action}, {now.met, inner.begun});
        send_all(true, now.times - std::exchange(inner.kills, now.times), beaten);
    }
}

void Propagation::begin_to_act(EntityId id) {
    const Profile& profile = (*level_)[id];
    Inner& inner = inner_[id];
    Milestones& now = progress_.milestones[id];
    const EntityId master = level_->master_of(id);
    std::vector<EventId> causes{master != no_entity ? milestones(master).open : no_event};
    if (const auto global = globals_on_.find(profile.needed_global); global != globals_on_.end()) {
        causes.push_back(global->second);
    }
    if (inner.is_off) {
        causes.push_back(inner.switched_on);
    }
    const bool is_by_hand = inner.stimulus == no_event;
    if (const auto feeds = feeds_.find(id); feeds != feeds_.end() && !inner.is_forced) {
        std::ranges::transform(feeds->second, std::back_inserter(causes), &Feed::event);
    } else {
        causes.push_back(is_by_hand ? now.met : inner.stimulus);
    }
    inner.begun = progress_.journal.add({is_by_hand ? Event::Kind::action : Event::Kind::effect, id,
                                         is_by_hand ? inner.action : Action::none},
                                        causes);
    now.acted = std::min(now.acted, inner.begun);
    if (!inner.is_stranded) {
        now.runs = std::min(now.runs, inner.begun);
    }
    if (!profile.is_catch) {
        unveil(id, inner.begun);
    }
    if (profile.most_times == 1 || profile.takes_damage || inner.is_forced) {
        free_watchers_of(id, inner.begun);
    }
    newly_acted_.push_back(id);
    if (profile.opens()) {
        open(id, inner.begun);
    }
    affect_others(id, inner.begun);
}

/// All that it does to them apart from firing them.
void Propagation::affect_others(EntityId id, EventId cause) {
    const Level& level = *level_;
    const Profile& profile = level[id];
    if (profile.switches_global_on && heeds_locks_ && globals_on_.emplace(profile.global, cause).second) {
        spend(level.size() / 64);
        for (EntityId other = 0; other < level.size(); ++other) {
            if (level[other].needed_global == profile.global) {
                queue(other);
            }
        }
    }
    for (const Link& link : level.links().from(id)) {
        // What is named only to be changed: by its keys, or as the counter whose number is set.
        if (link.kind == LinkKind::refers && link.pair->key != "master" && !gives_a_value(profile, link)) {
            level.for_each_bearer(link.name, [&](EntityId other) {
                if ((profile.target_change != TargetChange::none && link.pair->key == "target") ||
                    level[other].goal > 0) {
                    change(other, id, cause);
                    hand_on_target(other, id, cause);
                }
            });
        }
    }
    // A train that runs may come to its track switch.
    if (profile.movement == Movement::track_train && level.links().name_of(id) != no_name) {
        for (const LinkId link : level.links().name(level.links().name_of(id)).links) {
            if (const EntityId other = level.links().all()[link].from;
                level[other].stop.kind == PathStop::Kind::track_switch) {
                start(other, cause);
            }
        }
    }
}

/// With a new target, a train goes elsewhere, and what changes others changes other ones.
void Propagation::hand_on_target(EntityId changed, EntityId changer, EventId cause) {
    std::set<std::pair<EntityId, EntityId>> known;
    for (std::vector pending{std::pair(changed, changer)}; !pending.empty();) {
        const auto [id, by] = pending.back();
        pending.pop_back();
        const Profile& profile = (*level_)[id];
        const bool leads_trains =
            profile.movement == Movement::train || profile.stop.kind != PathStop::Kind::none;
        if ((!leads_trains && profile.target_change == TargetChange::none) || !known.emplace(id, by).second) {
            continue;
        }
        for (const Link& link : level_->links().from(by)) {
            if (!gives_a_value((*level_)[by], link)) {
                continue;
            }
            level_->for_each_bearer(link.name, [&, target = id](EntityId other) {
                spend(1);
                if (leads_trains) {
                    follow_path(other, cause);
                } else {
                    change(other, target, cause);
                    pending.emplace_back(other, target);
                }
            });
        }
    }
}

void Propagation::spend(std::size_t steps) {
    steps_ += steps;
    if (steps_ > limits::play_steps.most / 100) {
        throw TooLarge(limits::play_steps.excess());
    }
}

void Propagation::change(EntityId id, EntityId changer, EventId cause) {
    const std::string_view key_key = level_->entities().traits(changer).changed_key;
    const std::string_view key = key_key.empty() ? "" : level_->entities()[changer].get(key_key);
    const TargetChange change = (*level_)[changer].target_change;
    changes_[id].changed |= change != TargetChange::none;
    changes_[id].moved |= change == TargetChange::position || iequals(key, "origin");
    spend(1);
    if (is_among(key, level_->table().harmless_keys) || (change == TargetChange::none && !heeds_locks_)) {
        return;
    }
    inner_[id].is_unlocked = true;
    if (inner_[id].is_stranded) {
        progress_.milestones[id].runs = std::min(milestones(id).runs, cause);
    }
    const bool is_altered = change == TargetChange::position || !key_key.empty();
    if (is_altered) {
        open(id, progress_.journal.add({Event::Kind::effect, id}, {cause}));
        unveil(id, cause);
    }
    if (iequals(key, "targetname")) {
        // The links to its new name are not followed.
        changes_[id].switched_on = changes_[id].switched_off = true;
        receive(id, no_entity, UseType::toggle, endless, cause);
    }
    if ((*level_)[id].goal > 0 || (is_altered && level_->entities()[id].brush_model)) {
        // It may now be anywhere, or be set off in another way.
        start(id, cause);
    }
    queue(id);
}

void Propagation::open(EntityId id, EventId cause) {
    if (milestones(id).open != no_event) {
        return;
    }
    progress_.milestones[id].open = cause;
    const Links& links = level_->links();
    if ((*level_)[id].is_gate && links.name_of(id) != no_name) {
        for (const LinkId link : links.name(links.name_of(id)).links) {
            queue(links.all()[link].from);
        }
    }
}

void Propagation::remove(EntityId id, EventId cause) {
    changes_[id].killed = true;
    if (milestones(id).open == no_event) {
        open(id, progress_.journal.add({Event::Kind::effect, id}, {cause}));
    }
    unveil(id, cause);
    free_watchers_of(id, cause);
}

void Propagation::free_watchers_of(EntityId id, EventId cause) {
    for (const EntityId watcher : level_->entities().catches()) {
        spend(1);
        if (const std::string_view name = level_->entities()[id].targetname;
            !name.empty() && level_->entities()[watcher].get("watch") == name) {
            unveil(watcher, cause);
        }
    }
}

void Propagation::send(const Link& link, std::uint32_t times, EventId cause) {
    const Profile& from = (*level_)[link.from];
    level_->for_each_bearer(link.name, [&](EntityId other) {
        spend(1);
        if (link.kind == LinkKind::kills) {
            remove(other, cause);
            return;
        }
        changes_[other].switched_on |= link.may_fire && link.use != UseType::off;
        changes_[other].switched_off |= link.may_fire && link.use != UseType::on;
        if (link.kind == LinkKind::path && from.movement == Movement::train) {
            follow_path(other, cause);
        }
        if (link.touches) {
            start(other, cause);
        }
        const bool may_set = link.use == UseType::set || !from.sends;
        // A multisource does not know the entity that the game makes for a "delay", or for a manager's run.
        const bool is_by_helper = from.forks || (link.pair->key == "target" && from.delay != 0);
        const bool is_input =
            (*level_)[other].is_gate && std::ranges::count(level_->inputs_of(other), link.from) > 0;
        const std::uint32_t count = link.kind == LinkKind::path || may_set ? endless : times;
        if (is_input && is_by_helper) {
            receive(other, no_entity, link.use, count, cause);
        }
        // A returning button switches its input by itself.
        const bool is_known = !is_by_helper || !level_->has_valves_code() || from.action == Action::use;
        receive(other, (*level_)[other].is_gate && !(is_input && is_known) ? no_entity : link.from,
                may_set ? UseType::set : link.use, count, cause);
    });
}

/// A train takes any entity for a stop, and goes on to its target.
void Propagation::follow_path(EntityId stop, EventId cause) {
    for (std::vector<EntityId> pending{stop}; !pending.empty();) {
        const EntityId id = pending.back();
        pending.pop_back();
        if (std::exchange(inner_[id].is_on_a_path, true)) {
            continue;
        }
        if ((*level_)[id].stop.kind != PathStop::Kind::none) {
            start(id, cause);
        }
        if (const Name* next = level_->links().names().find(level_->entities()[id].get("target"))) {
            spend(next->bearers.size());
            pending.insert(pending.end(), next->bearers.begin(), next->bearers.end());
        }
    }
}

void Propagation::receive(EntityId id, EntityId from, UseType use, std::uint32_t times, EventId cause) {
    const Profile& profile = (*level_)[id];
    Inner& inner = inner_[id];
    Milestones& now = progress_.milestones[id];
    if (use != UseType::off && inner.switched_on == no_event) {
        inner.switched_on = cause;
        newly_acted_.push_back(id);
    }
    if (use != UseType::on && profile.is_catch) {
        unveil(id, cause);
    }
    if (use == inner.idle_use) {
        now.idle = std::min(now.idle + times, endless);
        return;
    }
    inner.idle_use.reset();
    if (heeds_locks_ && inner.begun == no_event && (profile.is_gate || profile.goal > now.received)) {
        std::vector<Feed>& feeds = feeds_[id];
        if (!profile.is_gate || std::ranges::find(feeds, from, &Feed::from) == feeds.end()) {
            feeds.push_back({from, cause});
        }
    }
    if (profile.firing == Firing::acts) {
        inner.stimulus = std::min(inner.stimulus, cause);
        now.received = std::min(now.received + times + std::exchange(now.idle, 0), endless);
    }
    queue(id);
}

} // namespace maplint
