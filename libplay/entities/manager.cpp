#include "libplay/entities/manager.h"

#include "libmap/base/numbers.h"
#include "libplay/entities/kinds.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

class Manager final : public Behaviour {
public:
    explicit Manager(const Setup& setup) : Behaviour(setup), steps_(manager_steps(setup.entity, setup.game)) {
        constexpr std::uint32_t multithreaded = 1;
        steps_.resize(std::min(steps_.size(), setup.game.limits.manager_targets));
        std::ranges::stable_sort(steps_, {}, &ManagerStep::delay);
        ignore_delay_and_killtarget();
        profile_.only_passes_on = profile_.passes_each_firing = profile_.keeps_activator_over_delay = true;
        profile_.forks = setup.entity.has_flag(multithreaded);
        profile_.passing = Passing::kept;
    }

    // `phase` is 1 from a firing until its last step is over.
    void use(Instance self, const Signal& signal) const override {
        if (self->phase != 0) {
            self.note(Change::is_busy);
            return;
        }
        self.act(Change::passes_on);
        self->phase = profile_.forks ? 0 : 1;
        wait(self, self.now(),
             {.start = self.now(), .signal = {.activator = signal.activator}, .depth = self.depth()});
    }

    void think(Instance self, const Task& due) const override {
        Task task = due;
        for (; task.step < steps_.size() && steps_[task.step].delay <= self.now() - task.start + 1e-6;
             ++task.step) {
            const ManagerStep& step = steps_[task.step];
            task.signal.use = step.use;
            if (step.kills) {
                self.kill(step.name, task.signal);
            } else {
                self.fire(step.name, task.signal);
            }
        }
        if (task.step < steps_.size()) {
            wait(self, task.start + steps_[task.step].delay, task);
        } else {
            self->phase = 0;
        }
    }

private:
    void wait(Instance self, double until, const Task& task) const {
        if (profile_.forks) {
            self.think_by_helper_at(until, task);
        } else if (self->exists) {
            self.think_at(until, task);
        }
    }

    std::vector<ManagerStep> steps_;
};

} // namespace

std::vector<ManagerStep> manager_steps(const Entity& manager, const Game& game) {
    std::vector<ManagerStep> steps;
    for (const Pair& pair : manager.pairs) {
        const std::string_view name = before(pair.key, "#");
        // The engine takes its own keys first.
        if (name.empty() || pair.key == "wait" || is_entvar(pair.hashed_key()) || pair.key == "angle" ||
            pair.key.starts_with('$')) {
            continue;
        }
        const double delay = read_float(pair.value).value;
        ManagerStep& step = steps.emplace_back(ManagerStep{&pair, name, std::isnan(delay) ? 0 : delay});
        if (const std::size_t mark = pair.value.find('#');
            mark != std::string_view::npos && game.has.rich_names) {
            const std::int32_t mode = read_int(pair.value.substr(mark + 1, 1)).value;
            step.kills = mode == 2;
            step.use = use_of_state(std::min(mode, 2));
        }
    }
    return steps;
}

Kinds manager_kinds() {
    return {kind<Manager>("multi_manager")};
}

} // namespace maplint
