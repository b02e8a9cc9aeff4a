#include "libplay/rehearsal/suspects.h"

#include "libplay/space/shapes.h"
#include "libplay/walk/reach.h"

#include <memory>
#include <set>

namespace maplint {
namespace {

/// The link from the last entity that has acted on the spawn point.
const Link* link_to(EntityId spawn, const Run& run) {
    std::vector<const Link*> callers = run.level().callers(spawn);
    std::erase_if(callers,
                  [](const Link* link) { return link->kind != LinkKind::kills && link->use == UseType::on; });
    for (auto happening = run.happenings().rbegin(); happening != run.happenings().rend(); ++happening) {
        const auto link = std::ranges::find(callers, happening->entity, &Link::from);
        if (link != callers.end()) {
            return *link;
        }
    }
    return nullptr;
}

/// Something that a run does not model may do so, with no player's help.
bool may_switch_a_spawn_point_on(const Run& run) {
    Propagation propagation(run.level(), run.state());
    propagation.start_the_unseen();
    propagation.run();
    return std::ranges::any_of(run.level().spawn_points(),
                               [&](EntityId id) {
                                   return run.state().entities[id].exists &&
                                          propagation.switched_on(id) != no_event;
                               }) ||
           std::ranges::any_of(run.level().exits(),
                               [&](EntityId id) { return propagation.milestones(id).acted != no_event; });
}

class Screen {
public:
    explicit Screen(const Search& search)
        : search_(search), level_(search.level()), influence_(level_), plot_(plot_of(search, influence_)) {
        if (const std::optional<Cue> joining = joining_cue(level_)) {
            plot_.insert(plot_.begin(), *joining);
        }
        if (search.has_terrain() && search.exit()) {
            needs_ = std::make_unique<RouteNeeds>(search);
            newcomers_ = std::make_unique<Newcomers>(search);
        }
    }

    Suspicions find() {
        constexpr int most_rounds = 4;
        for (int round = 0; round < most_rounds && !rehearse_to_the_end(); ++round) {
        }
        return std::move(found_);
    }

private:
    /// False when a cue has stopped everybody. The plot then has it later, or not at all.
    bool rehearse_to_the_end() {
        Rehearsal rehearsal(level_, influence_);
        is_done_.assign(plot_.size(), false);
        std::optional<Cue> toggle;
        for (std::size_t at = 0; at < plot_.size(); ++at) {
            let_the_next_go_first(rehearsal.run(), at);
            if (plot_[at].is_mischief) {
                try_aside(rehearsal, plot_[at], at);
                continue;
            }
            is_done_[at] = rehearsal.perform(plot_[at]);
            if (rehearsal.is_over()) {
                break;
            }
            if (!is_done_[at] || plot_[at].has_a_twin) {
                continue;
            }
            const std::size_t known_losses = loss_count_;
            if (stops_all(rehearsal, at, no_entity)) {
                return !put_off(at);
            }
            const bool has_switched = rehearsal.has_switched_spawn_points();
            toggle = has_switched ? repeatable_among_twins(rehearsal.run(), at) : toggle;
            if (toggle && (has_switched || loss_count_ > known_losses)) {
                try_aside(rehearsal, *toggle, at);
            }
        }
        return true;
    }

    std::size_t first_twin_of(std::size_t at) const {
        while (at > 0 && plot_[at - 1].has_a_twin) {
            --at;
        }
        return at;
    }

    /// A second player may come the same way at any time.
    std::optional<Cue> repeatable_among_twins(const Run& run, std::size_t last) const {
        for (std::size_t at = std::max<std::size_t>(first_twin_of(last), 1); at <= last; ++at) {
            const Cue& cue = plot_[at];
            if ((cue.action == Action::touch || cue.action == Action::use) && run.is_ready(cue.entity)) {
                return Cue{cue.entity, cue.action};
            }
        }
        return std::nullopt;
    }

