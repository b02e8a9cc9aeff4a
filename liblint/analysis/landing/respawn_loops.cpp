#include "liblint/analysis/landing/respawn_loops.h"

#include "liblint/analysis/play/route.h"
#include "libplay/entities/fall_catch.h"
#include "libplay/rehearsal/rehearsal.h"

// A catch and a spawn point that never change are judged at each place of the catch's reference. Others are
// judged as they are in the course of a game: first in a walk, and then in a rehearsal. What neither switches
// on is judged as if it were on all the time.
namespace maplint {
namespace {

/// What one game has shown of a catch and a spawn point.
struct Meeting {
    bool has_seen_the_catch = false;
    bool has_seen_the_spawn = false;
    bool were_on_together = false;
    std::optional<RespawnLoop> loop; ///< The present one, until one has lasted.
    double since = 0;
    bool has_lasted = false;

    bool tells() const { return has_seen_the_catch && has_seen_the_spawn; }
};
using Meetings = std::vector<std::vector<Meeting>>;

class LoopFinder {
public:
    explicit LoopFinder(const MapFacts& facts)
        : facts_(facts), level_(facts.level()), landing_(facts.landing()), space_(landing_.space()) {}

    bool reached_bound() const { return steps_left_ < 0; }

    std::vector<CatchAndSpawns> find() {
        const std::vector<Catch>& catches = landing_.catches();
        const std::vector<Spawn>& spawns = landing_.spawns();
        const bool may_change = !std::ranges::all_of(spawns, &Spawn::is_steady) ||
                                std::ranges::any_of(catches, [](const Catch& one) {
                                    return !one.is_steady || one.poses.size() > 1;
                                });
        const Meetings walked = may_change ? meetings_in(walked_deeds()) : Meetings{};
        const Meetings rehearsed = may_change ? meetings_in(rehearsed_deeds()) : Meetings{};
        std::vector<CatchAndSpawns> found(catches.size());
        for (std::size_t one = 0; one < catches.size(); ++one) {
            for (std::size_t spawn = 0; spawn < spawns.size(); ++spawn) {
                add_verdict(catches[one], spawns[spawn], may_change ? walked[one][spawn] : Meeting{},
                            may_change ? rehearsed[one][spawn] : Meeting{}, found[one]);
            }
        }
        return found;
    }

private:
    /// About how many simple steps one drop through the hulls is worth.
    static constexpr std::int64_t steps_per_drop = 2'000;

    bool spend(std::int64_t steps) { return (steps_left_ -= steps) >= 0; }

    std::vector<Deed> walked_deeds() {
        const std::vector<Walk>& walks = facts_.walks();
        is_walked_through_ = !walks.empty() && walks.back().end == Walk::End::exit;
        return walks.empty() ? std::vector<Deed>{} : walks.back().deeds;
    }

    std::vector<Deed> rehearsed_deeds() const {
        const std::optional<Search>& search =
            facts_.play().search ? facts_.play().search : facts_.play_without_walls();
        const std::optional<Cue> joining = joining_cue(level_);
        if (!search || !joining) {
            return {};
        }
        const Influence influence(level_);
        Rehearsal rehearsal(level_, influence);
        rehearsal.perform(*joining);
        for (const Cue& cue : plot_of(*search, influence)) {
            if (!cue.is_mischief && !rehearsal.is_over()) {
                rehearsal.perform(cue);
            }
        }
        return rehearsal.deeds();
    }

