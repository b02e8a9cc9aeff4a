#include "libplay/rehearsal/rehearsal.h"

namespace maplint {
namespace {

/// What thinks more often goes round for ever.
std::uint32_t most_thinks_of(const Profile& profile) {
    return profile.movement == Movement::track_train ? 3'000 : 100;
}

bool has_ended(const Run& run) {
    return run.halt() || std::ranges::any_of(run.level().exits(), [&](EntityId exit) {
               return run.state().entities[exit].has_acted;
           });
}

} // namespace

void redo(const Deed& deed, Run& run) {
    run.move_player(deed.origin, deed.angles);
    if (deed.action == Action::respawn) {
        run.spawn_at(deed.entity);
    } else if (deed.action != Action::ride) {
        run.operate(deed.entity);
    }
}

Rehearsal::Rehearsal(const Level& level, const Influence& influence)
    : influence_(&influence), run_(run_for_players(level, influence)), thinks_(level.size()) {
    run_.hurry();
}

bool Rehearsal::is_over() const {
    return has_ended(run_);
}

void Rehearsal::operate(const Cue& cue) {
    thinks_[cue.entity] = 0;
    deeds_.push_back({.entity = cue.entity,
                      .action = cue.action,
                      .time = run_.now(),
                      .origin = cue.origin.value_or(run_.origin_of(the_player)),
                      .is_meant = true});
    redo(deeds_.back(), run_);
    watch_spawn_points();
}

bool Rehearsal::perform(const Cue& cue) {
    const auto is_ready = [&] { return cue.action == Action::respawn || run_.is_ready(cue.entity); };
    if (!awaits_a_twin_ && !is_ready()) {
        return false;
    }
    if (!std::exchange(awaits_a_twin_, cue.has_a_twin)) {
        run_.forget_happenings();
        watched_ = 0;
        began_ = run_.now();
        has_switched_ = false;
        longest_gap_ = {};
    }
    std::uint32_t times = cue.action == Action::kill ? influence_->kills_worth_making(cue.entity) : 1;
    for (bool goes_on = true; goes_on; goes_on = --times > 0 && is_ready() && !is_over()) {
        if (is_ready()) {
            operate(cue);
        }
        if (!cue.has_a_twin) {
            settle();
        }
    }
    if (all_off_since_ && has_switched_) {
        longest_gap_ = {Bounds::unbounded, last_off_};
    }
    return true;
}

void Rehearsal::settle() {
    constexpr double longest_pause = 90;
    constexpr double longest_wait = 180;
    const double start = run_.now();
    for (std::optional<double> next = run_.next_task_time();
         next && *next < run_.now() + longest_pause && *next < start + longest_wait;
         next = run_.next_task_time()) {
        run_.sift_next_tasks(
            [this](EntityId id) { return ++thinks_[id] <= most_thinks_of(run_.level()[id]); });
        if (run_.next_task_time() == next) {
            run_.run_until(*next);
            watch_spawn_points();
        }
    }
}

void Rehearsal::watch_spawn_points() {
    const Level& level = run_.level();
    bool may_have_switched = false;
    for (const Happening& happening : std::span(run_.happenings()).subspan(watched_)) {
        const bool goes_off =
            happening.change == Change::switches_off || happening.change == Change::is_removed;
        if ((goes_off || happening.change == Change::switches_on) &&
            level.entities().traits(happening.entity).spawn_tier > 0) {
            may_have_switched = true;
            last_off_ = goes_off ? happening.entity : last_off_;
        } else if (level[happening.entity].is_gate) {
            may_have_switched |= std::ranges::any_of(
                level.spawn_points(), [&](EntityId id) { return level.master_of(id) == happening.entity; });
        }
    }
    watched_ = run_.happenings().size();
    if (!may_have_switched) {
        return;
    }
    has_switched_ = true;
    if (std::ranges::none_of(level.spawn_points(),
                             [this](EntityId id) { return run_.is_active_spawn_point(id); })) {
        all_off_since_ = all_off_since_.value_or(run_.now());
    } else if (const std::optional<double> since = std::exchange(all_off_since_, {});
               since && *since >= began_ && run_.now() - *since > longest_gap_.seconds) {
        longest_gap_ = {run_.now() - *since, last_off_};
    }
}

std::optional<Cue> joining_cue(const Level& level) {
    const std::vector<EntityId>& points = level.spawn_points();
    if (points.empty()) {
        return std::nullopt;
    }
    const auto first =
        std::ranges::find_if(points, [&](EntityId id) { return level.start().entities[id].is_on; });
    return Cue{first != points.end() ? *first : points.front(), Action::respawn};
}

void play_back(const Level& level, std::span<const Deed> deeds, const std::function<bool(const Run&)>& look) {
    constexpr double tick = 0.25;
    constexpr double last_wait = 120;
    const Influence influence(level);
    Run run = run_for_players(level, influence);
    std::size_t steps = 0;
    const auto wait_until = [&](double time) {
        while (run.now() < time - (Clock::frame_seconds / 2)) {
            run.run_until(std::min(time, run.now() + tick));
            steps += run.forget_happenings() + (level.size() / 16);
            if (steps > limits::walk_steps.most / 2 || has_ended(run) || !look(run)) {
                return false;
            }
        }
        return true;
    };
    for (const Deed& deed : deeds) {
        if (!wait_until(deed.time)) {
            return;
        }
        redo(deed, run);
        if (!look(run)) {
            return;
        }
    }
    wait_until(run.now() + last_wait);
}

} // namespace maplint
