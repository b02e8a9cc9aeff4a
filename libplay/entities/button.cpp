#include "libplay/entities/kinds.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

class Button final : public Behaviour {
public:
    Button(const Setup& setup, bool rotates)
        : Behaviour(setup), toggles_(setup.entity.has_flag(32)), is_touched_(setup.entity.has_flag(256)),
          speed_(number_or(setup.entity, "speed", 40)), wait_(number_or(setup.entity, "wait", 1)) {
        const Entity& entity = setup.entity;
        if (rotates) {
            constexpr std::uint32_t not_solid = 1;
            constexpr std::uint32_t reversed = 2;
            set_brush(entity, Solidity::turning, entity.has_flag(not_solid));
            set_rotation(entity);
            turn_ =
                profile_.rotation.angles * entity.number("distance") * (entity.has_flag(reversed) ? -1 : 1);
            profile_.rotation.starts_alone = true;
            profile_.rotation.is_still = turn_ == Vec3{};
        } else {
            constexpr std::uint32_t does_not_move = 1;
            set_slide(entity, number_or(entity, "lip", 4));
            if (entity.has_flag(does_not_move) ||
                length(profile_.far_end.value_or(Vec3{}) - profile_.origin) < 1) {
                profile_.movement = Movement::none;
                profile_.far_end.reset();
            }
            set_brush(entity, profile_.far_end ? Solidity::door : Solidity::fixed);
        }
        profile_.action = Action::use;
        profile_.can_be_shot = profile_.takes_damage = entity.number("health") > 0;
        profile_.master = entity.get("master");
        profile_.most_times = wait_ == -1 ? 1 : endless;
        profile_.passing = Passing::player;
        if (setup.is_extended()) {
            constexpr std::array uses{UseType::off, UseType::on, UseType::set, UseType::toggle};
            profile_.sends = uses[static_cast<std::size_t>(std::clamp(entity.integer("use_type", 3), 0, 3))];
        }
    }

    void use(Instance self, const Signal& signal) const override {
        if (is_touched_) {
            self.note(Change::ignores);
            return;
        }
        if (self->phase == out || self->phase == in) {
            self->activator = signal.activator;
        }
        if (self->phase == in && toggles_ && wait_ != -1) {
            think(self, {.step = going_out});
        } else if (self->phase != out) {
            self.note(Change::is_busy);
        } else if (!self.is_locked()) {
            self->phase = going_in;
            self.act(Change::is_pressed);
            self.move_to(profile_.far_end.value_or(self.origin()), profile_.angles + turn_, speed_, in);
        }
    }

    /// The step is the phase that begins.
    void think(Instance self, const Task& task) const override {
        // Locked on its way in, it is stuck for good.
        if (task.step == in && self.is_locked()) {
            return;
        }
        self->phase = task.step;
        const Signal signal{profile_.sends.value_or(UseType::toggle), self->activator};
        if (task.step == in) {
            if (!toggles_) {
                self.think_after(wait_, going_out);
            }
            // One that does not move is in at once.
            if (profile_.far_end || !(turn_ == Vec3{})) {
                self.note(Change::has_gone_in);
            }
            self.fire_target(signal);
        } else if (task.step == going_out) {
            self.move_to(profile_.far_end ? profile_.origin : self.origin(), profile_.angles, speed_, out);
        } else {
            self.note(Change::is_released);
            if (toggles_) {
                self.fire_target(signal);
            }
            take_input_back(self);
        }
    }

private:
    enum Phase : std::uint8_t { out, going_in, in, going_out };

    static void take_input_back(Instance self) {
        for (const EntityId id : self.all_named(self->target)) {
            if (id != the_player && self.other(id).profile().is_gate) {
                self.use(id, {.activator = self->activator});
            }
        }
    }

    bool toggles_;
    bool is_touched_;
    double speed_;
    double wait_;
    Vec3 turn_;
};

class MomentaryButton final : public Behaviour {
public:
    explicit MomentaryButton(const Setup& setup) : Behaviour(setup) {
        set_brush(setup.entity, Solidity::turning);
        set_rotation(setup.entity);
        profile_.rotation.starts_alone = true;
        profile_.rotation.is_still = setup.entity.number("distance") == 0;
        profile_.action = Action::use;
    }
};

} // namespace

Kinds button_kinds() {
    return {kind<Button>("func_button", false), kind<Button>("func_rot_button", true),
            kind<MomentaryButton>("momentary_rot_button")};
}

} // namespace maplint
