#include "libplay/entities/kinds.h"
#include "libplay/run/instance.h"

// Brush entities that stay where they are, until they are switched off or broken.
namespace maplint {
namespace {

class ToggledWall final : public Behaviour {
public:
    ToggledWall(const Setup& setup, bool is_clip) : Behaviour(setup) {
        constexpr std::uint32_t starts_invisible = 1;
        constexpr std::uint32_t lets_players_by = 2 | 4; // One way, or both.
        set_brush(setup.entity, Solidity::removable);
        profile_.starts_off = setup.entity.has_flag(starts_invisible);
        profile_.idle_use = profile_.starts_off ? UseType::off : UseType::on;
        if (is_clip || !setup.is_extended()) {
            profile_.angles = {};
        }
        if (is_clip) {
            profile_.is_drawn = false;
            profile_.solidity = setup.entity.has_flag(lets_players_by) ? Solidity::none : Solidity::removable;
        }
        if (profile_.starts_off && profile_.angles == Vec3{}) {
            profile_.veil = profile_.origin;
        }
    }

    void use(Instance self, const Signal& signal) const override {
        self->has_acted |= self.switch_by(signal.use);
        self->is_solid = self->is_on && profile_.solidity != Solidity::none;
        self.doubt_passing_on();
    }

    Outlook outlook(const Level& /*level*/, const RunState& run, EntityId id) const override {
        const EntityState& state = run.entities[id];
        return {.is_veiled = state.is_solid, .idle_use = state.is_on ? UseType::on : UseType::off};
    }
};

class Breakable final : public Behaviour {
public:
    Breakable(const Setup& setup, bool is_pushable) : Behaviour(setup), is_pushable_(is_pushable) {
        constexpr std::int32_t unbreakable_glass = 7;
        constexpr std::uint32_t only_trigger = 1;
        constexpr std::uint32_t touch_or_pressure = 2 | 4;
        constexpr std::uint32_t immune_to_clients = 64;
        constexpr std::uint32_t breakable_pushable = 128;
        const Entity& entity = setup.entity;
        can_break_ = entity.integer("material") != unbreakable_glass &&
                     (!is_pushable || entity.has_flag(breakable_pushable));
        set_brush(entity, can_break_ || is_pushable ? Solidity::removable : Solidity::fixed);
        // Its yaw is only the way that its pieces fly.
        profile_.angles.y = 0;
        profile_.takes_damage = can_break_ && !entity.has_flag(only_trigger);
        profile_.can_be_shot = profile_.takes_damage && (!setup.has_added_flag(immune_to_clients) ||
                                                         entity.has_flag(touch_or_pressure));
        profile_.passing = setup.is_extended() ? Passing::unknown : Passing::nobody;
        // A mapper who gives it more does not mean it to be broken on the way.
        constexpr double most_health = 2'000;
        profile_.gives_way = is_pushable || (profile_.can_be_shot && entity.number("health") <= most_health);
        if (is_pushable) {
            profile_.action = Action::push;
            profile_.effect = PlayEffect::crate;
            return;
        }
        profile_.action = profile_.can_be_shot ? Action::smash : Action::none;
        profile_.firing = can_break_ ? Firing::acts : Firing::nothing;
        profile_.most_times = 1;
        if (!can_break_) {
            profile_.bar = {Bar::Kind::material};
        } else if (!profile_.can_be_shot) {
            profile_.bar = profile_.takes_damage
                               ? Bar{Bar::Kind::flag, immune_to_clients, "Immune to clients"}
                               : Bar{Bar::Kind::flag, only_trigger, "Only Trigger"};
        }
    }

    void use(Instance self, const Signal& signal) const override {
        if (!can_break_ || (is_pushable_ && signal.activator == the_player)) {
            self.note(Change::ignores);
            return;
        }
        self.act(Change::breaks);
        self.remove();
        self.fire_target({});
    }

    /// One that cannot break is presumed to be pushed out of the way.
    void operate(Instance self) const override {
        if (can_break_) {
            use(self, {});
        } else {
            self.act(Change::works);
            self.remove();
        }
    }

private:
    bool is_pushable_;
    bool can_break_;
};

class Conveyor final : public Behaviour {
public:
    explicit Conveyor(const Setup& setup) : Behaviour(setup) {
        constexpr std::uint32_t does_not_push = 1;
        constexpr std::uint32_t not_solid = 2;
        set_brush(setup.entity, Solidity::fixed, setup.entity.has_flag(not_solid));
        const Vec3 direction = direction_of(std::exchange(profile_.angles, {}));
        if (!setup.entity.has_flag(does_not_push | not_solid)) {
            profile_.starts = true;
            profile_.effect = PlayEffect::pushes;
            profile_.push = direction * number_or(setup.entity, "speed", 100);
        }
    }

    void use(Instance self, const Signal& /*signal*/) const override { self.act(Change::works); }
};

} // namespace

Kinds wall_kinds() {
    return {kind<ToggledWall>("func_wall_toggle", false), kind<ToggledWall>("func_clip", true),
            kind<Breakable>("func_breakable", false), kind<Breakable>("func_pushable", true),
            kind<Conveyor>("func_conveyor")};
}

} // namespace maplint
