#include "libplay/walk/walk.h"

#include "libbsp/cell_tree.h"
#include "libplay/walk/detours.h"

namespace maplint {
namespace {

/// Cuts a walk that has failed off at its last new step, and returns how many it has done. With no likely
/// steps, each that the player meant counts.
std::size_t cut_at_last_step(Walk& walk, const std::vector<EntityId>& likely_steps) {
    std::vector<EntityId> done;
    std::size_t points = 1;
    for (const Deed& deed : walk.deeds) {
        const bool counts =
            likely_steps.empty() ? deed.is_meant : std::ranges::count(likely_steps, deed.entity) > 0;
        if (counts && std::ranges::count(done, deed.entity) == 0) {
            done.push_back(deed.entity);
            points = deed.points;
        }
    }
    walk.path.resize(std::min(points, walk.path.size()));
    std::erase_if(walk.deeds, [points](const Deed& deed) { return deed.points > points; });
    return done.size();
}

Walk walk_within(Course& course, const Destination& destination, std::size_t work) {
    using enum Explorer::Manner;
    Explorer explorer(course, destination);
    if (!explorer.has_a_spawn_point()) {
        return {.end = Walk::End::no_room};
    }
    const std::size_t last_step = course.scene.steps() + work;
    const auto work_left = [&] { return last_step - std::min(course.scene.steps(), last_step); };
    const auto explore = [&](bool tries_all, Explorer::Manner manner, double share) {
        constexpr int most_lessons = 4;
        for (int lessons = 0;; ++lessons) {
            Explorer::Result result =
                explorer.explore({course.scene, course.influence, destination, tries_all}, manner,
                                 static_cast<std::size_t>(share * static_cast<double>(work_left())));
            if (lessons == most_lessons || !explorer.learn_from(result.walk)) {
                return result;
            }
        }
    };
    Explorer::Result found = explore(false, eager, 0.125);
    Walk furthest;
    std::optional<std::size_t> most_steps;
    for (int failures = 0; found.walk.end != Walk::End::exit && found.walk.end != Walk::End::enough;
         ++failures) {
        if (const std::size_t steps = cut_at_last_step(found.walk, destination.likely_steps);
            steps > most_steps) {
            most_steps = steps;
            furthest = found.walk;
        }
        if (failures == 2) {
            furthest.end = found.walk.end;
            return furthest;
        }
        found = explore(true, failures == 0 ? eager : careful, 0.75);
    }
    if (!destination.is_enough) {
        course.scene.allow_work(std::min(work_left(), work / 4));
        leave_out_detours(explorer, found);
    }
    return std::move(found.walk);
}

} // namespace

std::vector<Walk> walk_to(const Level& level, const Bounds& world, std::span<const Destination> destinations,
                          std::size_t work) {
    if (destinations.empty()) {
        return {};
    }
    Course course(level, world);
    course.find_restless_doors();
    std::vector<Walk> walks;
    for (const Destination& destination : destinations) {
        // The first ones trace most of what the others need.
        const std::size_t work_left = work - std::min(course.scene.steps(), work);
        walks.push_back(walk_within(course, destination, work_left));
    }
    return walks;
}

} // namespace maplint