    /// The search does not know that a lock can shut again, so a later cue may have to open it.
    void let_the_next_go_first(const Run& run, std::size_t at) {
        if (at + 1 < plot_.size() && plot_[at].is_needed && run.is_locked(plot_[at].entity) &&
            plot_[at + 1].action != Action::touch && first_twin_of(at) == at) {
            std::swap(plot_[at], plot_[at + 1]);
        }
    }

    /// One that is not the plot's own cue there is a repeat.
    void try_aside(const Rehearsal& before, const Cue& cue, std::size_t at) {
        if (!before.run().is_ready(cue.entity)) {
            return;
        }
        Rehearsal aside = before;
        aside.perform(cue);
        if (!aside.is_over() && (cue.is_mischief || aside.has_switched_spawn_points())) {
            const std::tuple kept(tested_, loss_count_);
            stops_all(aside, at, cue.is_mischief ? no_entity : cue.entity);
            std::tie(tested_, loss_count_) = kept;
        }
    }

    /// False for a cue that the way needs where it is.
    bool put_off(std::size_t at) {
        const auto first = plot_.begin() + static_cast<std::ptrdiff_t>(first_twin_of(at));
        const auto end = plot_.begin() + static_cast<std::ptrdiff_t>(at + 1);
        const auto overtaken =
            std::find_if(plot_.rbegin(), std::make_reverse_iterator(end), [&](const Cue& other) {
                return other.is_needed && other.event < first->event && !other.has_a_twin;
            });
        if (overtaken.base() != end) {
            std::rotate(first, end, overtaken.base());
        } else if (std::none_of(first, end, [](const Cue& cue) { return cue.is_needed; }) && at > 0) {
            plot_.erase(first, end);
        } else {
            return false;
        }
        return true;
    }

    /// The steps that the way needs, and that the plot has hurried past.
    std::vector<Loss> left_behind_by(std::size_t at) const {
        std::vector<Loss> left;
        for (const Cue& cue : std::span(plot_).subspan(at + 1)) {
            if (cue.is_needed && cue.event < plot_[at].event) {
                left.push_back({Loss::Kind::left_behind, cue.entity});
            }
        }
        return left;
    }

    /// Each loss is tested once for each group.
    bool may_be_stuck(const SpawnGroup& group, const std::vector<Loss>& losses, const Rehearsal& rehearsal,
                      std::size_t at) {
        const EntityId spawn = group.front();
        const auto is_new = [&](const Loss& loss) {
            return !needs_->is_past(spawn, loss.entity) && tested_.emplace(loss.entity, spawn).second;
        };
        bool may = !needs_->leads_to(spawn) && tested_.emplace(no_entity, spawn).second;
        for (const Loss& loss : losses) {
            if (is_new(loss) && !may && !harmless_.contains(loss.entity)) {
                may = !needs_->has_a_way_round(loss, rehearsal.run());
                if (!may) {
                    harmless_.insert(loss.entity);
                }
            }
        }
        for (const Loss& loss :
             rehearsal.has_switched_spawn_points() ? left_behind_by(at) : std::vector<Loss>{}) {
            may |= is_new(loss);
        }
        return may;
    }

    bool stops_all(const Rehearsal& rehearsal, std::size_t at, EntityId repeated) {
        note_outage(rehearsal, at, repeated);
        if (!needs_ || !newcomers_) {
            return false;
        }
        const Run& run = rehearsal.run();
        const std::vector<Loss> losses = needs_->losses_in(run);
        loss_count_ = losses.size();
        if (losses.empty() && !rehearsal.has_switched_spawn_points()) {
            return false;
        }
        const std::set<std::pair<EntityId, EntityId>> tested = tested_;
        for (const SpawnGroup& group : Newcomers::groups_in(run)) {
            if (!may_be_stuck(group, losses, rehearsal, at) || carries_players_out(run) || !take_a_search() ||
                !newcomers_->stuck_from(run, group)) {
                continue;
            }
            const bool are_all_stuck = suspect(rehearsal, at, group, losses, repeated);
            tested_ = are_all_stuck ? tested : tested_;
            return are_all_stuck;
        }
        return false;
    }

