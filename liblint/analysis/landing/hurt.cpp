#include "liblint/analysis/landing/hurt.h"

#include "fgd/builtin.h"
#include "libmap/base/numbers.h"
#include "libmap/base/text.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {

Hurt::Hurt(const Entity& entity)
    : types(static_cast<std::uint32_t>(entity.integer("damagetype"))),
      touches_players(!entity.has_flag(fgd::hurt::ignores_players)) {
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

std::string Hurt::survival() const {
    const auto when = [](double seconds) {
        return seconds == 0 ? std::string("at once") : fmt::format("after {} s", show(seconds));
    };
    const double bare = seconds_to_kill(0);
    const double armoured = seconds_to_kill(100);
    return bare == armoured ? fmt::format("they die {}, even with full armour", when(bare))
                            : fmt::format("they die {}, or {} with full armour", when(bare), when(armoured));
}

std::string Hurt::effect() const {
    if (damage < 0) {
        return fmt::format("heals {} a second", show(-damage));
    }
    std::vector<std::string> names;
    for (const fgd::Choice& choice : fgd::hurt::definition().property("damagetype")->choices) {
        if ((types & static_cast<std::uint32_t>(read_int(choice.value).value)) != 0) {
            names.push_back(lower(choice.label));
        }
    }
    return fmt::format("deals {} {}{}damage a second", show(damage), listed(names), names.empty() ? "" : " ");
}

} // namespace maplint
