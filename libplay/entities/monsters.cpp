#include "libplay/entities/kinds.h"
#include "libplay/run/instance.h"

// A run follows no monster's mind. It knows only when a maker makes one.
namespace maplint {
namespace {

class Creature : public Behaviour {
public:
    Creature(const Setup& setup, std::string_view condition_key) : Behaviour(setup) {
        constexpr std::uint32_t waits_for_script = 128;
        const std::int32_t condition =
            setup.entity.integer(condition_key, setup.entity.integer("TriggerCondition"));
        profile_.stimulus = condition == 0 ? Stimulus::none : Stimulus::injury;
        if (condition == 1 || condition == 10 || condition == 11) {
            profile_.stimulus = Stimulus::sight;
        } else if (condition >= 7 && condition <= 9) {
            profile_.stimulus = Stimulus::sound;
        }
        profile_.action = profile_.stimulus > Stimulus::injury ? Action::approach : Action::kill;
        profile_.is_creature = profile_.can_be_shot = profile_.takes_damage = profile_.brings_monsters = true;
        profile_.waits_for_a_sequence = setup.entity.has_flag(waits_for_script);
        profile_.starts = true;
        profile_.most_times = 1;
    }
};

/// `number` is how many it has made.
class Maker final : public Creature {
public:
    explicit Maker(const Setup& setup)
        : Creature(setup, "trigger_condition"), made_class_(setup.entity.get(setup.traits.class_key)),
          supply_(setup.entity.integer("monstercount")),
          most_alive_(setup.entity.integer("m_imaxlivechildren")), pause_(std::max(profile_.delay, 0.1)),
          is_cyclic_(setup.entity.has_flag(4) && !setup.entity.targetname.empty()) {
        constexpr std::uint32_t starts_on = 1;
        const bool is_named = !setup.entity.targetname.empty();
        ignore_delay_and_killtarget();
        profile_.starts = !is_named || setup.entity.has_flag(starts_on | 2);
        profile_.most_times = supply_ > 0 ? std::min(static_cast<std::uint32_t>(supply_), endless) : endless;
        is_on_at_start_ = !is_named || setup.entity.has_flag(starts_on);
        // In Valve's code a named one that starts on is never told to think.
        thinks_at_start_ = !is_named || (is_on_at_start_ && setup.is_extended());
    }

    void spawn(Instance self) const override {
        self->is_on = is_on_at_start_;
        if (thinks_at_start_) {
            self.think_at(self.now() + pause_);
        }
    }

    void use(Instance self, const Signal& signal) const override {
        if (is_spent(self)) {
            self.note(Change::ignores);
        } else if (is_cyclic_) {
            make(self);
        } else if (self.switch_by(signal.use)) {
            self.think_at(self.now(), {.depth = self.depth()});
        }
    }

    void think(Instance self, const Task& /*task*/) const override {
        if (self->is_on && !is_spent(self) && make(self)) {
            self.think_at(self.now() + pause_);
        }
    }

private:
    bool is_spent(Instance self) const { return supply_ > 0 && self->number >= supply_; }

    /// False when it waits for one to die.
    bool make(Instance self) const {
        if (most_alive_ > 0 && self->number >= most_alive_) {
            self.note(Change::is_busy);
            return false;
        }
        ++self->number;
        self.act(Change::makes, made_class_);
        self.fire(self->target, {.activator = self.id()});
        self.doubt(Unmodelled::monsters);
        return self->exists;
    }

    std::string_view made_class_;
    std::int32_t supply_;
    std::int32_t most_alive_;
    double pause_;
    bool is_cyclic_;
    bool is_on_at_start_;
    bool thinks_at_start_;
};

class Sequence final : public Behaviour {
public:
    Sequence(const Setup& setup, bool is_spoken) : Behaviour(setup) {
        const Entity& entity = setup.entity;
        const std::int32_t approach = entity.integer("m_fMoveTo");
        profile_.starts = entity.targetname.empty();
        profile_.leader = entity.get(is_spoken ? "entity" : "m_iszEntity");
        profile_.brings_monsters = true;
        profile_.brings_its_leader = !is_spoken && (approach == 1 || approach == 2 || approach == 4);
        profile_.plays_animation = !entity.get("m_iszPlay").empty();
        profile_.shows_unfired = !entity.get("m_iszIdle").empty();
        profile_.passing = setup.is_extended() ? Passing::unknown : Passing::nobody;
    }
};

} // namespace

Kinds monster_kinds() {
    return {kind<Creature>("monster_*", "TriggerCondition"), kind<Maker>("monstermaker squadmaker"),
            kind<Sequence>("scripted_sequence aiscripted_sequence", false),
            kind<Sequence>("scripted_sentence", true)};
}

} // namespace maplint
