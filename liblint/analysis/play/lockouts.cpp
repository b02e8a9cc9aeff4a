#include "liblint/analysis/play/lockouts.h"

#include "liblint/analysis/landing/landing.h"
#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {
namespace {

std::string short_description(const Entity& entity) {
    return entity.targetname.empty() ? describe_with_place(entity) : describe(entity);
}

/// Only the last step is told, since all before it is as the mapper knows it.
std::string opening_words(const Level& level, EntityId last_step, bool is_repeated) {
    if (last_step == no_entity) {
        return "once the map has started";
    }
    return fmt::format("once players {}{}",
                       step_words(level.entities(), {level[last_step].action, last_step}),
                       is_repeated ? " a second time" : "");
}

std::vector<RouteStep> steps_until(const Level& level, const Walk& walk, EntityId last_step,
                                   bool is_repeated) {
    std::vector<RouteStep> steps =
        collect(steps_of(level, walk), [](const auto& step) { return step.first; });
    // What a walk has set off in passing is no step of it.
    while (last_step != no_entity &&
           std::ranges::count(steps, last_step, &RouteStep::entity) < (is_repeated ? 2 : 1)) {
        steps.push_back({level[last_step].action, last_step});
    }
    return steps;
}

class Teller {
public:
    Teller(const MapFacts& facts, const Lockout& lockout)
        : level_(facts.level()), entities_(facts.entities()), lockout_(lockout), lost_(lockout.loss.entity) {}

    LockStory tell() const {
        LockStory story{.kind = lockout_.stops_all ? LockStory::Kind::soft_lock : LockStory::Kind::cut_off,
                        .is_mild = !lockout_.stops_all && (lockout_.is_brief || level_.has_survival_mode()),
                        .cause = lost_,
                        .spent = is_spent_on_a_ride() ? lockout_.last_step : no_entity,
                        .spawn_points = lockout_.cut_off};
        story.steps = steps_until(level_, lockout_.walk, lockout_.last_step, lockout_.is_repeated);
        story.words = fmt::format(
            "{}{}, {}{}, so {}", opening_words(level_, lockout_.last_step, lockout_.is_repeated),
            lockout_.is_sent_empty ? " and do not get on" : "", loss_words(), delay_words(), stuck_words());
        story.help = lockout_.stops_all ? cure_for_all() : cure_for_newcomers();
        return story;
    }

private:
    std::string name(EntityId id) const { return short_description(entities_[id]); }
    std::string spawn_name() const {
        const Entity& spawn = entities_[lockout_.cut_off.front()];
        return spawn.targetname.empty()
                   ? "the spawn point at " + show(place_of(spawn))
                   : fmt::format("{} at {}", quote(spawn.targetname), show(place_of(spawn)));
    }
    std::string culprit_name() const { return lockout_.culprit != no_entity ? name(lockout_.culprit) : "it"; }

    bool is_spent_on_a_ride() const {
        return lockout_.loss.kind == Loss::Kind::left && lockout_.last_step != no_entity &&
               level_[lockout_.last_step].most_times == 1 && !level_[lockout_.last_step].is_creature;
    }

    std::string loss_words() const {
        switch (lockout_.loss.kind) {
        case Loss::Kind::shut:
            return name(lost_) + " shuts for good";
        case Loss::Kind::in_the_way:
            return name(lost_) + (level_[lost_].is_catch ? " takes all who go on" : " blocks the way");
        case Loss::Kind::removed:
            return name(lost_) + " is removed";
        case Loss::Kind::broken:
            return name(lost_) + " is gone";
        case Loss::Kind::left:
            return name(lost_) + " makes no other trip";
        case Loss::Kind::switched_off:
            return name(lost_) + " goes off";
        case Loss::Kind::locked:
            return name(lost_) + " is locked again";
        case Loss::Kind::left_behind:
            return "no way leads back to " + describe_with_place(entities_[lost_]);
        case Loss::Kind::none:
            break;
        }
        return "no way leads on from a spawn point";
    }