    void add_verdict(const Catch& judged, const Spawn& spawn, const Meeting& walked, const Meeting& rehearsed,
                     CatchAndSpawns& found) {
        const Meeting& told =
            walked.has_lasted || (walked.tells() && is_walked_through_) ? walked : rehearsed;
        const bool is_told =
            told.tells() && !judged.changes.open_to_a_script && !spawn.changes.open_to_a_script;
        found.take_turns.push_back(is_told && !told.were_on_together &&
                                   !(judged.starts_on && spawn.starts_on));
        if (!judged.respawns && !judged.fires_respawn) {
            return;
        }
        std::optional<RespawnLoop> loop = spawn.stays() ? first_loop_on_the_way(judged, spawn) : std::nullopt;
        if (!(loop && loop->at_map_start) && told.has_lasted && told.loop) {
            // The stops of a path have names, which a moment on the way has not.
            const bool is_at_that_stop = loop && judged.is_steady && spawn.is_steady() &&
                                         loop->pose.reference == told.loop->pose.reference;
            RespawnLoop seen = is_at_that_stop ? *loop : *told.loop;
            seen.is_shown = &told == &walked;
            loop = seen;
        } else if (loop && !loop->at_map_start && is_told && !(judged.is_steady && spawn.is_steady())) {
            loop.reset();
        }
        if (loop) {
            found.loops.push_back(*loop);
        }
    }

    std::optional<RespawnLoop> first_loop_on_the_way(const Catch& judged, const Spawn& spawn) {
        for (const CatchPose& pose : judged.poses) {
            std::vector<BrushEntity> moved;
            if (space_ != nullptr && &pose != judged.poses.data() &&
                spend(std::ssize(space_->brushes()) / 16)) {
                const auto brush =
                    std::ranges::find(space_->brushes(), judged.watched.value_or(0), &BrushEntity::id);
                if (brush != space_->brushes().end()) {
                    moved.push_back(space_->placed_at(*brush, pose.watched));
                }
            }
            if (std::optional<RespawnLoop> loop = loop_at(judged, pose, spawn, spawn.origin, moved)) {
                loop->at_map_start = !loop->has_moved && judged.starts_on && spawn.starts_on &&
                                     spawn.is_for_everyone && judged.respawns &&
                                     !judged.changes.touched_at_start && !spawn.changes.touched_at_start &&
                                     loop->doubt == nullptr && !loop->in_liquid;
                return loop;
            }
        }
        return std::nullopt;
    }

    /// Whether one of the brushes has been, or now is, in the way of the drop.
    bool changes_the_drop(std::span<const BrushEntity> moved, const Arrival& arrival) const {
        const Bounds drop = bounds_of(arrival.start, arrival.rest).grown(half_size(Hull::standing));
        return std::ranges::any_of(moved, [&](const BrushEntity& brush) {
            return &space_->entity(brush) == arrival.floor || brush.bounds.overlaps(drop);
        });
    }

    std::optional<RespawnLoop> loop_at(const Catch& judged, const CatchPose& pose, const Spawn& spawn,
                                       Vec3 origin, std::span<const BrushEntity> moved) {
        RespawnLoop loop{&spawn, pose, origin + up(1), origin + up(1),
                         length(pose.reference - judged.poses.front().reference) > 1};
        if (!spend(1) || !judged.covers(pose, origin)) {
            return std::nullopt;
        }
        std::optional<Arrival> arrival = spawn.arrival;
        if (arrival && arrival->room == Arrival::Room::crouching) {
            loop.rest = arrival->start;
        }
        if (judged.catches(pose, loop.rest)) {
            return loop;
        }
        if (space_ == nullptr) {
            return std::nullopt;
        }
        if (!arrival || changes_the_drop(moved, *arrival)) {
            if (!spend(steps_per_drop + std::ssize(space_->brushes()))) {
                return std::nullopt;
            }
            arrival = arrive(*space_, origin, {false, moved});
            spend(arrival->brushes_tested * steps_per_drop / 8);
        }
        if (arrival->room == Arrival::Room::none || !judged.catches(pose, arrival->rest)) {
            return std::nullopt;
        }
        loop.rest = arrival->rest;
        loop.drops = true;
        loop.doubt = arrival->doubt != nullptr ? arrival->doubt : arrival->hurt;
        // A player floats in a liquid, and may swim away before sinking to the line.
        loop.in_liquid = arrival->liquid != Contents::empty;
        return loop;
    }

