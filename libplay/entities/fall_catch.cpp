#include "libplay/entities/fall_catch.h"

#include "libmap/base/numbers.h"
#include "libplay/entities/kinds.h"
#include "libplay/map/level.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

double number_or_default(const Entity& entity, std::string_view key) {
    const fgd::Property& property = *fgd::fall_catch::definition().property(key);
    return entity.number(key, read_float(property.default_value.value_or("")).value);
}

/// It follows fgd/fall_catch.as. `number` is until when the player is left alone.
class FallCatch final : public Behaviour {
public:
    explicit FallCatch(const Setup& setup)
        : Behaviour(setup), keys_(setup.entity), target_(setup.entity.get("target")) {
        ignore_delay_and_killtarget();
        profile_.is_catch = true;
        profile_.action = Action::touch;
        profile_.firing = Firing::switches;
        profile_.starts_off = !keys_.starts_on;
        profile_.unseen = Unseen::hardly_ever;
        profile_.passing = Passing::player;
        profile_.effect = keys_.respawns ? PlayEffect::respawns : PlayEffect::none;
    }

    /// A walk says itself when its player is caught.
    void spawn(Instance self) const override {
        if (!self.presumes()) {
            self.think_at(self.now() + keys_.scan_time);
        }
    }

    void use(Instance self, const Signal& signal) const override { self.switch_by(signal.use); }

    void think(Instance self, const Task& /*task*/) const override {
        self.think_at(self.now() + keys_.scan_time);
        if (!self->is_on || !self.has_player() || self.now() < self->number) {
            return;
        }
        const EntityId id = keys_.watch.empty() ? self.id() : self.first_named(keys_.watch);
        if (id >= self.level().size()) {
            return;
        }
        const Profile& watched = self.other(id).profile();
        if (watched.movement == Movement::free || watched.is_unknown) {
            self.doubt(Unmodelled::key, "watch");
        } else if (keys_.catches(reference_in(self.run(), id),
                                 self.run().origin_of(the_player) - up(half_size(Hull::standing).z))) {
            operate(self);
        }
    }

    void operate(Instance self) const override {
        self->number = self.now() + keys_.cooldown;
        self.act(Change::catches, {}, keys_.respawns ? 1 : 0);
        // The script has kept the target that it had at the start.
        self.fire(target_, {.activator = the_player});
        if (keys_.respawns) {
            self.respawn_player();
        }
    }

    bool is_ready(const Run& run, EntityId id) const override { return run.state().entities[id].is_on; }

    bool catches(const Run& run, EntityId id, Vec3 feet) const override {
        const EntityId watched = keys_.watch.empty() ? id : run.first_named(keys_.watch);
        return run.is_ready(id) && watched != no_entity && keys_.catches(reference_in(run, watched), feet);
    }

    Outlook outlook(const Level& level, const RunState& run, EntityId id) const override {
        const Name* watched = level.links().names().find(keys_.watch);
        const bool has_its_line = keys_.watch.empty() || (watched != nullptr && !watched->bearers.empty() &&
                                                          run.entities[watched->bearers.front()].exists);
        return {.is_veiled = run.entities[id].is_on && has_its_line};
    }

private:
    CatchKeys keys_;
    std::string_view target_;
};

} // namespace

CatchKeys::CatchKeys(const Entity& entity)
    : watch(entity.get("watch")), offset(number_or_default(entity, "offset")),
      radius(std::max(0.0, entity.number("radius"))), cooldown(number_or_default(entity, "cooldown")),
      scan_time(entity.number("scantime") >= 0.01 ? entity.number("scantime") : 0.1),
      starts_on(entity.integer("initial_state", 1) != 0),
      respawns(entity.has_flag(fgd::fall_catch::respawns)), logs(entity.has_flag(fgd::fall_catch::logs)) {}

Vec3 reference_in(const Run& run, EntityId watched) {
    return run.origin_of(watched) + reference_offset(run.level().entities()[watched],
                                                     run.state().entities[watched].is_solid,
                                                     !(run.angles_of(watched) == Vec3{}));
}

Kinds fall_catch_kinds() {
    return {kind<FallCatch>(fgd::fall_catch::classname)};
}

} // namespace maplint