    std::string delay_words() const {
        constexpr double soon = 3;
        return lockout_.loss_seconds < soon || lockout_.loss.kind == Loss::Kind::left
                   ? ""
                   : fmt::format(" {} seconds later", show(std::round(lockout_.loss_seconds)));
    }

    std::string stuck_words() const {
        if (lockout_.stops_all) {
            return "nobody can finish the map";
        }
        return fmt::format("players who die or join are stuck at {}{}", spawn_name(),
                           lockout_.is_brief ? ", until the others go on a little" : "");
    }

    std::string cure_for_newcomers() const {
        const Entity& spawn = entities_[lockout_.cut_off.front()];
        const std::string old = spawn.targetname.empty() ? "the old ones" : quote(spawn.targetname);
        if (lockout_.is_repeated) {
            return fmt::format("let {} work only once: set its \"wait\" to -1", name(lockout_.last_step));
        }
        if (lockout_.others_spawn_well) {
            return fmt::format("switch {} off at the same time", old);
        }
        const std::string checkpoint =
            fmt::format("let a trigger at {} switch on a spawn point there, and switch {} off",
                        show(whole_units(lockout_.player + up(1))), old);
        if (is_spent_on_a_ride()) {
            return fmt::format("let {} come back and go again, or {}", name(lost_), checkpoint);
        }
        return lost_ != no_entity && lockout_.loss.kind != Loss::Kind::left_behind
                   ? fmt::format("{}; or {}", checkpoint, cure_for_all())
                   : checkpoint;
    }

    std::string cure_for_all() const {
        switch (lockout_.loss.kind) {
        case Loss::Kind::shut:
            return level_[lost_].solidity == Solidity::removable
                       ? fmt::format("do not let {} switch {} on again", culprit_name(), name(lost_))
                       : fmt::format(
                             "let {} stay open: set its \"wait\" to -1, and clear its flag Toggle (32)",
                             name(lost_));
        case Loss::Kind::in_the_way:
        case Loss::Kind::switched_off:
            return fmt::format("do not let {} fire {}", culprit_name(), name(lost_));
        case Loss::Kind::removed:
            return fmt::format("do not let {} remove {}", culprit_name(), name(lost_));
        case Loss::Kind::broken:
            return fmt::format("make {} a func_wall", name(lost_));
        case Loss::Kind::left:
            return fmt::format("let {} come back and go again", name(lost_));
        case Loss::Kind::locked:
            return fmt::format("remove the \"master\" of {}, or let each input of it work only once",
                               name(lost_));
        case Loss::Kind::left_behind:
            return fmt::format("add a way back, or give {} a \"master\" that {} opens",
                               lockout_.last_step != no_entity ? name(lockout_.last_step) : "what leads on",
                               name(lost_));
        case Loss::Kind::none:
            break;
        }
        return "add a way on from " + spawn_name();
    }

