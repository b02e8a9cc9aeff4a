#include "libplay/entities/kinds.h"
#include "libplay/entities/mover_events.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

/// It is "shut" where it starts, also when that is where Starts Open puts it.
class Door final : public Behaviour {
public:
    enum class Type : std::uint8_t { sliding, rotating, water };

    Door(const Setup& setup, Type type)
        : Behaviour(setup), starts_open_(setup.entity.has_flag(1)), is_one_way_(setup.entity.has_flag(16)),
          toggles_(setup.entity.has_flag(32)),
          breaks_when_fired_(setup.added_number("breakable") > 0 && setup.added_number("breakontrigger") > 0),
          has_old_event_(setup.is_extended() && !setup.entity.get("fireonopen").empty()),
          obeys_(static_cast<Obeys>(std::clamp(setup.added_number("m_iObeyTriggerMode"), 0.0, 2.0))),
          speed_(number_or(setup.entity, "speed", 100)), wait_(setup.entity.number("wait")),
          on_drawn_place_(setup.entity.get("netname")), on_start_(setup, "fireonstart"),
          on_stop_(setup, "fireonstop"), on_leaving_(setup, starts_open_ ? "fireonclosing" : "fireonopening"),
          on_arriving_(setup, starts_open_ ? "fireonclosed" : "fireonopened"),
          on_returning_(setup, starts_open_ ? "fireonopening" : "fireonclosing"),
          on_returned_(setup, starts_open_ ? "fireonopened" : "fireonclosed") {
        constexpr std::uint32_t passable = 8;
        const Entity& entity = setup.entity;
        if (type == Type::rotating) {
            set_brush(entity, Solidity::turning, entity.has_flag(passable));
            set_swing(setup);
        } else {
            set_brush(entity, Solidity::door,
                      entity.has_flag(passable) || entity.integer("skin") != 0 ||
                          (type == Type::water && setup.is_extended()));
            set_slide(entity, entity.number("lip"));
        }
        if (starts_open_ && profile_.far_end) {
            std::swap(profile_.origin, *profile_.far_end);
        }
        constexpr std::uint32_t use_only = 256;
        if (entity.has_flag(use_only)) {
            profile_.action = Action::use;
        } else if (type != Type::water &&
                   (entity.targetname.empty() || setup.added_number("m_fIgnoreTargetname") != 0)) {
            profile_.action = Action::touch;
        }
        profile_.gives_way = profile_.action != Action::none;
        profile_.can_be_shot = profile_.takes_damage = setup.added_number("breakable") > 0;
        profile_.master = entity.get("master");
        profile_.passing = setup.is_extended() ? Passing::unknown : Passing::kept;
        if (obeys_ != Obeys::no && !starts_open_ && !breaks_when_fired_) {
            profile_.idle_use = UseType::off;
        }
        if (stays_open() && (profile_.far_end || (starts_open_ && far_angles_ == Vec3{}))) {
            profile_.veil = profile_.far_end.value_or(profile_.origin);
        }
    }

    void use(Instance self, const Signal& signal) const override {
        if (breaks_when_fired_) {
            self.doubt(Unmodelled::key, "breakontrigger");
            return;
        }
        if (has_old_event_) {
            self.doubt(Unmodelled::key, "fireonopen");
        }
        self->activator = signal.activator;
        const bool is_leaving = self->phase == opening || self->phase == open;
        if (obeys_ != Obeys::no && !self.is_switched_by(signal.use, is_leaving)) {
            return;
        }
        const bool is_moving = self->phase == opening || self->phase == closing;
        if ((is_moving && obeys_ != Obeys::also_moving) || (is_leaving && !toggles_)) {
            self.note(Change::is_busy);
        } else if (!self.is_locked()) {
            think(self, {.step = is_leaving ? closing : opening});
        }
    }

    void operate(Instance self) const override { use(self, {.activator = the_player}); }

    bool is_ready(const Run& run, EntityId id) const override {
        const std::uint32_t phase = run.state().entities[id].phase;
        return profile_.action != Action::none && (phase == shut || (phase == open && toggles_));
    }

    Outlook outlook(const Level& level, const RunState& run, EntityId id) const override {
        Outlook outlook = Behaviour::outlook(level, run, id);
        const EntityState& state = run.entities[id];
        outlook.is_veiled = state.phase == open && stays_open();
        outlook.is_spent = outlook.is_veiled && !toggles_ && !profile_.can_be_shot && !breaks_when_fired_;
        if (state.phase == shut) {
            outlook.idle_use = profile_.idle_use;
        }
        return outlook;
    }

