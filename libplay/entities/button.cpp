#include "libplay/entities/kinds.h"
#include "libplay/map/level.h"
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
        } else {
            press(self, signal);
        }
    }

    void operate(Instance self) const override { press(self, {.activator = the_player}); }

    bool is_ready(const Run& run, EntityId id) const override {
        const std::uint32_t phase = run.state().entities[id].phase;
        return phase == out || (phase == in && toggles_ && wait_ != -1);
    }

    void press(Instance self, const Signal& signal) const {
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

/// The player turns it all the way. `phase` is 1 while it is turned.
class MomentaryButton final : public Behaviour {
public:
    explicit MomentaryButton(const Setup& setup) : Behaviour(setup), is_usable_(!setup.entity.has_flag(2)) {
        constexpr std::uint32_t door_hack = 1;
        constexpr std::uint32_t returns = 16;
        const Entity& entity = setup.entity;
        const double distance = std::max(std::abs(entity.number("distance")), 1.0);
        // It is solid only as a door.
        is_solid_ = entity.has_flag(door_hack);
        set_brush(entity, Solidity::turning);
        set_rotation(entity);
        turn_ = profile_.rotation.angles * entity.number("distance");
        profile_.rotation.starts_alone = true;
        profile_.rotation.is_still = entity.number("distance") == 0;
        profile_.action = Action::use;
        profile_.operating_seconds = distance / std::abs(number_or(entity, "speed", 100));
        if (entity.has_flag(returns) && entity.number("returnspeed") > 0) {
            return_seconds_ = distance / entity.number("returnspeed");
        }
    }

    void spawn(Instance self) const override { self->is_solid = is_solid_ || !self.presumes(); }

    bool is_ready(const Run& run, EntityId id) const override {
        return is_usable_ && !run.state().entities[id].motion;
    }

    void operate(Instance self) const override {
        self.act(Change::is_pressed);
        turn(self, profile_.operating_seconds);
    }

    void think(Instance self, const Task& /*task*/) const override {
        if (self->phase == 1 && return_seconds_ > 0) {
            turn(self, return_seconds_);
        }
    }

private:
    /// All that have its target turn with it.
    void turn(Instance self, double seconds) const {
        self->phase ^= 1U;
        swing(self, seconds);
        self.think_after(seconds, 0);
        for (const EntityId id : self.level().entities().of_class("momentary_rot_button")) {
            const auto* linked = dynamic_cast<const MomentaryButton*>(&self.other(id).behaviour());
            if (linked != nullptr && id != self.id() && !self->target.empty() &&
                self.other(id)->target == self->target) {
                self.other(id)->phase = self->phase;
                linked->swing(self.other(id), seconds);
                self.other(id).think_after(linked->return_seconds_ > 0 ? 0 : seconds, 0);
            }
        }
        self.fire(self->target, {UseType::set, the_player, self->phase == 1 ? seconds : -seconds});
    }

    void swing(Instance self, double seconds) const {
        self.drift_to(self.origin(), profile_.angles + turn_ * self->phase, seconds);
    }

    bool is_usable_;
    bool is_solid_;
    double return_seconds_ = 0;
    Vec3 turn_;
};

/// Each shot or firing turns it over, and it sends what it then is.
class TargetButton final : public Behaviour {
public:
    explicit TargetButton(const Setup& setup) : Behaviour(setup), starts_on_(setup.entity.has_flag(2)) {
        profile_.action = Action::shoot;
        profile_.can_be_shot = profile_.takes_damage = true;
    }

    void spawn(Instance self) const override { self->is_on = starts_on_; }

    void use(Instance self, const Signal& signal) const override {
        if (!self.presumes()) {
            Behaviour::use(self, signal);
        } else if (self.switch_by(signal.use)) {
            self->has_acted = true;
            self.fire_target({self->is_on ? UseType::on : UseType::off, signal.activator});
        }
    }

private:
    bool starts_on_;
};

} // namespace

Kinds button_kinds() {
    return {kind<Button>("func_button", false), kind<Button>("func_rot_button", true),
            kind<MomentaryButton>("momentary_rot_button"), kind<TargetButton>("button_target")};
}

} // namespace maplint
