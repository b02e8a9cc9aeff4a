#include "liblint/output/report/page.h"

#include "liblint/analysis/budget.h"
#include "liblint/output/report/html.h"
#include "libmap/base/numbers.h"

#include <fmt/core.h>

namespace maplint {
namespace {

std::string crowd_card(std::string_view things, std::string_view remark, const std::vector<Crowd>& crowds) {
    std::string rows;
    for (const auto& [place, count] : crowds) {
        rows += place_row(place, with_points(fmt::format("{} {} from {}", count, things, show(place))));
    }
    return crowds.empty()
               ? ""
               : fmt::format(
                     R"(<li class="card note"><button type="button" class="kind" aria-pressed="false"><b>The most {} in view</b></button>)"
                     R"(<ul>{}</ul><p class="help">{}</p></li>)"
                     "\n",
                     things, rows, remark);
}

} // namespace

std::string budget_cards(const MapFacts& facts) {
    const Budget budget = find_budget(facts);
    std::string rows;
    for (const auto& [what, used, room] : budget.limits) {
        rows += fmt::format(
            R"(<tr><th scope="row">{0}</th><td class="size">{1} of {2}</td>)"
            R"(<td><meter aria-label="{0}" value="{1}" max="{2}" low="{3}" high="{2}" optimum="0"></meter></td></tr>)"
            "\n",
            what, used, room, room * 9 / 10);
    }
    const bool has_visibility = facts.bsp() != nullptr && facts.bsp()->count(Lump::visibility) > 0;
    const std::string_view remark =
        has_visibility ? "In all directions together. r_speeds counts only what is in front of you."
                       : "The map has no data from VIS, so all of it is in view from everywhere.";
    return fmt::format(
               R"(<li class="card note"><b>Limits</b><table>{}</table><p class="help">{}</p></li>)"
               "\n",
               rows,
               facts.game().limits.are_confirmed
                   ? "With what the game loads by itself."
                   : "Without what the game loads by itself. Most of these limits are not confirmed.") +
           crowd_card("world faces", remark, budget.faces) +
           crowd_card("entities", "Those that are drawn as the map starts.", budget.entities);
}

} // namespace maplint
