#include "libplay/rehearsal/lockouts.h"

#include "libplay/walk/walker.h"

namespace maplint {
namespace {

/// The first of the lost things that the way needs, if all of them are given back.
std::optional<Loss> first_needed(Search stuck, const std::vector<Loss>& losses) {
    const EventId first = stuck.journal().size();
    stuck.run_with(collect(losses, &Loss::entity));
    const std::vector<bool> needed = needed_events_of(stuck);
    for (EventId id = first; id < needed.size(); ++id) {
        if (needed[id] && stuck.journal()[id].kind == Event::Kind::forced) {
            return *std::ranges::find(losses, stuck.journal()[id].entity, &Loss::entity);
        }
    }
    return std::nullopt;
}

Loss loss_behind(const Search& stuck, const Search& whole, const Run& run) {
    constexpr std::size_t most_tried_alone = 8;
    const std::vector<Loss> losses = RouteNeeds(whole).losses_in(run);
    // One that is enough by itself is the smallest cure, and the furthest on is the likeliest.
    for (std::size_t tried = 1; losses.size() > 1 && tried <= std::min(losses.size(), most_tried_alone);
         ++tried) {
        if (const std::optional<Loss> loss = first_needed(stuck, {losses[losses.size() - tried]})) {
            return *loss;
        }
    }
    if (const std::optional<Loss> loss = first_needed(stuck, losses)) {
        return *loss;
    }
    const std::vector<bool> needed = needed_events_of(whole);
    for (EventId id = 0; id < needed.size(); ++id) {
        const Event& event = whole.journal()[id];
        if (needed[id] && event.kind == Event::Kind::action && event.action != Action::ride &&
            event.action != Action::respawn && !run.state().entities[event.entity].has_acted &&
            stuck.propagation().milestones(event.entity).met == no_event) {
            const Loss step{Loss::Kind::left_behind, event.entity};
            return whole.level().is_exit(event.entity) ? Loss{}
                                                       : first_needed(stuck, {step}).value_or(Loss{});
        }
    }
    return {};
}

/// Among those that the walk's last deeds have set off.
EntityId culprit_of(const Loss& loss, const Run& run, const Walk& walk) {
    const Level& level = run.level();
    std::vector<const Link*> callers = level.callers(loss.entity);
    std::erase_if(callers, [&](const Link* link) {
        return !run.state().entities[link->from].has_acted ||
               (link->kind == LinkKind::kills) != (loss.kind == Loss::Kind::removed);
    });
    for (auto deed = walk.deeds.rbegin(); deed != walk.deeds.rend() && callers.size() > 1; ++deed) {
        const std::vector<bool> reached = level.links().reach({deed->entity}, [&](const Link& link) {
            return level.is_live(link) && link.kind != LinkKind::kills;
        });
        const auto link = std::ranges::find_if(callers, [&](const Link* one) { return reached[one->from]; });
        if (link != callers.end()) {
            return (*link)->from;
        }
    }
    return callers.empty() ? no_entity : callers.front()->from;
}

/// Until the last that happens to the entity within that time.
double seconds_until_it_rests(Run run, EntityId id, double seconds) {
    const double start = run.now();
    run.hurry();
    run.run_until(start + seconds);
    const auto last =
        std::ranges::find(run.happenings().rbegin(), run.happenings().rend(), id, &Happening::entity);
    return last != run.happenings().rend() ? last->time - start : 0;
}

/// The player waits until the map has come to rest. Returns the longest that no spawn point was on.
double rest_after(const Suspect& suspect, Walker& walker) {
    constexpr double tick = 0.5;
    constexpr double longest_pause = 60;
    double all_off = 0;
    double longest = 0;
    const auto rest = [&] {
        for (const double end = walker.run().now() + suspect.seconds + longest_spawn_gap + tick;
             walker.run().now() < end && !walker.is_over();) {
            walker.rest(tick);
            all_off = walker.run().spawn_points().empty() ? all_off + tick : 0;
            longest = std::max(longest, all_off);
        }
    };
    rest();
    if (suspect.repeated != no_entity && walker.has_operated(suspect.repeated)) {
        for (const double end = walker.run().now() + longest_pause;
             walker.run().now() < end && !walker.is_over() && !walker.run().is_ready(suspect.repeated);) {
            walker.rest(tick);
        }
        walker.repeat(suspect.repeated);
        rest();
    }
    return longest;
}

/// The other deeds are steps only where they have opened the way.
Walk with_only_its_steps(const Suspect& suspect, Walk walk) {
    for (Deed& deed : walk.deeds) {
        deed.is_meant &= std::ranges::count(suspect.steps, deed.entity) > 0;
    }
    return walk;
}

/// `judge` gets the number of each suspect that a player has got to, and that player.
void walk_to_each(std::span<const Suspect> suspects, const Level& level, const Bounds& world,
                  const std::function<void(std::size_t, const Walker&)>& judge) {
    std::vector<Destination> destinations;
    for (std::size_t at = 0; at < suspects.size(); ++at) {
        const std::vector<EntityId>& last_steps = suspects[at].last_steps;
        const auto is_enough = [&judge, &last_steps, at](const Walker& walker) {
            const bool is_there =
                std::ranges::all_of(last_steps, [&](EntityId id) { return walker.has_operated(id); });
            if (is_there) {
                judge(at, walker);
            }
            return is_there;
        };
        destinations.push_back({.likely_steps = suspects[at].all_done,
                                .last_step = last_steps.empty() ? no_entity : last_steps.front(),
                                .boarding = suspects[at].boarding,
                                .is_enough = is_enough});
    }
    walk_to(level, world, destinations, limits::walk_steps.most / 2);
}

std::optional<Lockout> lockout_of(const Suspect& suspect, const Walker& arrived, const Search& whole) {
    Walker walker = arrived;
    rest_after(suspect, walker);
    const Run& run = walker.run();
    const Newcomers newcomers(whole);
    Lockout lockout{.is_brief = suspect.is_brief,
                    .walk = with_only_its_steps(suspect, walker.walk()),
                    .is_repeated = suspect.repeated != no_entity,
                    .player = run.origin_of(the_player)};
    std::optional<Search> stuck;
    for (const SpawnGroup& group : walker.is_over() ? std::vector<SpawnGroup>{} : Newcomers::groups_in(run)) {
        std::optional<Search> own = newcomers.stuck_from(run, group);
        lockout.others_spawn_well |= !own;
        if (own && !stuck) {
            stuck = std::move(own);
            lockout.cut_off = group;
        }
    }
    if (!stuck) {
        return std::nullopt;
    }
    if (std::optional<Search> all =
            lockout.others_spawn_well ? std::nullopt : newcomers.all_stuck(run, lockout.player)) {
        // It would show only to those who ask for notes.
        if (suspect.is_brief && !suspect.stops_all) {
            return std::nullopt;
        }
        lockout.stops_all = true;
        lockout.is_brief = false;
        stuck = std::move(all);
    }
    lockout.loss = loss_behind(*stuck, whole, run);
    lockout.last_step = step_that_leads_to(run.level(), suspect, lockout.loss.entity);
    lockout.is_sent_empty = lockout.loss.kind == Loss::Kind::left && lockout.stops_all &&
                            lockout.walk.deeds.back().action != Action::ride &&
                            lockout.last_step != no_entity;
    if (lockout.loss.entity != no_entity) {
        lockout.loss_seconds = seconds_until_it_rests(arrived.run(), lockout.loss.entity, suspect.seconds);
        lockout.culprit = culprit_of(lockout.loss, run, lockout.walk);
    }
    return lockout;
}

} // namespace

EntityId step_that_leads_to(const Level& level, const Suspect& suspect, EntityId id) {
    if (suspect.repeated != no_entity || suspect.last_steps.empty()) {
        return suspect.repeated;
    }
    const std::vector<bool> is_a_cause =
        with_their_causes(level, [id](EntityId other) { return other == id; });
    const auto cause =
        std::ranges::find_if(suspect.last_steps, [&](EntityId step) { return is_a_cause[step]; });
    return cause != suspect.last_steps.end() ? *cause : suspect.last_steps.back();
}

std::vector<SpawnOutage> confirm(std::span<const SpawnOutage> outages, const Search& search,
                                 const Bounds& world) {
    std::vector<SpawnOutage> confirmed;
    walk_to_each(collect(outages, &SpawnOutage::suspect), search.level(), world,
                 [&](std::size_t at, const Walker& arrived) {
                     Walker walker = arrived;
                     if (rest_after(outages[at].suspect, walker) > longest_spawn_gap && !walker.is_over()) {
                         confirmed.push_back(outages[at]);
                         confirmed.back().walk = with_only_its_steps(outages[at].suspect, walker.walk());
                     }
                 });
    return confirmed;
}

std::vector<Lockout> confirm(std::span<const Suspect> suspects, const Search& search, const Bounds& world) {
    std::vector<Lockout> lockouts;
    walk_to_each(suspects, search.level(), world, [&](std::size_t at, const Walker& walker) {
        std::optional<Lockout> found = lockout_of(suspects[at], walker, search);
        const auto is_the_same = [&](const Lockout& known) {
            return known.loss.entity == found->loss.entity && (known.stops_all || !found->stops_all) &&
                   (!known.is_brief || found->is_brief);
        };
        if (found && std::ranges::none_of(lockouts, is_the_same)) {
            lockouts.push_back(std::move(*found));
        }
    });
    return lockouts;
}

} // namespace maplint