    /// The step is the phase that begins.
    void think(Instance self, const Task& task) const override {
        self->phase = task.step;
        if (task.step == opening || task.step == closing) {
            const bool leaves = task.step == opening;
            self.act(leaves != starts_open_ ? Change::starts_to_open : Change::starts_to_close);
            (leaves ? on_leaving_ : on_returning_).fire(self);
            on_start_.fire(self);
            if (self->exists && self->phase == task.step) {
                move(self, leaves);
            }
        } else if (task.step == open) {
            self.act(starts_open_ ? Change::has_closed : Change::has_opened);
            if (!toggles_) {
                self.think_after(wait_, closing);
            }
            on_arriving_.fire(self);
            on_stop_.fire(self);
            self.fire(starts_open_ ? on_drawn_place_ : "", {.activator = self->activator});
            self.fire_target({.activator = self->activator});
        } else {
            self.act(starts_open_ ? Change::has_opened : Change::has_closed);
            self.fire_target({.activator = self->activator});
            self.fire(starts_open_ ? "" : on_drawn_place_, {.activator = self->activator});
            on_returned_.fire(self);
            on_stop_.fire(self);
        }
    }

private:
    enum Phase : std::uint8_t { shut, opening, open, closing };
    enum class Obeys : std::uint8_t { no, at_rest, also_moving };

    bool stays_open() const { return toggles_ || wait_ <= 0; }

    void set_swing(const Setup& setup) {
        constexpr std::uint32_t reversed = 2;
        const Entity& entity = setup.entity;
        set_rotation(entity);
        const double distance = entity.number("distance") * (entity.has_flag(reversed) ? -1 : 1);
        near_angles_ = profile_.angles;
        far_angles_ = near_angles_ + profile_.rotation.angles * distance;
        if (starts_open_) {
            // The game loses the open angles here, so the door never goes back to them.
            profile_.angles = std::exchange(far_angles_, near_angles_);
        }
        profile_.movement = Movement::swing;
        profile_.rotation.is_still = distance == 0;
        profile_.rotation.starts_alone = entity.has_flag(256 | 1024) || entity.targetname.empty();
    }

    void move(Instance self, bool leaves) const {
        const std::uint32_t next = leaves ? open : shut;
        if (profile_.far_end) {
            self.move_to(leaves ? *profile_.far_end : profile_.origin, self.angles(), speed_, next);
        } else {
            self.move_to(self.origin(), leaves ? far_angles_ * side_of_activator(self) : near_angles_, speed_,
                         next);
        }
    }

    /// It swings away from where the activator looks, even if that is a relay.
    double side_of_activator(Instance self) const {
        const EntityId activator = self->activator;
        if (is_one_way_ || profile_.rotation.angles.y == 0 || activator == no_entity ||
            (activator != the_player && !self.other(activator)->exists)) {
            return 1;
        }
        const Vec3 from_hinge = self.run().origin_of(activator) - self.origin();
        return cross(from_hinge, direction_of(self.run().angles_of(activator))).z < 0 ? -1 : 1;
    }

    bool starts_open_;
    bool is_one_way_;
    bool toggles_;
    bool breaks_when_fired_;
    bool has_old_event_;
    Obeys obeys_;
    double speed_;
    double wait_;
    std::string_view on_drawn_place_;
    MoverEvent on_start_;
    MoverEvent on_stop_;
    MoverEvent on_leaving_;
    MoverEvent on_arriving_;
    MoverEvent on_returning_;
    MoverEvent on_returned_;
    Vec3 near_angles_;
    Vec3 far_angles_;
};

/// A momentary_rot_button sets how far it is open.
class MomentaryDoor final : public Behaviour {
public:
    explicit MomentaryDoor(const Setup& setup) : Behaviour(setup) {
        set_brush(setup.entity, Solidity::door);
        set_slide(setup.entity, setup.entity.number("lip"));
        if (setup.entity.has_flag(1) && profile_.far_end) {
            std::swap(profile_.origin, *profile_.far_end);
        }
    }

    /// In a run that presumes, Set has the seconds that it takes to open, or under 0 to close.
    void use(Instance self, const Signal& signal) const override {
        if (!self.presumes()) {
            Behaviour::use(self, signal);
        } else if (signal.use == UseType::set && signal.value != 0) {
            const Vec3 end = signal.value > 0 ? profile_.far_end.value_or(profile_.origin) : profile_.origin;
            self.act(signal.value > 0 ? Change::starts_to_open : Change::starts_to_close);
            self.move_to(end, self.angles(),
                         std::max(length(end - self.origin()), 1.0) / std::abs(signal.value), 0);
        }
    }
};

} // namespace

Kinds door_kinds() {
    using enum Door::Type;
    return {kind<Door>("func_door", sliding), kind<Door>("func_door_rotating", rotating),
            kind<Door>("func_water", water), kind<MomentaryDoor>("momentary_door")};
}

} // namespace maplint
