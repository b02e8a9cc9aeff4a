#include "libplay/entities/kinds.h"
#include "libplay/run/instance.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// A run that presumes takes its targets in turn. `phase` is how many it has fired.
class RandomTrigger final : public Behaviour {
public:
    explicit RandomTrigger(const Setup& setup)
        : Behaviour(setup),
          is_timed_(setup.entity.has_flag(8) || setup.entity.classname == "trigger_random_time"),
          stops_after_one_(setup.entity.has_flag(2)),
          pause_(std::max({setup.entity.number("min_delay"), setup.entity.number("max_delay"), 0.5})) {
        constexpr std::int32_t most_targets = 16;
        profile_.starts = setup.entity.has_flag(1);
        const std::int32_t count = std::min(setup.entity.integer("target_count", most_targets), most_targets);
        for (std::int32_t number = 1; number <= count; ++number) {
            targets_.push_back(setup.entity.get(fmt::format("target{}", number)));
        }
    }

    void spawn(Instance self) const override {
        if (self.presumes() && is_timed_ && profile_.starts) {
            self.think_at(self.now() + pause_);
        }
    }

    void use(Instance self, const Signal& signal) const override {
        if (!self.presumes()) {
            Behaviour::use(self, signal);
        } else if (!is_timed_) {
            fire_next(self, signal.activator);
        } else if (self->next_think) {
            self.stop_thinking();
        } else {
            self.think_at(self.now() + pause_);
        }
    }

    void think(Instance self, const Task& /*task*/) const override {
        if (!stops_after_one_) {
            self.think_at(self.now() + pause_);
        }
        fire_next(self, self.id());
    }

private:
    void fire_next(Instance self, EntityId activator) const {
        if (!targets_.empty()) {
            self.act(Change::passes_on);
            self.fire(targets_[self->phase++ % targets_.size()], {.activator = activator});
        }
    }

    bool is_timed_;
    bool stops_after_one_;
    double pause_;
    std::vector<std::string_view> targets_;
};

/// A run that presumes lets the players say yes.
class Vote final : public Behaviour {
public:
    explicit Vote(const Setup& setup)
        : Behaviour(setup), seconds_(std::max(setup.entity.number("frags"), 0.1)) {}

    void use(Instance self, const Signal& signal) const override {
        if (!self.presumes()) {
            Behaviour::use(self, signal);
        } else if (!self->next_think) {
            self.think_at(self.now() + seconds_);
        }
    }

    void think(Instance self, const Task& /*task*/) const override {
        self.act(Change::passes_on);
        self.fire(self->target, {.activator = the_player});
    }

private:
    double seconds_;
};

} // namespace

Kinds random_kinds() {
    return {kind<RandomTrigger>("trigger_random*"), kind<Vote>("trigger_vote")};
}

} // namespace maplint
