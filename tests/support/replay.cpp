#include "tests/support/replay.h"

#include "liblint/analysis/play/route.h"
#include "libmap/base/numbers.h"
#include "libplay/rehearsal/rehearsal.h"
#include "libplay/walk/walker.h"
#include "tests/support/mover.h"

#include <fmt/format.h>

namespace maplint::test {
namespace {

/// Tries the keys that a player might press to get from one point to the next.
class Steerer {
public:
    Steerer(Scene& scene, const Mover::Rules& rules, Vec3 from, Vec3 to)
        : scene_(scene), rules_(rules), from_(from), to_(to) {}

    bool can_go(Gait by) {
        if (by == Gait::climb || by == Gait::swim) {
            return gropes(false) || gropes(true) || jumps();
        }
        if (by == Gait::push) {
            return drifts();
        }
        return (by != Gait::jump && (goes({.is_ducked = true}) || goes({}))) ||
               (by != Gait::walk && (jumps() || gropes(true)));
    }

    /// The feet in each frame. Empty unless the move was made by running or jumping.
    const std::vector<Vec3>& trail() const { return trail_; }

private:
    struct Manner {
        bool is_ducked = false;
        bool jumps = false;
        double run_up = 0;
        int waits = 0; ///< For so many frames of the jump they do not steer.
        bool is_long = false;
    };

    bool has_arrived(const Mover& mover, double slack = 8) const {
        // A swimmer floats, and a crouch in the air lifts the feet.
        const double over = mover.feet().z - to_.z;
        return horizontal_distance(mover.feet(), to_) <= slack && over >= -slack && over <= 2 * slack;
    }

    static double yaw_of(Vec3 way) { return std::atan2(way.y, way.x) * 180 / std::numbers::pi; }

    /// It brakes over the point.
    Command towards(const Mover& mover, bool ducks) const {
        const Vec3 way = to_ - mover.feet();
        const Vec3 wanted = Vec3{way.x, way.y, 0} * 12;
        const Vec3 change = mover.is_on_ground() || length(wanted) > horizontal_distance({}, mover.velocity())
                                ? way
                                : wanted - mover.velocity();
        return {.forward = 400, .yaw = yaw_of(change), .ducks = ducks};
    }

    bool goes(const Manner& manner) {
        const double yaw = yaw_of(to_ - from_);
        Mover mover(scene_, from_ - turned({manner.run_up, 0, 0}, yaw), manner.is_ducked, rules_);
        if (!mover.fits()) {
            return false;
        }
        for (int frame = 0; frame < 80 && dot(mover.feet() + (mover.velocity() * Mover::frame) - from_,
                                              turned({1, 0, 0}, yaw)) < -0.01;
             ++frame) {
            mover.run({.forward = 400, .yaw = yaw, .ducks = manner.is_ducked});
        }
        std::vector<Vec3> trail;
        for (int frame = 0; frame < 600 && !has_arrived(mover); ++frame) {
            Command command =
                towards(mover, manner.is_ducked || manner.is_long || (manner.jumps && frame > 0));
            command.jumps = manner.jumps && frame == 0;
            command.forward = frame < manner.waits ? 0 : command.forward;
            mover.run(command);
            trail.push_back(mover.feet());
        }
        if (has_arrived(mover)) {
            trail_ = std::move(trail);
        }
        return has_arrived(mover);
    }

