#include "libplay/entities/kinds.h"
#include "libplay/map/level.h"
#include "libplay/run/instance.h"

// Brush entities that players walk into.
namespace maplint {
namespace {

/// The flags that say who sets a trigger off.
void read_touchers(const Setup& setup, Profile& profile) {
    constexpr std::uint32_t no_clients = 2;
    const Entity& entity = setup.entity;
    profile.monsters_touch = entity.has_flag(1);
    profile.pushables_touch = entity.has_flag(4);
    profile.anything_touches = setup.has_added_flag(8);
    profile.master = entity.get("master");
    if (entity.has_flag(no_clients)) {
        profile.bar = {Bar::Kind::flag, no_clients, "No clients"};
    } else {
        profile.action = Action::touch;
    }
}

/// `number` is when it can work again.
class Trigger final : public Behaviour {
public:
    Trigger(const Setup& setup, bool works_once)
        : Behaviour(setup), wait_(works_once ? -1 : number_or(setup.entity, "wait", 0.2)),
          fires_at_edges_(setup.has_added_flag(16 | 32)) {
        read_touchers(setup, profile_);
        profile_.firing = setup.is_extended() ? Firing::acts : Firing::nothing;
        profile_.most_times = wait_ == -1 ? 1 : endless;
        profile_.passing = profile_.action == Action::touch ? Passing::player : Passing::unknown;
        profile_.solidity = setup.entity.get("target").empty() ? Solidity::none : Solidity::diverting;
        profile_.touch = Touch::unless_fired;
        profile_.acts_by_target = true;
    }

    void use(Instance self, const Signal& /*signal*/) const override {
        if (profile_.firing == Firing::nothing) {
            self.note(Change::ignores);
        } else if (self.presumes()) {
            operate(self);
        } else {
            self.doubt(Unmodelled::passing_on);
        }
    }

    void touch(Instance self) const override {
        if (profile_.action == Action::touch && !(fires_at_edges_ && self->has_acted)) {
            operate(self);
        }
    }

    bool is_ready(const Run& run, EntityId id) const override {
        return run.now() >= run.state().entities[id].number;
    }

    void operate(Instance self) const override {
        if (self.now() >= self->number && !self.is_locked()) {
            self->number = wait_ < 0 ? Bounds::unbounded : self.now() + wait_;
            self.act(Change::is_touched);
            self.fire_target({.activator = the_player});
            if (wait_ < 0) {
                self.remove();
            } else if (constexpr double longest_wait = 60; self.presumes() && wait_ <= longest_wait) {
                // A walk waits only for what is in the queue.
                self.think_at(self->number + Clock::frame_seconds);
            }
        }
    }

private:
    double wait_;
    bool fires_at_edges_;
};

class Teleport final : public Behaviour {
public:
    explicit Teleport(const Setup& setup) : Behaviour(setup), can_be_switched_(setup.is_extended()) {
        read_touchers(setup, profile_);
        profile_.firing = Firing::switches;
        profile_.starts_off = setup.added_number("teleport_start_inactive") != 0;
        profile_.most_times = setup.entity.number("wait") == -1 ? 1 : endless;
        profile_.fires_all_it_names = true;
        profile_.solidity = Solidity::diverting;
        profile_.touch = Touch::to_work;
        profile_.effect = PlayEffect::teleports;
        profile_.picks_any_target = setup.has_added_flag(64);
        profile_.keeps_offset = setup.has_added_flag(128);
    }

    void use(Instance self, const Signal& signal) const override {
        if (can_be_switched_) {
            self.switch_by(signal.use);
        } else {
            self.note(Change::ignores);
        }
    }

    void touch(Instance self) const override {
        if (profile_.action != Action::touch || !self->is_on || self.is_locked()) {
            return;
        }
        if (profile_.keeps_offset || profile_.picks_any_target) {
            self.doubt(profile_.keeps_offset ? Unmodelled::player : Unmodelled::chance);
        } else {
            operate(self);
        }
    }

    void operate(Instance self) const override {
        const EntityId place = self.first_named(self->target);
        if (place >= self.level().size()) {
            return;
        }
        self.act(Change::teleports, self->target);
        self.place_player(arrival_at(self.run(), self.id(), place, self.run().origin_of(the_player)),
                          self.other(place).angles());
        if (self.presumes() && self.other(place).profile().marks_a_place &&
            self.other(place).profile().passing == Passing::player) {
            self.other(place).fire_target({.activator = the_player});
        }
    }

    bool is_ready(const Run& run, EntityId id) const override { return run.state().entities[id].is_on; }

    std::optional<Vec3> destination(const Run& run, EntityId id, Vec3 origin) const override {
        const EntityId place = run.first_named(run.state().entities[id].target);
        return place != no_entity ? std::optional(arrival_at(run, id, place, origin)) : std::nullopt;
    }

private:
    Vec3 arrival_at(const Run& run, EntityId id, EntityId place, Vec3 origin) const {
        // It counts from its ORIGIN brush.
        const Vec3 middle =
            run.origin_of(id) == Vec3{} ? run.level().entities()[id].bounds.centre() : run.origin_of(id);
        return run.origin_of(place) +
               (profile_.keeps_offset ? origin - middle : up(half_size(Hull::standing).z + 1));
    }

    bool can_be_switched_;
};

class LevelChange final : public Behaviour {
public:
    LevelChange(const Setup& setup, std::uint32_t use_only)
        : Behaviour(setup),
          works_(setup.mode == PlayMode::cooperative || setup.mode == PlayMode::single_player) {
        profile_.effect = PlayEffect::ends_map;
        profile_.keeps_its_map = setup.has_added_flag(4);
        profile_.touch = Touch::unless_fired;
        if (setup.entity.has_flag(use_only)) {
            profile_.bar = {Bar::Kind::flag, use_only, "USE Only"};
            profile_.touch = Touch::nothing;
        } else {
            profile_.action = Action::touch;
            profile_.solidity = Solidity::diverting;
        }
    }

    void use(Instance self, const Signal& /*signal*/) const override {
        if (works_) {
            self.act(Change::ends_map);
        } else {
            self.note(Change::ignores);
        }
    }

    void touch(Instance self) const override {
        if (works_ && !self->has_acted) {
            self.act(Change::ends_map);
        }
    }

private:
    bool works_;
};

class Push final : public Behaviour {
public:
    explicit Push(const Setup& setup) : Behaviour(setup) {
        constexpr std::uint32_t starts_off = 2;
        profile_.starts = !setup.entity.has_flag(starts_off);
        profile_.solidity = Solidity::diverting;
        profile_.touch = Touch::to_work;
        profile_.effect = PlayEffect::pushes;
        profile_.push = direction_of(profile_.angles) * number_or(setup.entity, "speed", 100);
    }

    void spawn(Instance self) const override { self->is_on = profile_.starts; }

    void use(Instance self, const Signal& /*signal*/) const override {
        self->has_acted = true;
        self.switch_by(UseType::toggle);
    }

    void touch(Instance self) const override {
        if (self->is_on) {
            self.doubt(Unmodelled::player);
        }
    }

    bool is_ready(const Run& run, EntityId id) const override { return run.state().entities[id].is_on; }
};

} // namespace

Kinds trigger_kinds() {
    return {kind<Trigger>("trigger_once", true),         kind<Trigger>("trigger_multiple", false),
            kind<Teleport>("trigger_teleport"),          kind<LevelChange>("trigger_changelevel", 2U),
            kind<LevelChange>("trigger_endsection", 1U), kind<Push>("trigger_push")};
}

} // namespace maplint