    /// Those that are not as the map starts.
    std::vector<BrushEntity> moved_in(const Run& run) const {
        std::vector<BrushEntity> moved;
        for (const BrushEntity& brush :
             space_ != nullptr ? std::span(space_->brushes()) : std::span<const BrushEntity>{}) {
            const EntityState& state = run.state().entities[brush.id];
            const bool is_followed = is_solid_kind(brush.solidity) && brush.solidity != Solidity::turning;
            if (!state.exists || (is_followed && (state.is_solid != brush.is_solid ||
                                                  !(run.origin_of(brush.id) == brush.pose.origin)))) {
                BrushEntity& now = moved.emplace_back(
                    space_->placed_at(brush, {run.origin_of(brush.id), run.angles_of(brush.id).y}));
                now.is_solid = state.is_solid;
                now.solidity = state.is_solid ? brush.solidity : Solidity::none;
            }
        }
        return moved;
    }

    /// None while it is off, or has nothing to watch.
    static std::optional<CatchPose> pose_in(const Run& run, const Catch& judged) {
        const EntityId watched = judged.watched.value_or(judged.id);
        if (!run.is_ready(judged.id) || !run.state().entities[watched].exists) {
            return std::nullopt;
        }
        const Vec3 reference = reference_in(run, watched);
        return CatchPose{
            {run.origin_of(watched), run.angles_of(watched).y}, reference, reference.z + judged.offset};
    }

    void look_at(const Run& run, const Catch& judged, std::span<const BrushEntity> moved,
                 std::vector<Meeting>& meetings) {
        // Spawn points and catches are often switched a moment apart.
        constexpr double least_seconds = 1.5;
        const std::optional<CatchPose> pose = pose_in(run, judged);
        for (std::size_t at = 0; at < meetings.size(); ++at) {
            Meeting& meeting = meetings[at];
            const Spawn& spawn = landing_.spawns()[at];
            const bool is_on = run.is_active_spawn_point(spawn.id);
            meeting.has_seen_the_catch |= pose.has_value();
            meeting.has_seen_the_spawn |= is_on;
            meeting.were_on_together |= pose && is_on;
            if (meeting.has_lasted) {
                continue;
            }
            meeting.since = meeting.loop ? meeting.since : run.now();
            meeting.loop =
                pose && is_on ? loop_at(judged, *pose, spawn, run.origin_of(spawn.id), moved) : std::nullopt;
            meeting.has_lasted = meeting.loop && run.now() - meeting.since >= least_seconds;
        }
    }

    Meetings meetings_in(const std::vector<Deed>& deeds) {
        const std::vector<Catch>& catches = landing_.catches();
        Meetings meetings(catches.size(), std::vector<Meeting>(landing_.spawns().size()));
        if (deeds.empty()) {
            return meetings;
        }
        play_back(level_, deeds, [&](const Run& run) {
            const std::vector<BrushEntity> moved = moved_in(run);
            for (std::size_t one = 0; one < catches.size(); ++one) {
                look_at(run, catches[one], moved, meetings[one]);
            }
            return spend(std::ssize(catches) * std::ssize(landing_.spawns()));
        });
        return meetings;
    }

    const MapFacts& facts_;
    const Level& level_;
    const Landing& landing_;
    const Space* space_;
    bool is_walked_through_ = false;
    std::int64_t steps_left_ = 120'000'000;
};

} // namespace

RespawnLoops find_respawn_loops(const MapFacts& facts) {
    RespawnLoops found;
    if (facts.landing().catches().empty()) {
        return found;
    }
    LoopFinder finder(facts);
    try {
        found.by_catch = finder.find();
    } catch (const DamagedTree& error) {
        found.damage = error.what();
    }
    found.reached_bound = finder.reached_bound();
    return found;
}

} // namespace maplint
