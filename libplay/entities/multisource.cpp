#include "libplay/entities/kinds.h"
#include "libplay/map/level.h"
#include "libplay/run/instance.h"

#include <bit>

namespace maplint {
namespace {

/// `phase` has a bit for each input that is on. It is not ready while it has yet to think.
class Multisource final : public Behaviour {
public:
    explicit Multisource(const Setup& setup) : Behaviour(setup), is_extended_(setup.is_extended()) {
        ignore_delay_and_killtarget();
        profile_.is_master = profile_.is_gate = profile_.passes_each_firing = true;
        profile_.needed_global = setup.entity.get("globalstate");
        profile_.sends = profile_.needed_global.empty() ? UseType::toggle : UseType::on;
        profile_.passing = is_extended_ ? Passing::unknown : Passing::nobody;
    }

    void spawn(Instance self) const override { self.think_at(self.now() + 0.1); }

    void use(Instance self, const Signal& signal) const override {
        if (self->next_think && !is_extended_) {
            self.note(Change::is_busy);
            return;
        }
        const std::span<const EntityId> inputs = self.level().inputs_of(self.id());
        auto input = std::ranges::find(inputs, signal.caller);
        if (is_extended_ && !inputs.empty() &&
            (self->next_think || signal.is_by_helper || input == inputs.end())) {
            self.doubt(Unmodelled::input);
        }
        // A caller that it does not know switches the last input.
        if (!inputs.empty() && (input == inputs.end() || (signal.is_by_helper && !is_extended_))) {
            input = inputs.end() - 1;
        }
        self->phase ^= inputs.empty() ? 0 : 1U << (input - inputs.begin());
        if (!profile_.needed_global.empty()) {
            self.global(profile_.needed_global);
        }
        if (!is_complete(self.run(), self.id())) {
            self.note(Change::has_inputs, profile_.needed_global, std::popcount(self->phase),
                      static_cast<double>(inputs.size()));
            return;
        }
        self.act(Change::unlocks);
        self.fire_target({profile_.sends.value_or(UseType::toggle)});
    }

    bool locks(const Run& run, EntityId id) const override {
        return run.state().entities[id].next_think || !is_complete(run, id);
    }

private:
    bool is_complete(const Run& run, EntityId id) const {
        const auto global = run.state().globals.find(profile_.needed_global);
        return std::popcount(run.state().entities[id].phase) == std::ssize(run.level().inputs_of(id)) &&
               (profile_.needed_global.empty() ||
                (global != run.state().globals.end() && global->second == GlobalState::on));
    }

    bool is_extended_;
};

class GlobalSetter final : public Behaviour {
public:
    explicit GlobalSetter(const Setup& setup) : Behaviour(setup), mode_(setup.entity.integer("triggermode")) {
        constexpr std::uint32_t sets_initial_state = 1;
        if (setup.entity.has_flag(sets_initial_state)) {
            initial_ = static_cast<GlobalState>(std::clamp(setup.entity.integer("initialstate"), 0, 2));
        }
        profile_.global = setup.entity.get("globalstate");
        profile_.is_absent |= profile_.global.empty();
        profile_.switches_global_on = mode_ != 0 && mode_ != 2;
    }

    void spawn(Instance self) const override {
        if (initial_ && !self.run().state().globals.contains(profile_.global)) {
            self.set_global(profile_.global, *initial_);
        }
    }

    void use(Instance self, const Signal& /*signal*/) const override {
        auto state = static_cast<GlobalState>(std::clamp(mode_, 0, 2));
        if (const bool toggles = mode_ < 0 || mode_ > 2; toggles) {
            constexpr std::array toggled{GlobalState::on, GlobalState::off, GlobalState::dead};
            state =
                toggled[static_cast<std::size_t>(self.global(profile_.global).value_or(GlobalState::off))];
        }
        self.set_global(profile_.global, state);
        self.act(Change::sets_global, profile_.global, static_cast<double>(state));
        self.doubt_passing_on();
    }

private:
    std::int32_t mode_;
    std::optional<GlobalState> initial_;
};

} // namespace

Kinds multisource_kinds() {
    return {kind<Multisource>("multisource"), kind<GlobalSetter>("env_global")};
}

} // namespace maplint