    bool take_a_search() { return --searches_left_ >= 0; }

    /// The mover that has just gone off, among those that the way rides.
    static EntityId carrier_in(const Run& run, const std::vector<Loss>& losses) {
        const auto loss = std::ranges::find_if(losses, [&](const Loss& one) {
            return one.kind == Loss::Kind::left &&
                   std::ranges::count(run.happenings(), one.entity, &Happening::entity) > 0;
        });
        return loss != losses.end() ? loss->entity : no_entity;
    }

    /// True when nobody could finish.
    bool suspect(const Rehearsal& rehearsal, std::size_t at, const SpawnGroup& group,
                 const std::vector<Loss>& losses, EntityId repeated) {
        const Run& run = rehearsal.run();
        Suspect one = suspect_of(rehearsal, at, losses, repeated);
        const EntityId carrier = carrier_in(run, losses);
        if (carrier != no_entity) {
            one.boarding = Boarding::aboard;
        }
        const Vec3 player = carrier != no_entity ? body_at(level_, carrier, run.origin_of(carrier)).centre() +
                                                       up(feet_under_origin)
                                                 : run.origin_of(the_player);
        one.stops_all = newcomers_->all_stuck(run, player).has_value();
        const bool is_known = !one.stops_all && std::ranges::count(cut_off_, group.front()) > 0;
        if (!is_known) {
            one.is_brief = !one.stops_all && repeated == no_entity && is_brief(rehearsal, at, group);
            found_.suspects.push_back(one);
        }
        if (!one.stops_all && !one.is_brief) {
            cut_off_.push_back(group.front());
        }
        if (one.is_brief && carrier != no_entity && can_be_done_ashore(plot_[at], carrier) &&
            newcomers_->all_stuck(run, run.origin_of(group.front()))) {
            found_.suspects.push_back(one);
            found_.suspects.back().boarding = Boarding::ashore;
            found_.suspects.back().stops_all = true;
        }
        return one.stops_all;
    }

    /// From a floor that stays.
    bool can_be_done_ashore(const Cue& cue, EntityId carrier) const {
        const Bounds box = box_of(level_.entities()[cue.entity]);
        const Bounds deck = level_.entities()[carrier]
                                .bounds.moved(travel_of(level_, carrier, 1).stops.front().origin)
                                .grown(up(Reach::arm));
        return cue.action == Action::use && cue.entity != carrier &&
               std::ranges::any_of(search_.flood().reached(), [&](const auto& reached) {
                   const Spot spot = search_.terrain().spot(reached.first);
                   const Vec3 near = spot.box.nearest_to(box.centre());
                   return spot.kind == Spot::Kind::floor && spot.entity == no_entity &&
                          length(box.nearest_to(near) - near) < Reach::arm &&
                          !deck.overlaps(bounds_of(near, near));
               });
    }

