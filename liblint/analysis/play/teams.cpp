#include "liblint/analysis/play/play.h"

#include <fmt/core.h>

#include <algorithm>

namespace maplint {
namespace {

std::vector<Errand> errands_of(const MapEntities& entities, const Team& team) {
    const MatchRules& match = entities.game().match;
    std::vector<Errand> errands;
    for (const Objective& objective : match.objectives) {
        const bool is_of_use =
            objective.partner.empty() || !entities_of_classes(entities, objective.partner).empty();
        if (&match.teams[objective.team] == &team && is_of_use) {
            for (const EntityId id : entities_of_classes(entities, objective.classes)) {
                errands.push_back({&team, &objective, id});
            }
        }
    }
    return errands;
}

/// Returns the objectives that are still not reached.
std::vector<EntityId> note_reached(std::vector<Errand>& errands,
                                   const std::shared_ptr<const Search>& search) {
    std::vector<EntityId> missed;
    for (Errand& errand : errands) {
        if (errand.search == nullptr && search->logic().fate(errand.entity).acted != no_event) {
            errand.search = search;
        } else if (errand.search == nullptr) {
            missed.push_back(errand.entity);
        }
    }
    return missed;
}

std::vector<Errand> run_errands(const Terrain& terrain, const Team& team) {
    std::vector<Errand> errands = errands_of(terrain.parts().entities(), team);
    if (errands.empty()) {
        return {};
    }
    const auto alone = std::make_shared<Search>(terrain.parts(), &terrain, &team);
    alone->run(PlayLevel::alone);
    if (alone->flood().footholds().empty()) {
        return {};
    }
    std::vector<EntityId> missed = note_reached(errands, alone);
    if (missed.empty()) {
        return errands;
    }
    const auto helped = std::make_shared<Search>(*alone);
    helped->aim_at(std::move(missed));
    helped->run(PlayLevel::with_help);
    note_reached(errands, helped);
    // Each cause takes several searches.
    int causes_left = 4;
    for (Errand& errand : errands) {
        if (errand.search == nullptr && causes_left-- > 0) {
            Search stuck = *helped;
            stuck.aim_at({errand.entity});
            errand.blockage = stuck_play(stuck).blockage;
        }
    }
    return errands;
}

} // namespace

std::vector<EntityId> entities_of_classes(const MapEntities& entities, std::string_view classes) {
    std::vector<EntityId> ids;
    for (const std::string_view classname : words(classes)) {
        std::ranges::copy(entities.of_class(classname), std::back_inserter(ids));
    }
    return ids;
}

Play play_of_teams(const Terrain& terrain) {
    Play play{.verdict = Verdict::no_exit,
              .why = "no team has an objective to get to, and a match needs no exit"};
    for (const Team& team : terrain.parts().entities().game().match.teams) {
        std::ranges::move(run_errands(terrain, team), std::back_inserter(play.errands));
    }
    std::vector<const Objective*> met;
    bool needs_help = false;
    for (const Errand& errand : play.errands) {
        if (errand.search != nullptr) {
            met.push_back(errand.objective);
            needs_help = needs_help || errand.search->level() != PlayLevel::alone;
        }
    }
    const auto lost = std::ranges::find_if(play.errands, [&](const Errand& errand) {
        return errand.blockage && std::ranges::count(met, errand.objective) == 0;
    });
    if (lost != play.errands.end()) {
        play.verdict = Verdict::blocked;
        play.blockage = lost->blockage;
        play.why = fmt::format("for the {}, {}", lost->team->name, lost->blockage.value_or(Blockage{}).words);
    } else if (!met.empty()) {
        play.verdict = needs_help ? Verdict::ends_with_help : Verdict::ends;
        play.why = fmt::format("nothing was found that keeps a team from winning{}",
                               needs_help ? ", if players stand on each other" : "");
    }
    return play;
}

} // namespace maplint
