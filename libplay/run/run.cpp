#include "libplay/run/run.h"

#include "libmap/base/limits.h"
#include "libplay/entities/inventory.h"
#include "libplay/entities/key_values.h"
#include "libplay/map/level.h"
#include "libplay/run/instance.h"

#include <numeric>

namespace maplint {

Run::Run(const Level& level, std::function<bool(EntityId)> is_left_open, Doubts doubts)
    : level_(&level), is_left_open_(std::move(is_left_open)), presumes_(doubts == Doubts::presumed),
      heeds_items_(presumes_ && asks_for_items(level.entities())),
      clock_(level.entities().mode() != PlayMode::single_player) {
    state_.entities.reserve(level.size());
    for (EntityId id = 0; id < level.size(); ++id) {
        const Entity& entity = level.entities()[id];
        const Profile& profile = level[id];
        state_.entities.push_back({.targetname = entity.targetname,
                                   .target = entity.get("target"),
                                   .origin = profile.origin,
                                   .angles = profile.angles,
                                   .frags = entity.number("frags"),
                                   .exists = !profile.is_absent,
                                   .is_solid = is_solid_kind(profile.solidity) && !profile.starts_off,
                                   .is_on = !profile.starts_off});
    }
    guarded([this] {
        for (EntityId id = 0; id < state_.entities.size(); ++id) {
            if (state_.entities[id].exists) {
                behaviour_of(id).spawn({*this, id});
            }
        }
    });
}

const Behaviour& Run::behaviour_of(EntityId id) const {
    const AlteredEntity* altered = state_.entities[id].altered.get();
    return altered != nullptr ? *altered->behaviour : level_->entities().behaviour(id);
}

void Run::guarded(const std::function<void()>& work) {
    try {
        if (!halt_) {
            work();
        }
    } catch (const Halted&) {
        stack_.clear();
    }
    depth_ = 0;
}

void Run::stop(Halt::Kind kind, std::vector<EntityId> entities) {
    halt_ = {kind, now_, std::move(entities)};
    throw Halted();
}

void Run::spend(std::size_t steps) {
    steps_ += steps;
    if (steps_ > limits::run_steps.most || happenings_.size() + fired_.size() > limits::run_events.most) {
        stop(Halt::Kind::too_long, {});
    }
}

void Run::nest(EntityId id, const std::function<void()>& work) {
    // A loop that a counter ends can be some hundreds deep.
    constexpr std::size_t deepest = 1'000;
    spend(1);
    if (stack_.size() >= deepest) {
        const auto earlier = std::find(stack_.rbegin(), stack_.rend(), id);
        if (earlier == stack_.rend()) {
            stop(Halt::Kind::too_long, {});
        }
        std::vector<EntityId> ring(std::prev(earlier.base()), stack_.end());
        std::ranges::sort(ring);
        ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
        stop(Halt::Kind::endless_chain, std::move(ring));
    }
    stack_.push_back(id);
    const std::uint8_t depth = depth_;
    work();
    depth_ = depth;
    stack_.pop_back();
}

void Run::run_until(double time) {
    const Frame end = std::max(clock_.frame_from(time), state_.frame);
    guarded([&] {
        while (!state_.queue.empty() && state_.queue.begin()->first.first < end) {
            const auto node = state_.queue.extract(state_.queue.begin());
            const auto [frame, slot] = node.key();
            if (std::exchange(state_.frame, frame) != frame) {
                helpers_ -= std::exchange(spent_helpers_, 0);
            }
            next_slot_ = std::min(slot, level_->size()) + 1;
            now_ = std::max(node.mapped().time, clock_.time_at(frame));
            if (slot < level_->size()) {
                state_.entities[slot].next_think.reset();
            } else if (slot != the_player) {
                ++spent_helpers_;
            }
            perform(node.mapped());
        }
        state_.frame = end;
        next_slot_ = 0;
        now_ = clock_.time_at(end);
    });
}

void Run::perform(const Task& task) {
    depth_ = task.depth;
    if (task.entity == the_player) {
        touch_triggers();
        return;
    }
    const Instance self(*this, task.entity);
    if (task.delayed_target) {
        nest(task.entity, [&] { self.kill_and_fire(*task.delayed_target, task.signal); });
        return;
    }
    const Profile& profile = self.profile();
    const bool goes_by_itself = profile.starts || profile.fires_at_start || profile.decides;
    if (self->exists && !(goes_by_itself && leaves_open(task.entity))) {
        if (!task.signal.is_by_helper) {
            self.stop_moving();
        }
        const std::shared_ptr<const AlteredEntity> kept = self->altered;
        nest(task.entity, [&] { behaviour_of(task.entity).think(self, task); });
    }
}

bool Run::leaves_open(EntityId id) {
    const bool is_left_open = is_left_open_ && is_left_open_(id);
    state_.entities[id].is_in_doubt |= is_left_open;
    return is_left_open;
}

void Run::sift_next_tasks(const std::function<bool(EntityId)>& may_think) {
    auto next = state_.queue.begin();
    const Frame frame = next != state_.queue.end() ? next->first.first : Frame{};
    while (next != state_.queue.end() && next->first.first == frame) {
        const EntityId slot = next->first.second;
        const EntityId id = next->second.entity;
        if (id == the_player || may_think(id)) {
            ++next;
            continue;
        }
        if (slot < level_->size()) {
            state_.entities[slot].next_think.reset();
        } else {
            --helpers_;
        }
        state_.entities[id].is_in_doubt = true;
        next = state_.queue.erase(next);
    }
}

void Run::cancel_all() {
    for (const auto& [when, task] : std::exchange(state_.queue, {})) {
        if (when.second < level_->size()) {
            state_.entities[when.second].next_think.reset();
        }
    }
    helpers_ = spent_helpers_ = 0;
    happenings_.clear();
    fired_.clear();
    halt_.reset();
}

std::size_t Run::forget_happenings() {
    happenings_.clear();
    fired_.clear();
    return std::exchange(steps_, 0);
}

std::optional<double> Run::next_task_time() const {
    return state_.queue.empty() || halt_
               ? std::nullopt
               : std::optional(clock_.time_at(state_.queue.begin()->first.first + 1));
}

void Run::fire(std::string_view name, UseType use) {
    doubts_.clear();
    guarded([&] { send(level_->keep(name), {.use = use, .activator = the_player, .caller = the_player}); });
}

void Run::use(EntityId id) {
    guarded([&] { deliver(id, {.activator = the_player, .caller = the_player}); });
}

std::vector<EntityId> Run::named(std::string_view name, const Signal& signal) {
    const Links& links = level_->links();
    const bool is_rich = links.entities().game().has.rich_names;
    if (is_rich && (name == "!activator" || name == "!caller")) {
        const EntityId id = name == "!caller" ? signal.caller : signal.activator;
        return id == no_entity ? std::vector<EntityId>{} : std::vector{id};
    }
    const bool is_wildcard = is_rich && name.find('*') != std::string_view::npos;
    std::vector<EntityId> found = state_.renamed;
    if (is_wildcard) {
        found.resize(level_->size());
        std::iota(found.begin(), found.end(), 0);
    } else if (const Name* known = links.names().find(name)) {
        found.insert(found.end(), known->bearers.begin(), known->bearers.end());
    }
    spend(found.size() / 8);
    std::erase_if(found, [&](EntityId id) {
        const std::string_view own = state_.entities[id].targetname;
        return !state_.entities[id].exists || own.empty() ||
               (is_wildcard ? !own.starts_with(before(name, "*")) : own != name);
    });
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

void Run::send(std::string_view name, const Signal& signal) {
    if (name.empty()) {
        return;
    }
    fired_.push_back({now_, name, signal.use});
    const std::vector<EntityId> found = named(name, signal);
    for (const EntityId id : found) {
        // An earlier one may have removed it.
        if (id != the_player && state_.entities[id].exists) {
            deliver(id, signal);
        }
    }
    if (signal.caller >= level_->size()) {
        return;
    }
    const Name* known = level_->links().names().find(name);
    if (known != nullptr &&
        (known->maker != nullptr || known->builder != nullptr || (known->in_script && found.empty())) &&
        (found.empty() || state_.renamed.empty())) {
        // The caller itself has done what it should.
        if (doubts_.emplace(signal.caller, Unmodelled::made_entity, name).second) {
            happenings_.push_back(
                {now_, signal.caller, Change::doubt, Unmodelled::made_entity, depth_, name});
        }
    } else if (found.empty()) {
        happenings_.push_back({now_, signal.caller, Change::finds_nothing, Unmodelled::none, depth_, name});
    }
}

void Run::deliver(EntityId id, const Signal& signal) {
    if (!leaves_open(id)) {
        // The entity may be given other keys while it runs.
        const std::shared_ptr<const AlteredEntity> kept = state_.entities[id].altered;
        nest(id, [&] { behaviour_of(id).use({*this, id}, signal); });
    }
}

Vec3 Run::part_way(EntityId id, Vec3 start, Vec3 Motion::* end) const {
    const std::optional<Motion>& motion = state_.entities[id].motion;
    if (!motion) {
        return start;
    }
    const double share = (clock_.mover_time_at(next_turn_of(id)) - motion->start) / motion->seconds;
    return share > 1 - 1e-6 ? (*motion).*end : lerp(start, (*motion).*end, std::max(0.0, share));
}

Vec3 Run::origin_of(EntityId id) const {
    if (id == the_player) {
        return state_.player ? state_.player->origin : Vec3{};
    }
    return part_way(id, state_.entities[id].origin, &Motion::origin);
}

Vec3 Run::angles_of(EntityId id) const {
    if (id == the_player) {
        return state_.player ? state_.player->angles : Vec3{};
    }
    return part_way(id, state_.entities[id].angles, &Motion::angles);
}

EntityId Run::first_named(std::string_view name) const {
    const Name* known = name.empty() ? nullptr : level_->links().names().find(name);
    if (known == nullptr) {
        return no_entity;
    }
    const auto first = std::ranges::find_if(known->bearers, [&](EntityId id) {
        return state_.entities[id].exists && state_.entities[id].targetname == name;
    });
    return first != known->bearers.end() ? *first : no_entity;
}

bool Run::is_locked(EntityId id) const {
    const EntityId master = first_named(behaviour_of(id).profile().master);
    return master != no_entity && behaviour_of(master).locks(*this, master);
}

bool Run::is_ready(EntityId id) const {
    return state_.entities[id].exists && behaviour_of(id).is_ready(*this, id) && !is_locked(id) &&
           (!heeds_items_ || has_needed_items(*this, level_->entities()[id]));
}

std::optional<std::string> Run::key_of(EntityId id, std::string_view key) const {
    if (id == the_player || (*level_)[id].is_unknown || level_->entities().traits(id).is_loose) {
        // Only what a mapper has put there stays as it is.
        if (id == the_player ? key != "origin" && key != "angles"
                             : !key.starts_with('$') && key != "targetname") {
            return std::nullopt;
        }
    }
    if (key == "origin" || key == "angles") {
        return text_of(key == "origin" ? origin_of(id) : angles_of(id));
    }
    const EntityState& entity = state_.entities[id];
    if (key == "target" || key == "targetname") {
        return std::string(key == "target" ? entity.target : entity.targetname);
    }
    if (key == "frags") {
        return text_of(entity.frags);
    }
    const Entity& keys = entity.altered ? entity.altered->entity : level_->entities()[id];
    return stays_as_set(key) ? std::optional(std::string(keys.get(key))) : std::nullopt;
}

} // namespace maplint
