#include "libplay/entities/kinds.h"
#include "libplay/entities/mover_events.h"
#include "libplay/map/level.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

/// `phase` is 1 once it has fired what it fires only once.
class Corner final : public Behaviour {
public:
    explicit Corner(const Setup& setup) : Behaviour(setup) {
        const Entity& entity = setup.entity;
        profile_.stop = {.kind = PathStop::Kind::corner,
                         .holds = entity.has_flag(1),
                         .teleports = entity.has_flag(2),
                         .picks_at_random = setup.has_added_flag(8),
                         .fires_once = entity.has_flag(4),
                         .wait = entity.number("wait"),
                         .speed = entity.number("speed"),
                         .message = entity.get("message")};
        profile_.brings_monsters = profile_.shows_a_place = true;
    }

    void use(Instance self, const Signal& /*signal*/) const override { self.note(Change::ignores); }
};

/// `stop` is the corner that it heads for or stands at, `target` the one after, and `number` its speed.
/// `is_on` is false while it waits to be fired, and `phase` is 1 once it has left its first corner.
class Train final : public Behaviour {
public:
    explicit Train(const Setup& setup)
        : Behaviour(setup), speed_(number_or(setup.entity, "speed", 100)),
          middle_(setup.entity.bounds.centre()), obeys_(setup.added_number("m_iObeyTriggerMode") != 0),
          on_start_(setup, "fireonstart"), on_stop_(setup, "fireonstop") {
        constexpr std::uint32_t not_solid = 8;
        if (setup.entity.classname != "env_spritetrain") {
            set_brush(setup.entity, Solidity::mover, setup.entity.has_flag(not_solid));
        }
        profile_.movement = Movement::train;
        profile_.starts = setup.entity.targetname.empty();
        profile_.passing = setup.is_extended() ? Passing::unknown : Passing::replaced;
        // Its flag 1 is the same as that of its corners.
        starts_waiting_ = !profile_.starts || setup.entity.has_flag(1);
    }

    void spawn(Instance self) const override {
        const EntityId first = self.first_named(self->target);
        // Without a first corner it takes the world for one.
        self->stop = first < self.level().size() ? first : 0;
        self->target = self.other(self->stop)->target;
        self->is_on = !starts_waiting_;
        self.place(self.other(self->stop).origin() - middle_, self.angles());
        if (profile_.starts) {
            self.think_after(0.1, leaves);
        }
    }

    void use(Instance self, const Signal& signal) const override {
        if (obeys_ && !self.is_switched_by(signal.use, self->is_on)) {
            return;
        }
        self->activator = signal.activator;
        self->is_on = !self->is_on;
        if (self->is_on) {
            self.act(Change::starts);
            on_start_.fire(self);
            leave(self);
            return;
        }
        self.act(Change::stops);
        // It will head for the same corner again, even if it stands there.
        if (self->phase != 0 && self.other(self->stop)->exists) {
            self->target = self.other(self->stop)->targetname;
        } else if (self->phase != 0) {
            self->target = {};
        }
        self.stop_thinking();
        self.stop_moving();
        on_stop_.fire(self);
    }

    void think(Instance self, const Task& task) const override {
        if (task.step == leaves) {
            leave(self);
            return;
        }
        const Instance corner = self.other(self->stop);
        self.act(Change::arrives, self.level().entities()[corner.id()].targetname);
        if (corner.profile().stop.kind != PathStop::Kind::none && corner->exists && corner->phase == 0) {
            corner->has_acted = true;
            self.fire(corner.profile().stop.message, {.activator = self.id()});
            corner->phase = corner.profile().stop.fires_once ? 1 : 0;
        }
        // What it fired may have sent it on already.
        const Instance present = self.other(self->stop);
        const PathStop& stop = present.profile().stop;
        if ((stop.holds && present->exists) || !self->is_on) {
            self->is_on = false;
            self.stop_thinking();
            self.stop_moving();
            on_stop_.fire(self);
        } else if (stop.wait != 0) {
            self.think_after(stop.wait, leaves);
        } else if (self->exists) {
            leave(self);
        }
    }

    Outlook outlook(const Level& level, const RunState& run, EntityId id) const override {
        Outlook outlook = Behaviour::outlook(level, run, id);
        const EntityState& state = run.entities[id];
        const std::optional<NameId> next = level.links().names().index_of(state.target);
        outlook.is_stranded = state.phase != 0 && !state.next_think &&
                              (!next || !level.links().exists(*next)) &&
                              level.changes_of(state.stop).keeps_its_keys();
        return outlook;
    }

private:
    enum Step : std::uint8_t { leaves, arrives };

    void leave(Instance self) const {
        const Instance from = self.other(self->stop);
        if (from.profile().stop.picks_at_random && self.all_named(self->target).size() > 1) {
            self.doubt(Unmodelled::chance);
            return;
        }
        const EntityId next = self.first_named(self->target);
        if (next >= self.level().size()) {
            return;
        }
        if (from->exists && from.profile().stop.speed != 0) {
            self->number = from.profile().stop.speed;
        }
        const Instance corner = self.other(next);
        self->stop = next;
        self->phase = 1;
        self->has_acted = true;
        self->target = corner->target;
        if (corner.profile().stop.teleports) {
            self.place(corner.origin() - middle_, self.angles());
        }
        self.move_to(corner.origin() - middle_, self.angles(), self->number != 0 ? self->number : speed_,
                     arrives);
    }

    double speed_;
    Vec3 middle_;
    bool obeys_;
    bool starts_waiting_;
    MoverEvent on_start_;
    MoverEvent on_stop_;
};

} // namespace

Kinds train_kinds() {
    return {kind<Corner>("path_corner"), kind<Train>("func_train env_spritetrain")};
}

} // namespace maplint
