#include "libplay/entities/set_origin.h"

#include "libmap/base/numbers.h"
#include "libplay/entities/kinds.h"
#include "libplay/map/level.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

/// `stop` is its source, and `place` and `number` are the origin and the yaw that the source last had.
class OriginSetter final : public Behaviour {
public:
    explicit OriginSetter(const Setup& setup) : Behaviour(setup), keys_(setup.entity) {
        profile_.only_passes_on = true;
        profile_.target_change = TargetChange::position;
        profile_.idle_use = keys_.is_constant ? std::optional(UseType::off) : std::nullopt;
    }

    void spawn(Instance self) const override { self->is_on = false; }

    void use(Instance self, const Signal& signal) const override {
        if (keys_.is_constant && (!self.switch_by(signal.use) || !self->is_on)) {
            return;
        }
        self.act(Change::passes_on);
        self->activator = signal.activator;
        self->stop = self.first_named(keys_.source, signal);
        if (self->stop == no_entity) {
            self.note(Change::finds_nothing, keys_.source);
        } else {
            remember_source(self);
            copy(self, true);
        }
        self.doubt_passing_on();
        if (keys_.works_once) {
            self.remove();
        }
    }

    void think(Instance self, const Task& /*task*/) const override {
        if (self->is_on && self->stop != no_entity &&
            (self->stop == the_player || self.other(self->stop)->exists)) {
            copy(self, false);
        }
    }

private:
    static void remember_source(Instance self) {
        self->place = self.run().origin_of(self->stop);
        self->number = self.run().angles_of(self->stop).y;
    }

    void copy(Instance self, bool is_first) const {
        const Vec3 origin = self.run().origin_of(self->stop);
        const Vec3 angles = self.run().angles_of(self->stop);
        if (keys_.copies_angles ||
            (self->stop != the_player && self.level()[self->stop].movement == Movement::free)) {
            self.doubt(Unmodelled::key, keys_.copies_angles ? "angles" : "origin");
        }
        const bool has_moved = is_first || !(origin == self->place) || angles.y != self->number;
        for (const EntityId id : has_moved ? self.all_named(self->target, {.activator = self->activator})
                                           : std::vector<EntityId>{}) {
            const Vec3 from = self.run().origin_of(id);
            const Vec3 offset = keys_.keeps_distance
                                    ? turned(from - self->place, angles.y - self->number)
                                    : turned(keys_.offset, keys_.turns_with_source ? angles.y : 0);
            const Vec3 place = keys_.place_of(from, origin + offset);
            if (id == the_player) {
                self.place_player(place, self.run().angles_of(id));
                continue;
            }
            self.other(id).place(place, self.run().angles_of(id));
            if (is_first) {
                self.other(id).report(Change::is_moved, keys_.source);
            }
        }
        remember_source(self);
        if (keys_.is_constant) {
            self.think_next_frame(0);
        }
    }

    OriginCopy keys_;
};

} // namespace

OriginCopy::OriginCopy(const Entity& entity)
    : source(entity.get("copypointer")), offset(read_vector(entity.get("offset"))),
      copies_axis{entity.has_flag(128), entity.has_flag(256), entity.has_flag(512)},
      copies_angles(entity.has_flag(16 | 32 | 64)), is_constant(entity.has_flag(1)),
      works_once(entity.has_flag(4)),
      turns_with_source(entity.has_flag(8) || entity.find("m_fRotate") != nullptr),
      keeps_distance(turns_with_source && entity.has_flag(1024)) {
    if (!copies_angles && copies_axis == std::array{false, false, false}) {
        copies_axis = {true, true, true};
    }
}

Kinds set_origin_kinds() {
    return {kind<OriginSetter>("trigger_setorigin")};
}

} // namespace maplint
