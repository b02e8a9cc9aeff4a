#include "libplay/entities/kinds.h"
#include "libplay/map/level.h"
#include "libplay/run/instance.h"

#include <numbers>

namespace maplint {
namespace {

/// `is_on` is false while it is disabled, and `number` is 1 while it leads to its branch. `stop` and
/// `activator` are the next track and the branch. `phase` is 1 once it has fired what it fires only once.
class Track final : public Behaviour {
public:
    explicit Track(const Setup& setup) : Behaviour(setup), branch_(setup.entity.get("altpath")) {
        const Entity& entity = setup.entity;
        const double new_speed = setup.is_extended() ? entity.number("newspeed", -1) : -1;
        profile_.stop = {.kind = PathStop::Kind::track,
                         .holds = entity.has_flag(1),
                         .fires_once = entity.has_flag(2),
                         .branches_backwards = entity.has_flag(4),
                         .takes_the_controls = entity.has_flag(8),
                         .speed = new_speed > 0 ? new_speed : entity.number("speed"),
                         .message = entity.get("message"),
                         .at_dead_end = entity.get("netname")};
    }

    void spawn(Instance self) const override {
        const auto track_named = [self](std::string_view name) {
            const EntityId id = self.first_named(name);
            return id < self.level().size() && self.level()[id].stop.kind == PathStop::Kind::track
                       ? id
                       : no_entity;
        };
        self->is_on = !profile_.stop.holds;
        self->stop = track_named(self->target);
        self->activator = track_named(branch_);
    }

    void use(Instance self, const Signal& signal) const override {
        if (self->activator == no_entity) {
            self.switch_by(signal.use);
        } else if (self.is_switched_by(signal.use, self->number == 0)) {
            self->number = 1 - self->number;
            self.note(self->number == 0 ? Change::switches_on : Change::switches_off);
        }
    }

private:
    std::string_view branch_;
};

/// In each frame it heads for where it would be in a tenth of a second. `stop` is the last track that it has
/// passed, `number` its speed, and `phase` is 1 once players have no controls.
class TrackTrain final : public Behaviour {
public:
    explicit TrackTrain(const Setup& setup)
        : Behaviour(setup), speed_(number_or(setup.entity, "speed", 100)),
          start_speed_(setup.entity.number("startspeed")), height_(setup.entity.number("height")),
          wheels_(setup.entity.number("wheels")), keeps_pitch_(setup.entity.has_flag(1)),
          keeps_yaw_(setup.has_added_flag(16)) {
        constexpr std::uint32_t no_user_control = 2;
        constexpr std::uint32_t passable = 8;
        set_brush(setup.entity, Solidity::mover, setup.entity.has_flag(passable));
        profile_.movement = Movement::track_train;
        profile_.rotation = {.angles = {0, 1, 0}, .starts_alone = true, .tilts = !keeps_pitch_};
        profile_.starts = start_speed_ != 0;
        profile_.passing = setup.is_extended() ? Passing::unknown : Passing::replaced;
        if (setup.entity.has_flag(no_user_control)) {
            profile_.bar = {Bar::Kind::flag, no_user_control, "No User Control"};
        } else {
            profile_.action = Action::use;
            profile_.is_operated_aboard = true;
        }
    }

    void spawn(Instance self) const override {
        self->phase = profile_.action == Action::none ? 1 : 0;
        self.think_after(0.1, finds_track);
    }

    void use(Instance self, const Signal& signal) const override {
        if (signal.use == UseType::set) {
            // The controls set it in quarters of its speed.
            const double quarters =
                std::trunc(std::trunc(self->number * 4) / std::max(std::trunc(speed_), 1.0));
            self->number = speed_ * std::clamp((quarters + signal.value) / 4, -1.0, 1.0);
        } else if (self.is_switched_by(signal.use, self->number != 0)) {
            self->number = self->number == 0 ? speed_ : 0;
        } else {
            return;
        }
        self.act(self->number != 0 ? Change::starts : Change::stops);
        self.stop_moving();
        if (self->number == 0) {
            self.stop_thinking();
        }
        go_on(self);
    }

    /// The player drives it at full speed, or stops it.
    void operate(Instance self) const override { use(self, {.activator = the_player}); }

    bool is_ready(const Run& run, EntityId id) const override { return run.state().entities[id].phase == 0; }

    void think(Instance self, const Task& task) const override {
        if (task.step == finds_track) {
            find_track(self);
        } else if (task.step == goes_on) {
            go_on(self);
        } else {
            end_at_dead_end(self);
        }
    }

    Outlook outlook(const Level& level, const RunState& run, EntityId id) const override {
        Outlook outlook = Behaviour::outlook(level, run, id);
        const EntityState& state = run.entities[id];
        outlook.is_stranded = state.phase != 0 && state.has_acted && !state.next_think &&
                              is_at_the_end(level, run, state) &&
                              !has_a_track_switch(level, state.targetname);
        return outlook;
    }

private:
    enum Step : std::uint8_t { finds_track, goes_on, ends };

    /// A point on the track, and the last track before it. That is none at a dead end.
    struct Ahead {
        Vec3 point;
        EntityId track = no_entity;
    };

    /// It stops without passing the last track.
    bool is_at_the_end(const Level& level, const RunState& run, const EntityState& state) const {
        const EntityId next = state.stop < level.size() ? run.entities[state.stop].stop : no_entity;
        return std::ranges::any_of(std::array{state.stop, next}, [&](EntityId id) {
            return id < level.size() && run.entities[id].stop == no_entity &&
                   run.entities[id].activator == no_entity &&
                   length(run.entities[id].origin + up(height_) - state.origin) < 1;
        });
    }