    /// Who rides what has just moved ends the map for all.
    bool carries_players_out(const Run& run) const {
        std::vector<Bounds> ends;
        for (const EntityId exit : search_.exits()) {
            ends.push_back(box_of(level_.entities()[exit]));
        }
        for (const Cue& cue : plot_) {
            if (cue.action == Action::touch && influence_.may_end_the_map(cue.entity)) {
                ends.push_back(box_of(level_.entities()[cue.entity]));
            }
        }
        std::set<EntityId> movers;
        for (const Happening& happening : run.happenings()) {
            const EntityId id = happening.entity;
            if (search_.terrain().carries(id) && influence_.may_move_players(id) &&
                movers.insert(id).second) {
                for (const Bounds& swept : shape_of(level_, id).swept) {
                    if (std::ranges::any_of(ends, [&](const Bounds& end) {
                            return end.overlaps(swept.grown(up(feet_under_origin)));
                        })) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /// The end of the map heals nothing: those who could get there may die first.
    bool is_brief(Rehearsal later, std::size_t at, const SpawnGroup& group) {
        constexpr int most_steps = 2;
        const auto is_on = [&](EntityId id) { return later.run().is_active_spawn_point(id); };
        bool has_gone_on = false;
        for (int steps = 0; ++at < plot_.size() && steps < most_steps;) {
            if (plot_[at].is_mischief || !later.perform(plot_[at])) {
                continue;
            }
            if (later.is_over()) {
                return false;
            }
            if (std::ranges::none_of(group, is_on)) {
                return true;
            }
            has_gone_on = true;
            steps += plot_[at].is_needed ? 1 : 0;
        }
        return has_gone_on && newcomers_ && !newcomers_->stuck_from(later.run(), group);
    }

    Suspect suspect_of(const Rehearsal& rehearsal, std::size_t last, const std::vector<Loss>& losses,
                       EntityId repeated) const {
        const std::vector<bool> needed = search_.journal().needed_by(plot_[last].event);
        const std::vector<bool> is_a_cause = with_their_causes(
            level_, [&](EntityId id) { return std::ranges::count(losses, id, &Loss::entity) > 0; });
        Suspect suspect{.repeated = repeated, .seconds = rehearsal.seconds()};
        const std::size_t first_twin = first_twin_of(last);
        for (std::size_t at = 1; at <= last; ++at) {
            const Cue& cue = plot_[at];
            if (!is_done_[at] && !(at == last && cue.is_mischief)) {
                continue;
            }
            suspect.all_done.push_back(cue.entity);
            if (at >= first_twin || cue.is_needed || needed[cue.event] || is_a_cause[cue.entity] ||
                cue.entity == repeated) {
                suspect.steps.push_back(cue.entity);
            }
            if (at >= first_twin && std::ranges::count(rehearsal.deeds(), cue.entity, &Deed::entity) > 0) {
                suspect.last_steps.push_back(cue.entity);
            }
        }
        return suspect;
    }

    void note_outage(const Rehearsal& rehearsal, std::size_t at, EntityId repeated) {
        const SpawnGap& gap = rehearsal.longest_gap();
        const Link* link = gap.seconds > longest_spawn_gap && gap.spawn != no_entity
                               ? link_to(gap.spawn, rehearsal.run())
                               : nullptr;
        if (link == nullptr || std::ranges::count(found_.outages, link, &SpawnOutage::link) > 0 ||
            (std::isinf(gap.seconds) && may_switch_a_spawn_point_on(rehearsal.run()))) {
            return;
        }
        const Suspect suspect = suspect_of(rehearsal, at, {{Loss::Kind::switched_off, gap.spawn}}, repeated);
        Walk walk{.deeds = rehearsal.deeds(), .changed_after = std::vector<std::uint32_t>(level_.size())};
        std::erase_if(walk.deeds, [&](const Deed& deed) {
            return deed.action != Action::respawn && std::ranges::count(suspect.steps, deed.entity) == 0;
        });
        found_.outages.push_back({gap, link, suspect, std::move(walk)});
    }

    const Search& search_;
    const Level& level_;
    Influence influence_;
    std::vector<Cue> plot_;
    std::vector<bool> is_done_;         ///< For each cue.
    std::unique_ptr<RouteNeeds> needs_; ///< Null without a way to an exit, as is the next.
    std::unique_ptr<Newcomers> newcomers_;
    std::set<std::pair<EntityId, EntityId>> tested_; ///< A lost entity, and the first of a group.
    std::set<EntityId> harmless_;                    ///< Those lost ones that have a way round them.
    std::vector<EntityId> cut_off_;                  ///< The first of each such group.
    std::size_t loss_count_ = 0;                     ///< After the last cue.
    int searches_left_ = 32;
    Suspicions found_;
};

} // namespace

Suspicions rehearse(const Search& search) {
    return Screen(search).find();
}

} // namespace maplint
