#include "libplay/walk/walk.h"

#include "libbsp/cell_tree.h"
#include "libplay/walk/explorer.h"

#include <bit>

namespace maplint {
namespace {

std::vector<ScriptLine> without(std::vector<ScriptLine> script, std::size_t first, std::size_t end) {
    // The way to the next goal may be all that of those before it.
    Effort& next = script[end].effort;
    for (const ScriptLine& line : std::span(script).subspan(first, end - first)) {
        next.goes_one_way |= line.effort.goes_one_way;
        next.leaps |= line.effort.leaps;
        next.boards_the_restless |= line.effort.boards_the_restless;
        next.patience = std::max(next.patience, line.effort.patience);
    }
    script.erase(script.begin() + static_cast<std::ptrdiff_t>(first),
                 script.begin() + static_cast<std::ptrdiff_t>(end));
    return script;
}

/// Ever smaller parts of the script are left out in turn, to see whether the rest still ends the map.
void leave_out_detours(Explorer& explorer, Explorer::Result& found) {
    std::vector<ScriptLine>& script = found.script;
    if (script.empty() || script.back().entity != found.walk.exit) {
        script.push_back({found.walk.exit, false, efforts::leaping});
    }
    try {
        for (std::size_t size = std::bit_floor(std::max<std::size_t>(script.size() / 2, 1)); size > 0;
             size /= 2) {
            for (std::size_t end = script.size() - 1; end > 0; end -= std::min(size, end)) {
                std::vector<ScriptLine> shorter = without(script, end - std::min(size, end), end);
                if (std::optional<Walk> walk = explorer.replay(shorter)) {
                    found.walk = std::move(*walk);
                    script = std::move(shorter);
                }
            }
        }
    } catch (const TooLarge&) {
        found.walk.may_have_detours = true;
    }
}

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
    if (!explorer.has_room()) {
        return {.end = Walk::End::no_room};
    }
    const std::size_t last_step = course.scene.steps() + work;
    const auto work_left = [&] { return last_step - std::min(course.scene.steps(), last_step); };
    Explorer::Result found =
        explorer.explore({course.scene, course.influence, &destination.likely_steps}, eager, work / 8);
    Walk furthest;
    std::optional<std::size_t> most_steps;
    for (int failures = 0; found.walk.end != Walk::End::exit; ++failures) {
        if (const std::size_t steps = cut_at_last_step(found.walk, destination.likely_steps);
            steps > most_steps) {
            most_steps = steps;
            furthest = found.walk;
        }
        if (failures == 2) {
            furthest.end = found.walk.end;
            return furthest;
        }
        found = explorer.explore({course.scene, course.influence, nullptr}, failures == 0 ? eager : careful,
                                 work_left() * 3 / 4);
    }
    course.scene.allow_work(std::min(work_left(), work / 4));
    leave_out_detours(explorer, found);
    return std::move(found.walk);
}

} // namespace

std::vector<Walk> walk_to(const Level& level, const Bounds& world,
                          std::span<const Destination> destinations) {
    if (destinations.empty()) {
        return {};
    }
    Course course(level, world);
    course.find_restless_doors();
    std::vector<Walk> walks;
    for (const Destination& destination : destinations) {
        // The first ones trace most of what the others need.
        const std::size_t work_left =
            limits::walk_steps.most - std::min<std::size_t>(course.scene.steps(), limits::walk_steps.most);
        walks.push_back(walk_within(course, destination, work_left));
    }
    return walks;
}

} // namespace maplint
