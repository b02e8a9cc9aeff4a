#include "libplay/entities/kinds.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

/// One that starts past its goal may fire at once.
std::uint32_t firings_to(double goal, double initial) {
    return static_cast<std::uint32_t>(std::clamp<double>(goal - initial, 1, endless));
}

/// Its value is its `frags`, where others read it.
class GameCounter final : public Behaviour {
public:
    explicit GameCounter(const Setup& setup)
        : Behaviour(setup), limit_(setup.entity.integer("health")), initial_(setup.entity.integer("frags")),
          is_removed_(setup.entity.has_flag(1)), resets_(setup.entity.has_flag(2)),
          fires_over_limit_(setup.has_added_flag(4)) {
        if (!setup.is_extended()) {
            ignore_delay_and_killtarget();
        }
        profile_.master = setup.entity.get("master");
        profile_.only_passes_on = profile_.passes_each_firing = true;
        profile_.most_times = is_removed_ ? 1 : endless;
        profile_.goal = firings_to(limit_, initial_);
        profile_.goal_key = "health";
        profile_.idle_use = limit_ > initial_ ? std::optional(UseType::off) : std::nullopt;
        profile_.passing = Passing::kept;
    }

    // `number` is the value to which it resets.
    void spawn(Instance self) const override { self->number = initial_; }

    void use(Instance self, const Signal& signal) const override {
        if (self.is_locked()) {
            return;
        }
        self->frags = signal.use == UseType::set ? std::trunc(signal.value)
                                                 : self->frags + (signal.use == UseType::off ? -1 : 1);
        const double value = std::trunc(self->frags);
        self.note(Change::counts, {}, value, limit_);
        if (value == limit_ || (fires_over_limit_ && value > limit_)) {
            self->has_acted = true;
            self.fire_target({.activator = signal.activator});
            self->frags = resets_ ? self->number : self->frags;
            if (is_removed_) {
                self.remove();
            }
        }
    }

    Outlook outlook(const Level& level, const RunState& run, EntityId id) const override {
        Outlook outlook = Behaviour::outlook(level, run, id);
        outlook.counted = run.entities[id].frags - initial_;
        return outlook;
    }

private:
    double limit_;
    double initial_;
    bool is_removed_;
    bool resets_;
    bool fires_over_limit_;
};

/// `number` is how often it has been fired.
class TriggerCounter final : public Behaviour {
public:
    explicit TriggerCounter(const Setup& setup)
        : Behaviour(setup), count_(std::trunc(number_or(setup.entity, "count", 2))) {
        profile_.master = setup.entity.get("master");
        profile_.only_passes_on = profile_.passes_each_firing = true;
        profile_.goal = firings_to(count_, 0);
        profile_.goal_key = "count";
        profile_.passing = Passing::kept;
    }

    void use(Instance self, const Signal& signal) const override {
        self.note(Change::counts, {}, ++self->number, count_);
        if (self->number == count_ && !self.is_locked()) {
            self->has_acted = true;
            self.fire_target({.activator = signal.activator});
            self.think_at(self.now() + 0.1);
        }
    }

    void think(Instance self, const Task& /*task*/) const override { self.remove(); }

    Outlook outlook(const Level& level, const RunState& run, EntityId id) const override {
        Outlook outlook = Behaviour::outlook(level, run, id);
        outlook.counted = run.entities[id].number;
        return outlook;
    }

private:
    double count_;
};

} // namespace

Kinds counter_kinds() {
    return {kind<GameCounter>("game_counter"), kind<TriggerCounter>("trigger_counter")};
}

} // namespace maplint