    const Level& level_;
    const MapEntities& entities_;
    const Lockout& lockout_;
    EntityId lost_;
};

LockStory story_of(const MapFacts& facts, const SpawnOutage& outage) {
    const MapEntities& entities = facts.entities();
    const EntityId last_step = step_that_leads_to(facts.level(), outage.suspect, outage.gap.spawn);
    const bool is_repeated = outage.suspect.repeated != no_entity;
    LockStory story{.kind = LockStory::Kind::no_spawn,
                    .steps = steps_until(facts.level(), outage.walk, last_step, is_repeated),
                    .cause = outage.gap.spawn,
                    .link = outage.link};
    story.words = fmt::format(
        "{}, {} {} {}, and {}, so players who die or join cannot play",
        opening_words(facts.level(), last_step, is_repeated), describe(entities[outage.link->from]),
        outage.link->kind == LinkKind::kills ? "removes" : "switches off",
        describe(entities[outage.gap.spawn]),
        std::isinf(outage.gap.seconds)
            ? "no other spawn point is on"
            : fmt::format("for {} seconds no spawn point is on", show(std::round(outage.gap.seconds))));
    story.help = std::isinf(outage.gap.seconds) ? "switch another spawn point on at the same time"
                                                : "switch the next spawn point on first";
    return story;
}

/// Where no player can be walked, the order of a rehearsal is a guess. That matters where spawn points are
/// toggled again and again.
std::vector<SpawnOutage> outages_of(const MapFacts& facts) {
    std::vector<SpawnOutage> outages = facts.suspicions().outages;
    if (!outages.empty() && !facts.level().exits().empty() && facts.play().search) {
        return within_limits(facts.play(), [&](const Search& search) {
            return confirm(outages, search, facts.landing().space()->bounds());
        });
    }
    const Level& level = facts.level();
    const bool may_toggle_back = std::ranges::any_of(level.spawn_points(), [&](EntityId id) {
        const std::vector<const Link*> callers = level.callers(id);
        return callers.size() > 2 && std::ranges::count(callers, UseType::toggle, &Link::use) > 0;
    });
    return may_toggle_back ? std::vector<SpawnOutage>{} : outages;
}

} // namespace

std::string_view name_of(LockStory::Kind kind) {
    constexpr std::array<std::string_view, 3> names{"spawn-all-off", "spawn-cut-off", "soft-lock"};
    return names[static_cast<std::size_t>(kind)];
}

std::string step_words(const MapEntities& entities, const RouteStep& step) {
    std::string_view verb = step.action != Action::none ? name_of(step.action) : "shoot";
    if (step.action == Action::respawn || step.action == Action::approach) {
        verb = step.action == Action::respawn ? "respawn at" : "come near";
    }
    return fmt::format("{} {}", verb, describe_with_place(entities[step.entity]));
}

Suspicions find_suspicions(const MapFacts& facts) {
    const Level& level = facts.level();
    if (level.entities().mode() != PlayMode::cooperative || facts.map().partial ||
        facts.cfg_access_fault() != nullptr) {
        return {};
    }
    const bool may_switch = std::ranges::any_of(level.spawn_points(), [&](EntityId id) {
        return level.changes_of(id).switched_off || level.changes_of(id).killed;
    });
    const Play* play = level.exits().empty() ? nullptr : &facts.play();
    if (play != nullptr && play->search) {
        return may_switch || play->search->exit() ? within_limits(*play, rehearse) : Suspicions{};
    }
    try {
        if (!may_switch) {
            return {};
        }
        const std::optional<Search>& search = facts.play_without_walls();
        return search ? rehearse(*search) : Suspicions{};
    } catch (const TooLarge&) {
        return {};
    }
}

std::vector<LockStory> find_lock_stories(const MapFacts& facts, bool wants_the_mild) {
    const bool is_survival = facts.level().has_survival_mode();
    std::vector<LockStory> stories;
    for (const SpawnOutage& outage : is_survival ? std::vector<SpawnOutage>{} : outages_of(facts)) {
        stories.push_back(story_of(facts, outage));
    }
    std::vector<Suspect> suspects = facts.suspicions().suspects;
    std::erase_if(suspects, [&](const Suspect& one) {
        return !wants_the_mild && !one.stops_all && (one.is_brief || is_survival);
    });
    const auto walk_to_them = [&](const Search& search) {
        return confirm(suspects, search, facts.landing().space()->bounds());
    };
    for (const Lockout& lockout :
         suspects.empty() ? std::vector<Lockout>{} : within_limits(facts.play(), walk_to_them)) {
        stories.push_back(Teller(facts, lockout).tell());
    }
    for (LockStory& story : stories) {
        if (const std::string& unseen = facts.scripts().unseen(); !unseen.empty()) {
            story.words += fmt::format(", unless {}, which was not read, helps them", unseen);
        }
    }
    return stories;
}

} // namespace maplint
