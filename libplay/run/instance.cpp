#include "libplay/run/instance.h"

#include "libmap/base/numbers.h"
#include "libplay/map/level.h"

namespace maplint {

void Instance::report(Change change, std::string_view text, double number, double goal) const {
    run_->happenings_.push_back({now(), id_, change, Unmodelled::none, run_->depth_, text, {}, number, goal});
}

void Instance::note(Change change, std::string_view text, double number, double goal) const {
    // A loop would otherwise make each of its states differ from the last.
    constexpr std::uint8_t deepest_told = 8;
    report(change, text, number, goal);
    run_->depth_ = std::min<std::uint8_t>(run_->depth_ + 1, deepest_told);
}

void Instance::act(Change change, std::string_view text, double number, double goal) const {
    (*this)->has_acted = true;
    note(change, text, number, goal);
}

void Instance::doubt(Unmodelled why, std::string_view text) const {
    // The search follows all of a name in any case.
    (*this)->is_in_doubt |= why != Unmodelled::namesakes;
    if (!presumes() && run_->doubts_.emplace(id_, why, text).second) {
        run_->happenings_.push_back({now(), id_, Change::doubt, why, run_->depth_, text});
    }
}

void Instance::doubt_passing_on() const {
    const auto is_fired_by_name = [](const Link& link) {
        return link.kind == LinkKind::kills ||
               (link.kind == LinkKind::fires &&
                (link.pair->key == "target" || link.pair->key.starts_with("fireon")));
    };
    if (!level().has_valves_code() && std::ranges::any_of(level().links().from(id_), is_fired_by_name)) {
        doubt(Unmodelled::passing_on);
    }
}

void Instance::need_end_of_loop(std::size_t turns) const {
    run_->spend(1);
    if (turns > level().size()) {
        run_->stop(Halt::Kind::endless_chain, {id_});
    }
}

void Instance::need_activator(const Signal& signal) const {
    if (profile().needs_activator && signal.activator == no_entity) {
        run_->stop(Halt::Kind::no_activator, {id_});
    }
}

EntityId Instance::first_named(std::string_view name, const Signal& signal) const {
    const std::vector<EntityId> found = all_named(name, signal);
    if (found.size() > 1 && level().entities().game().has.extended_entities) {
        doubt(Unmodelled::namesakes, name);
    }
    return found.empty() ? no_entity : found.front();
}

bool Instance::is_locked() const {
    const EntityId master = profile().master.empty() ? no_entity : first_named(profile().master);
    if (master >= level().size()) {
        return false;
    }
    const Profile& lock = other(master).profile();
    if (lock.is_master && (!lock.is_gate || other(master)->is_in_doubt)) {
        doubt(lock.is_gate ? Unmodelled::input : Unmodelled::player);
    }
    if (!lock.needed_global.empty()) {
        global(lock.needed_global);
    }
    const bool locks = other(master).behaviour().locks(*run_, master);
    if (locks) {
        note(Change::is_locked, profile().master);
    }
    return locks;
}

bool Instance::is_switched_by(UseType use, bool is_on) const {
    const bool is_so_already = use == (is_on ? UseType::on : UseType::off);
    if (is_so_already) {
        note(Change::is_so_already, {}, is_on ? 1 : 0);
    }
    return !is_so_already;
}

bool Instance::switch_by(UseType use) const {
    if (!is_switched_by(use, (*this)->is_on)) {
        return false;
    }
    (*this)->is_on = !(*this)->is_on;
    note((*this)->is_on ? Change::switches_on : Change::switches_off);
    return true;
}

std::optional<GlobalState> Instance::global(std::string_view name) const {
    if (level().may_inherit(name)) {
        doubt(Unmodelled::earlier_map, name);
    }
    const auto found = run_->state_.globals.find(name);
    return found != run_->state_.globals.end() ? std::optional(found->second) : std::nullopt;
}

void Instance::fire(std::string_view name, Signal signal) const {
    signal.caller = id_;
    run_->send(name, signal);
}

void Instance::use(EntityId other, Signal signal) const {
    signal.caller = id_;
    run_->deliver(other, signal);
}

void Instance::fire_target(Signal signal) const {
    signal.is_by_helper = false;
    if (profile().delay == 0) {
        kill_and_fire((*this)->target, signal);
    } else if (!(*this)->target.empty() || !profile().killtarget.empty()) {
        // The helper keeps only a player, and no value.
        think_by_helper_at(now() + profile().delay,
                           {.signal = {signal.use, signal.activator == the_player ? the_player : no_entity},
                            .delayed_target = (*this)->target,
                            .depth = depth()});
    }
}

void Instance::kill_and_fire(std::string_view target, const Signal& signal) const {
    kill(profile().killtarget, signal);
    if (profile().kills_target) {
        kill(target, signal);
    } else {
        fire(target, signal);
    }
}

void Instance::kill(std::string_view name, const Signal& signal) const {
    for (const EntityId id : name.empty() ? std::vector<EntityId>{} : all_named(name, signal)) {
        if (id != the_player) {
            other(id).remove();
            other(id).report(Change::is_removed, {}, id_);
        }
    }
}

void Instance::remove() const {
    stop_thinking();
    stop_moving();
    (*this)->exists = (*this)->is_solid = false;
}

void Instance::set_key(std::string_view key, std::string_view value) const {
    if (run_->key_of(id_, key) == value) {
        return;
    }
    run_->spend(16 + (value.size() / 4));
    EntityState& state = *operator->();
    key = level().keep(key);
    value = level().keep(value);
    run_->happenings_.push_back({now(), id_, Change::gets_key, Unmodelled::none, run_->depth_, key, value});
    if (key == "origin") {
        place(read_vector(value), angles());
    } else if (key == "angles") {
        place(origin(), read_vector(value));
    } else if (key == "target") {
        state.target = value;
    } else if (key == "targetname") {
        state.targetname = value;
        if (std::ranges::count(run_->state_.renamed, id_) == 0) {
            run_->state_.renamed.push_back(id_);
        }
    } else if (key == "frags") {
        state.frags = read_float(value).value;
    } else if (key == "solid") {
        constexpr std::int32_t first_that_blocks = 2;
        state.is_solid = read_int(value).value >= first_that_blocks;
    } else {
        const auto altered = std::make_shared<AlteredEntity>();
        altered->entity = state.altered ? state.altered->entity : level().entities()[id_];
        run_->spend(altered->entity.pairs.size());
        std::erase_if(altered->entity.pairs, [key](const Pair& pair) { return pair.key == key; });
        altered->entity.pairs.push_back({key, value});
        altered->behaviour = level().entities().make_behaviour(id_, altered->entity);
        state.altered = altered;
    }
}

void Instance::schedule(Frame frame, Task task) const {
    stop_thinking();
    task.entity = id_;
    (*this)->next_think = frame;
    run_->state_.queue.emplace(std::pair(frame, id_), task);
}

void Instance::stop_thinking() const {
    if (const std::optional<Frame> frame = std::exchange((*this)->next_think, {})) {
        run_->state_.queue.erase({*frame, id_});
    }
}

void Instance::think_at(double time, Task task) const {
    task.time = time;
    schedule(run_->clock_.due_at(time, run_->next_turn_of(id_)), task);
}

void Instance::think_by_helper_at(double time, Task task) const {
    const GameLimits& limits = level().entities().game().limits;
    if (++run_->helpers_ > limits.entities) {
        run_->stop(Halt::Kind::no_free_entity, {id_});
    }
    task.entity = id_;
    task.time = time;
    task.signal.is_by_helper = true;
    if (time > 0) {
        run_->state_.queue.emplace(std::pair(run_->clock_.due_at(time, run_->state_.frame), level().size()),
                                   task);
    }
}

void Instance::think_after(double seconds, std::uint32_t step) const {
    const Clock& clock = run_->clock_;
    const Frame turn = run_->next_turn_of(id_);
    stop_thinking();
    if (seconds > 0) {
        schedule(clock.due_at_mover_time(clock.mover_time_at(turn) + seconds, turn), {.step = step});
    }
}

void Instance::think_next_frame(std::uint32_t step) const {
    schedule(run_->next_turn_of(id_) + run_->skipped_frames_, {.step = step});
}

void Instance::place(Vec3 origin, Vec3 angles) const {
    (*this)->origin = origin;
    (*this)->angles = angles;
    (*this)->motion.reset();
}

void Instance::drift_to(Vec3 origin, Vec3 angles, double seconds) const {
    stop_moving();
    if (seconds > 0) {
        (*this)->motion = {origin, angles, run_->clock_.mover_time_at(run_->next_turn_of(id_)), seconds};
    }
}

void Instance::move_to(Vec3 to_origin, Vec3 to_angles, double speed, std::uint32_t step) const {
    const double distance = length(to_origin == origin() ? to_angles - angles() : to_origin - origin());
    drift_to(to_origin, to_angles, distance / speed);
    think_after(distance / speed, step);
    if (distance == 0) {
        run_->nest(id_, [&] { behaviour().think(*this, {.step = step}); });
    }
}

} // namespace maplint
