#include "libplay/entities/kinds.h"
#include "libplay/map/level.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

/// A run that presumes lets it break what it is strong enough for, whatever stands between them.
class Explosion final : public Behaviour {
public:
    explicit Explosion(const Setup& setup)
        : Behaviour(setup), damage_(setup.entity.has_flag(1) ? 0 : setup.entity.number("iMagnitude")) {
        profile_.does_damage = true;
    }

    void use(Instance self, const Signal& signal) const override {
        if (!self.presumes()) {
            Behaviour::use(self, signal);
            return;
        }
        constexpr double units_for_a_point = 2.5;
        const Level& level = self.level();
        self.act(Change::works);
        for (const EntityId id : level.entities().of_class("func_breakable")) {
            const Entity& entity = level.entities()[id];
            const double distance = length(box_of(entity).nearest_to(self.origin()) - self.origin());
            if (level[id].takes_damage && self.other(id)->exists &&
                damage_ - (distance / units_for_a_point) > std::max(entity.number("health"), 0.0)) {
                self.use(id, {.activator = self.id()});
            }
        }
    }

private:
    double damage_;
};

} // namespace

Kinds explosion_kinds() {
    return {kind<Explosion>("env_explosion")};
}

} // namespace maplint
