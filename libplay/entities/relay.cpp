#include "libplay/entities/kinds.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

constexpr std::uint32_t relay_removed_on_fire = 1;

class Relay final : public Behaviour {
public:
    explicit Relay(const Setup& setup)
        : Behaviour(setup), is_removed_(setup.entity.has_flag(relay_removed_on_fire)),
          keeps_activator_(setup.has_added_flag(64)), rest_(setup.added_number("m_flDelayBeforeReset")),
          drops_own_name_(setup.is_extended() && setup.entity.get("target") == setup.entity.targetname) {
        std::int32_t state = setup.entity.integer("triggerstate");
        // The last of the two keys counts.
        if (const Pair* value = setup.is_extended() ? setup.entity.find("value") : nullptr;
            value != nullptr && std::less<const Pair*>()(setup.entity.find("triggerstate"), value)) {
            state = setup.entity.integer("value");
        }
        profile_.sends = setup.is_extended() && state == 3 ? UseType::set : use_of_state(state);
        profile_.kills_target = setup.is_extended() && state == 4;
        profile_.target_role = drops_own_name_ ? TargetRole::dropped : TargetRole::as_listed;
        profile_.only_passes_on = profile_.passes_each_firing = true;
        profile_.most_times = is_removed_ ? 1 : endless;
        profile_.passing = keeps_activator_ ? Passing::kept : Passing::replaced;
        profile_.keeps_activator_over_delay = keeps_activator_;
    }

    void spawn(Instance self) const override {
        if (drops_own_name_) {
            self->target = {};
        }
    }

    // `number` is when it can work again.
    void use(Instance self, const Signal& signal) const override {
        if (self.now() < self->number) {
            self.note(Change::is_busy);
            return;
        }
        self->number = rest_ > 0 ? self.now() + rest_ : 0;
        self.act(Change::passes_on);
        self.fire_target(
            {profile_.sends.value_or(signal.use), keeps_activator_ ? signal.activator : self.id()});
        // This comes too late to end a loop.
        if (is_removed_) {
            self.remove();
        }
    }

private:
    bool is_removed_;
    bool keeps_activator_;
    double rest_;
    bool drops_own_name_;
};

class AutoTrigger final : public Behaviour {
public:
    explicit AutoTrigger(const Setup& setup)
        : Behaviour(setup), is_removed_(setup.entity.has_flag(relay_removed_on_fire)) {
        profile_.fires_at_start = true;
        profile_.firing = setup.is_extended() ? Firing::acts : Firing::nothing;
        profile_.most_times = 1;
        profile_.needed_global = setup.entity.get("globalstate");
        profile_.sends = use_of_state(setup.entity.integer("triggerstate"));
        profile_.passing = Passing::replaced;
    }

    void spawn(Instance self) const override { self.think_at(self.now() + 0.1); }
    void use(Instance self, const Signal& /*signal*/) const override { self.note(Change::ignores); }

    void think(Instance self, const Task& /*task*/) const override {
        if (profile_.needed_global.empty() || self.global(profile_.needed_global) == GlobalState::on) {
            self.act(Change::passes_on);
            self.fire_target({profile_.sends.value_or(UseType::off), self.id()});
            if (is_removed_) {
                self.remove();
            }
        }
    }

private:
    bool is_removed_;
};

class TargetChanger final : public Behaviour {
public:
    explicit TargetChanger(const Setup& setup)
        : Behaviour(setup), new_target_(setup.entity.get("m_iszNewTarget")) {
        ignore_delay_and_killtarget();
        profile_.only_passes_on = true;
        profile_.target_change = TargetChange::keys;
    }

    void use(Instance self, const Signal& signal) const override {
        self.act(Change::passes_on);
        const EntityId changed = self.first_named(self->target, signal);
        if (changed == no_entity) {
            self.note(Change::finds_nothing, self->target);
        } else if (changed != the_player) {
            self.other(changed).set_key("target", new_target_);
        }
        self.doubt_passing_on();
    }

private:
    std::string_view new_target_;
};

} // namespace

Kinds relay_kinds() {
    return {kind<Relay>("trigger_relay"), kind<AutoTrigger>("trigger_auto"),
            kind<TargetChanger>("trigger_changetarget")};
}

} // namespace maplint