    bool jumps() {
        for (const double run_up : {0.0, 48.0, 24.0, 8.0}) {
            for (const int waits : {0, 20}) {
                if (goes({false, true, run_up, waits}) || goes({true, true, run_up, waits}) ||
                    (rules_.has_long_jump && goes({false, true, run_up, waits, true}))) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Each moment it takes the keys that get it nearest.
    bool gropes(bool is_ducked) const {
        Mover mover(scene_, from_, is_ducked, rules_);
        for (int moment = 0; moment < 40 && mover.fits(); ++moment) {
            std::optional<Mover> best;
            for (int keys = 0; keys < 48; ++keys) {
                Mover next = mover;
                const Command command{400,
                                      0,
                                      yaw_of(to_ - mover.feet()) + (45.0 * (keys % 8)),
                                      80.0 * ((keys / 8 % 3) - 1),
                                      keys >= 24,
                                      is_ducked};
                for (int frame = 0; frame < 8; ++frame) {
                    next.run(command);
                    if (has_arrived(next)) {
                        return true;
                    }
                }
                if (!best || length(next.feet() - to_) < length(best->feet() - to_)) {
                    best = next;
                }
            }
            mover = best.value_or(mover);
        }
        return false;
    }

    bool drifts() const {
        for (int keys = 0; keys < 20; ++keys) {
            Mover mover(scene_, from_, keys % 2 == 0, rules_);
            for (int frame = 0; frame < 800 && mover.fits(); ++frame) {
                const bool steers = keys >= 18 || horizontal_distance(mover.feet(), to_) < 96;
                const int eighth = keys / 2;
                Command command =
                    steers ? towards(mover, true) : Command{eighth < 8 ? 400.0 : 0, 0, 45.0 * eighth};
                command.jumps = frame == 0;
                mover.run(command);
                if (has_arrived(mover, 16)) {
                    return true;
                }
            }
        }
        return false;
    }

    Scene& scene_;
    Mover::Rules rules_;
    Vec3 from_;
    Vec3 to_;
    std::vector<Vec3> trail_;
};

void redo_at_its_time(const Deed& deed, Run& run, Mover::Rules& rules) {
    const Profile& profile = run.level()[deed.entity];
    run.run_until(deed.time);
    redo(deed, run);
    rules.has_long_jump |= profile.effect == PlayEffect::long_jump;
    if (profile.effect == PlayEffect::scales_gravity && profile.amount > 0) {
        rules.gravity = run.level().setting("sv_gravity", 800) * profile.amount;
    }
}

void add_straight(std::vector<Vec3>& trail, Vec3 from, const PathPoint& to, double speed) {
    const bool is_put_there = to.by == Gait::spawn || to.by == Gait::teleport;
    const int frames =
        is_put_there ? 1 : 1 + static_cast<int>(length(to.feet - from) / (speed * Mover::frame));
    for (int frame = 1; frame <= frames; ++frame) {
        trail.push_back(lerp(from, to.feet, static_cast<double>(frame) / frames));
    }
}

} // namespace

void replay(const LoadedMap& map, Tally& tally) {
    for (const Walk& walk : map.facts().walks()) {
        if (walk.end != Walk::End::exit) {
            continue;
        }
        maplint::Course course(map.facts().level(), map.world());
        course.find_restless_doors();
        course.scene.allow_work(no_limit);
        Run run = course.start;
        const Physique physique = course.graph.physique();
        Mover::Rules rules{physique.gravity, physique.speed, physique.has_long_jump};
        auto deed = walk.deeds.begin();
        for (std::size_t at = 1; at < walk.path.size(); ++at) {
            for (; deed != walk.deeds.end() && deed->points <= at; ++deed) {
                redo_at_its_time(*deed, run, rules);
            }
            const PathPoint& point = walk.path[at];
            const Vec3 from = walk.path[at - 1].feet;
            run.move_player(from + up(36), run.angles_of(the_player));
            run.run_until(point.time);
            run.forget_happenings();
            // The map or another player makes these.
            if (point.by == Gait::spawn || point.by == Gait::teleport || point.by == Gait::ride ||
                point.is_helped) {
                add_straight(tally.trail, from, point, rules.speed);
                continue;
            }
            Steerer steerer(course.scene, rules, from, point.feet);
            const bool is_made = std::ranges::any_of(std::array{true, false}, [&](bool shows_the_restless) {
                course.scene.show_the_restless(shows_the_restless);
                course.scene.show(run);
                return steerer.can_go(point.by);
            });
            tally.trail.insert(tally.trail.end(), steerer.trail().begin(), steerer.trail().end());
            add_straight(tally.trail, steerer.trail().empty() ? from : steerer.trail().back(), point,
                         rules.speed);
            ++tally.moves;
            tally.made += is_made ? 1 : 0;
            if (!is_made) {
                tally.missed += fmt::format("{}: {} from {} to {}\n", map.facts().site().name,
                                            name_of(point.by), show(from), show(point.feet));
            }
        }
    }
}

} // namespace maplint::test
