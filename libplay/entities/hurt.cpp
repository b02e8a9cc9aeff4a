#include "libplay/entities/hurt.h"

#include "fgd/builtin.h"
#include "libmap/base/numbers.h"
#include "libplay/entities/kinds.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

class HurtTrigger final : public Behaviour {
public:
    explicit HurtTrigger(const Setup& setup)
        : Behaviour(setup), touches_players_(Hurt(setup.entity).touches_players) {
        profile_.action = Action::touch;
        profile_.starts_off = setup.entity.has_flag(fgd::hurt::starts_off);
        profile_.unseen = Unseen::hardly_ever;
        profile_.passing = touches_players_ ? Passing::player : Passing::unknown;
        profile_.solidity = Solidity::hurt;
        profile_.touch = Touch::to_work;
        profile_.effect = PlayEffect::harms;
        profile_.amount = Hurt(setup.entity).damage;
        profile_.does_damage = true;
    }

    void use(Instance self, const Signal& /*signal*/) const override {
        self->has_acted = true;
        self.switch_by(UseType::toggle);
    }

    void touch(Instance self) const override {
        if (self->is_on && touches_players_) {
            self.doubt(Unmodelled::player);
        }
    }

    void operate(Instance self) const override {
        self.act(Change::is_touched);
        self.fire_target({.activator = the_player});
    }

    bool is_ready(const Run& run, EntityId id) const override {
        return run.state().entities[id].is_on && touches_players_;
    }

private:
    bool touches_players_;
};

} // namespace

Hurt::Hurt(const Entity& entity)
    : types(static_cast<std::uint32_t>(entity.integer("damagetype"))),
      touches_players(!entity.has_flag(fgd::hurt::ignores_players)),
      touches_others(!entity.has_flag(fgd::hurt::touches_only_players)) {
    for (const Pair& pair : entity.pairs) {
        if (pair.key == "dmg" || pair.key == "damage") {
            damage = read_float(pair.value).value;
        }
    }
}

bool Hurt::harms_players() const {
    // Health is lost in whole points, and a hit is half of dmg.
    return touches_players && damage >= 2;
}

double Hurt::seconds_to_kill(double armour) const {
    if (!harms_players()) {
        return std::numeric_limits<double>::infinity();
    }
    constexpr double seconds_between_hits = 0.5;
    const double hit = damage * seconds_between_hits;
    const bool armour_helps = (types & (fgd::hurt::fall_damage | fgd::hurt::drown_damage)) == 0;
    // Armour takes four fifths of a hit, and a point of it stops two, or one of a blast.
    const double stopped_per_point = (types & fgd::hurt::blast_damage) != 0 ? 1 : 2;
    double stoppable = armour_helps ? armour * stopped_per_point : 0;
    double seconds = 0;
    for (double health = 100;; seconds += seconds_between_hits) {
        const double stopped = std::min(hit * 0.8, stoppable);
        stoppable -= stopped;
        health -= std::floor(hit - stopped + 1e-9);
        if (!(health > 0)) {
            return seconds;
        }
    }
}

Kinds hurt_kinds() {
    return {kind<HurtTrigger>(fgd::hurt::classname)};
}

} // namespace maplint
