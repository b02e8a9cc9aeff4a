#include "liblint/output/report/page.h"

#include "liblint/output/report/html.h"
#include "liblint/output/route.h"
#include "libmap/base/numbers.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// Where its brushes are as the map starts. A train has gone to its first stop by then.
Vec3 starting_place_of(const MapFacts& facts, EntityId id) {
    const Entity& entity = facts.entities()[id];
    return whole_units(place_of(entity) - entity.origin() +
                       keyframe_of(facts.level(), facts.level().start(), id).origin);
}

} // namespace

std::string route_card(const MapFacts& facts, const Tour& tour) {
    const std::vector<RouteStep> steps = collect(tour.steps, &TourStep::step);
    std::string rows;
    int number = 0;
    for (const RouteLine& line : route_lines(facts.entities(), steps)) {
        const std::vector<Vec3> places =
            collect(line.steps, [&](const RouteStep& step) { return starting_place_of(facts, step.entity); });
        std::string attributes = fmt::format(R"( data-pin="{}" data-also=")", ++number);
        for (std::size_t at = 1; at < places.size(); ++at) {
            attributes += line.steps[at].action != Action::ride ? show(places[at]) + "," : "";
        }
        attributes += '"';
        const std::span<const TourStep> timed =
            std::span(tour.steps)
                .subspan(static_cast<std::size_t>(line.steps.data() - steps.data()), line.steps.size());
        if (const std::optional<double> time = timed.front().time) {
            attributes += fmt::format(R"( data-time="{:.2f}" data-done="{:.2f}")", *time,
                                      timed.back().time.value_or(*time));
        }
        rows += place_row(places.front(),
                          with_points(fmt::format("{}. {}{}{}", number, line.doing,
                                                  line.result.empty() ? "" : ": ", line.result)),
                          attributes);
    }
    if (tour.stop) {
        rows += place_row(*tour.stop, with_points("Players are stopped at " + show(*tour.stop)));
    }
    const bool is_only_hoped = !facts.route().is_shown && !facts.route().steps.empty();
    return fmt::format(
        R"(<li class="card note"><button type="button" class="kind" aria-pressed="false"><b>route</b></button>)"
        R"(<p class="message">{}{}</p><ul>{}</ul></li>)",
        with_points(route_headline(facts)), is_only_hoped ? "; this is no proof" : "", rows);
}

} // namespace maplint
