#include "liblint/analysis/play/blockable.h"

#include "liblint/findings/reporter.h"
#include "libmap/base/numbers.h"

namespace maplint {
namespace {

constexpr Rule mover_blockable{
    "mover-blockable",
    Severity::warning,
    "One player can hold up a door, lift or train",
    R"(
It has no "dmg", and a player can stand where it cannot push them away. So it stops, or turns back. The way to the end
needs something that its arrival fires, or that a multi_manager fires by the clock while players ride it.

It is a note for any other such mover on the way to the end.
)",
    {"A lift comes down to the floor, and its arrival ends the map. It does no damage.",
     "That lift does a damage of 500."}};

void check_blockables(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    if (entities.mode() != PlayMode::cooperative || facts.level().exits().empty()) {
        return;
    }
    for (const Blockable& one : find_blockables(facts, report.wants(mover_blockable, Severity::note))) {
        std::string result;
        if (one.timer != no_entity) {
            result = fmt::format(", and {} still fires {} on time", describe(entities[one.timer]),
                                 describe(entities[one.dependent]));
        } else if (one.dependent != no_entity) {
            result = fmt::format(", and {} is not fired until it arrives", describe(entities[one.dependent]));
        }
        report.add(
            mover_blockable, result.empty() ? Severity::note : Severity::warning,
            {.entity = &entities[one.mover], .key = "dmg", .spot = one.place, .merge = Merge::namesakes},
            fmt::format("{} has no \"dmg\", so a player who stands at {} holds it up{}",
                        describe(entities[one.mover]), show(whole_units(one.place)), result),
            "set its \"dmg\" to 500");
    }
}

} // namespace

RuleFamily blockable_rules() {
    return {RuleGroup::play, {&mover_blockable}, check_blockables};
}

} // namespace maplint
