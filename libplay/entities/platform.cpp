#include "libplay/entities/kinds.h"
#include "libplay/map/level.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

/// With a name it starts at the top. Without one it starts at the bottom, and rises under a player.
class Platform final : public Behaviour {
public:
    Platform(const Setup& setup, bool rotates)
        : Behaviour(setup), toggles_(setup.entity.has_flag(1)), speed_(number_or(setup.entity, "speed", 150)),
          top_(profile_.origin) {
        const Entity& entity = setup.entity;
        // The engine's size is 2 more than the brushes', and the platform leaves 8 of it.
        bottom_ = top_ - up(number_or(entity, "height", entity.bounds.size().z - 6));
        set_brush(entity, rotates ? Solidity::turning : Solidity::mover);
        profile_.starts = entity.targetname.empty();
        profile_.movement = rotates ? Movement::free : Movement::slide;
        profile_.origin = profile_.starts ? bottom_ : top_;
        profile_.far_end = profile_.starts ? top_ : bottom_;
        profile_.angles = {};
        if (rotates) {
            set_rotation(entity);
            top_angles_ = profile_.rotation.angles * entity.number("rotation");
            profile_.rotation.starts_alone = profile_.starts;
            profile_.rotation.is_still = top_angles_ == Vec3{};
            profile_.angles = profile_.starts ? Vec3{} : top_angles_;
        }
        profile_.is_operated_aboard = profile_.starts && !toggles_;
        profile_.idle_use = toggles_ && !setup.is_extended() ? std::optional(UseType::off) : std::nullopt;
    }

    void use(Instance self, const Signal& signal) const override {
        if (toggles_ && !self.is_switched_by(signal.use, self->phase == at_bottom)) {
            return;
        }
        if (self->phase == moving || (self->has_acted && !toggles_)) {
            self.note(Change::is_busy);
            return;
        }
        leave(self);
    }

    /// A player on it makes it rise.
    void operate(Instance self) const override { leave(self); }

    bool is_ready(const Run& run, EntityId id) const override {
        return run.state().entities[id].phase == at_bottom;
    }

    void spawn(Instance self) const override { self->phase = profile_.starts ? at_bottom : at_top; }

    void think(Instance self, const Task& task) const override {
        constexpr double seconds_at_the_top = 3;
        if (task.step == moving) {
            leave(self);
            return;
        }
        self->phase = task.step;
        self.note(Change::arrives);
        if (task.step == at_top && profile_.is_operated_aboard) {
            self.think_after(seconds_at_the_top, moving);
        }
    }

    /// Once it is down, a player on it may make it rise.
    Outlook outlook(const Level& level, const RunState& run, EntityId id) const override {
        Outlook outlook = Behaviour::outlook(level, run, id);
        outlook.acts_alone = run.entities[id].has_acted && !toggles_;
        return outlook;
    }

private:
    enum Phase : std::uint8_t { at_top, moving, at_bottom };

    void leave(Instance self) const {
        const bool rises = std::exchange(self->phase, moving) == at_bottom;
        self.act(rises ? Change::starts_up : Change::starts_down);
        self.doubt_passing_on();
        self.move_to(rises ? top_ : bottom_, rises ? top_angles_ : Vec3{}, speed_,
                     rises ? at_top : at_bottom);
    }

    bool toggles_;
    double speed_;
    Vec3 top_;
    Vec3 bottom_;
    Vec3 top_angles_;
};

/// It carries a track train from one track to another, in a run that presumes. `is_on` is true at the top,
/// and `stop` is the train while it has one aboard.
class TrackSwitch final : public Behaviour {
public:
    TrackSwitch(const Setup& setup, bool starts_the_train)
        : Behaviour(setup), starts_the_train_(starts_the_train), starts_at_top_(!setup.entity.has_flag(8)),
          top_track_(setup.entity.get("toptrack")), bottom_track_(setup.entity.get("bottomtrack")) {
        constexpr std::uint32_t only_turns = 16;
        const Entity& entity = setup.entity;
        set_brush(entity, Solidity::turning);
        set_rotation(entity);
        turn_ = profile_.rotation.angles * entity.number("rotation");
        rise_ = entity.has_flag(only_turns) ? 0 : entity.number("height");
        seconds_ = std::max(std::abs(rise_ != 0 ? rise_ : entity.number("rotation") / 2) /
                                std::abs(number_or(entity, "speed", 150)),
                            0.1);
        profile_.rotation.is_still = entity.number("rotation") == 0;
        profile_.movement = Movement::free;
        profile_.stop.kind = PathStop::Kind::track_switch;
        profile_.leader = entity.get("train");
        profile_.fires_all_it_names = true;
    }

    void spawn(Instance self) const override {
        if (self.presumes()) {
            self->is_on = starts_at_top_;
            self.place(profile_.origin - up(starts_at_top_ ? 0 : rise_),
                       profile_.angles + (starts_at_top_ ? turn_ : Vec3{}));
            self.think_at(self.now() + 0.1);
        }
    }

    void use(Instance self, const Signal& signal) const override {
        constexpr double farthest_aboard = 160;
        if (!self.presumes()) {
            Behaviour::use(self, signal);
            return;
        }
        if (self->motion) {
            return;
        }
        const EntityId from = track(self, self->is_on);
        const EntityId train = self.first_named(profile_.leader);
        const EntityId to = track(self, !self->is_on);
        const double sign = self->is_on ? -1 : 1;
        self.act(self->is_on ? Change::starts_down : Change::starts_up);
        self->is_on = !self->is_on;
        self.drift_to(self.origin() + up(sign * rise_), self.angles() + (turn_ * sign), seconds_);
        self.think_after(seconds_, 0);
        if (from != no_entity && to != no_entity && train < self.level().size() &&
            self.other(train)->number == 0 &&
            length(self.other(train).origin() - self.other(from).origin()) < farthest_aboard) {
            const Instance carried = self.other(train);
            const Vec3 place = self.other(to).origin() + up(carried.origin().z - self.other(from).origin().z);
            carried.stop_thinking();
            carried.drift_to(place, carried.angles() + (turn_ * sign), seconds_);
            carried->stop = to;
            self->stop = train;
        }
    }

    void think(Instance self, const Task& /*task*/) const override {
        for (const bool is_top : {true, false}) {
            if (const EntityId id = track(self, is_top); id != no_entity) {
                self.other(id)->is_on = is_top == self->is_on;
            }
        }
        if (const EntityId train = std::exchange(self->stop, no_entity); train != no_entity) {
            self.other(train).stop_moving();
            if (starts_the_train_) {
                self.use(train, {UseType::on, self.id()});
            }
        }
    }

private:
    EntityId track(Instance self, bool is_top) const {
        const EntityId id = self.first_named(is_top ? top_track_ : bottom_track_);
        return id < self.level().size() && self.level()[id].stop.kind == PathStop::Kind::track ? id
                                                                                               : no_entity;
    }

    bool starts_the_train_;
    bool starts_at_top_;
    std::string_view top_track_;
    std::string_view bottom_track_;
    Vec3 turn_;
    double rise_;
    double seconds_;
};

} // namespace

Kinds platform_kinds() {
    return {kind<Platform>("func_plat", false), kind<Platform>("func_platrot", true),
            kind<TrackSwitch>("func_trackchange", false), kind<TrackSwitch>("func_trackautochange", true)};
}

} // namespace maplint