    static bool has_a_track_switch(const Level& level, std::string_view name) {
        const Name* own = level.links().names().find(name);
        return own != nullptr && std::ranges::any_of(own->links, [&](LinkId link) {
                   return level[level.links().all()[link].from].stop.kind == PathStop::Kind::track_switch;
               });
    }

    static EntityId after(Instance self, EntityId id, bool must_be_on) {
        const Instance track = self.other(id);
        const EntityId next =
            track->number != 0 && !track.profile().stop.branches_backwards ? track->activator : track->stop;
        return next != no_entity && (!must_be_on || self.other(next)->is_on) ? next : no_entity;
    }

    Ahead look_ahead(Instance self, Vec3 from, double distance, bool must_be_on) const {
        Ahead ahead{from, self->stop};
        Vec3 heading;
        // A ring of tracks at one point hangs the game here.
        for (std::size_t passed = 0; distance > 0; ++passed) {
            self.need_end_of_loop(passed);
            const EntityId next = after(self, ahead.track, must_be_on);
            if (next == no_entity) {
                // Its front goes straight on past a dead end.
                return {ahead.point + heading * (must_be_on ? 0 : distance)};
            }
            const Vec3 way = self.other(next).origin() - ahead.point;
            if (length(way) > distance) {
                return {ahead.point + way * (distance / length(way)), ahead.track};
            }
            if (length(way) == 0 && after(self, next, must_be_on) == no_entity) {
                return {ahead.point, passed == 0 ? no_entity : ahead.track};
            }
            distance -= length(way);
            const Vec3 leg = self.other(next).origin() - self.other(ahead.track).origin();
            heading = length(leg) > 0 ? leg * (1 / length(leg)) : Vec3{};
            ahead = {self.other(next).origin(), next};
        }
        return ahead;
    }

    /// It is built facing west.
    Vec3 facing(Instance self, Vec3 from, double wheels) const {
        const Vec3 way = look_ahead(self, from, wheels, false).point - from;
        if (std::hypot(way.x, way.y) < 0.01) {
            return self.angles();
        }
        const auto degrees = [](double y, double x) {
            return std::fmod((std::atan2(y, x) * 180 / std::numbers::pi) + 360, 360);
        };
        return {keeps_pitch_ ? 0 : degrees(way.z, std::hypot(way.x, way.y)),
                keeps_yaw_ ? self.angles().y : std::fmod(degrees(way.y, way.x) + 180, 360), 0};
    }

    void find_track(Instance self) const {
        const EntityId first = self.first_named(self->target);
        if (first < self.level().size() && self.level()[first].stop.kind == PathStop::Kind::track) {
            self->stop = first;
            self->number = start_speed_;
            const Vec3 start = self.other(first).origin();
            self.place(start + up(height_),
                       {keeps_pitch_ ? 0 : self.angles().x, keeps_yaw_ ? self.angles().y : 180, 0});
            self.place(start + up(height_), facing(self, start, wheels_));
            self.think_after(0.1, goes_on);
        }
    }

    void go_on(Instance self) const {
        if (self->number < 0) {
            self.doubt(Unmodelled::key, "speed");
        }
        if (!(self->number > 0) || self->stop == no_entity) {
            return;
        }
        self->has_acted = true;
        const Vec3 from = self.origin() - up(height_);
        const Ahead ahead = look_ahead(self, from, self->number * 0.1, true);
        if (ahead.track == no_entity) {
            self.move_to(ahead.point + up(height_), self.angles(), std::exchange(self->number, 0), ends);
            return;
        }
        // It turns by a tenth of the rest in each hundredth of a second.
        const Vec3 rest = facing(self, from, wheels_ > 0 ? wheels_ : 100) - self.angles();
        const Vec3 turn{std::remainder(rest.x, 360), std::remainder(rest.y, 360), 0};
        const auto within_a_turn = [](double angle) { return angle - (360 * std::floor(angle / 360)); };
        self.place(self.origin(), {within_a_turn(self.angles().x), within_a_turn(self.angles().y), 0});
        self.drift_to(self.origin() + (ahead.point - from) * 5, self.angles() + turn * 5, 0.5);
        if (std::exchange(self->stop, ahead.track) != ahead.track) {
            pass(self, self.other(ahead.track));
        }
        if (self->exists) {
            self.think_next_frame(goes_on);
        }
    }

    static void pass(Instance self, Instance track) {
        const PathStop& stop = track.profile().stop;
        self.note(Change::arrives, self.level().entities()[track.id()].targetname);
        if (track->phase == 0) {
            track->has_acted = true;
            self.fire(stop.message, {.activator = self.id()});
            track->phase = stop.fires_once ? 1 : 0;
        }
        self->phase |= stop.takes_the_controls ? 1 : 0;
        if (self->phase != 0 && stop.speed != 0) {
            self->number = stop.speed;
        }
    }

    static void end_at_dead_end(Instance self) {
        EntityId last = self->stop;
        for (std::size_t passed = 0; after(self, last, true) != no_entity; ++passed) {
            self.need_end_of_loop(passed);
            last = after(self, last, true);
        }
        self.note(Change::stops, self.level().entities()[last].targetname);
        self.other(last)->has_acted = true;
        self.fire(self.other(last).profile().stop.at_dead_end, {.activator = self.id()});
    }

    double speed_;
    double start_speed_;
    double height_;
    double wheels_;
    bool keeps_pitch_;
    bool keeps_yaw_;
};

} // namespace

Kinds track_train_kinds() {
    return {kind<Track>("path_track"), kind<TrackTrain>("func_tracktrain")};
}

} // namespace maplint
