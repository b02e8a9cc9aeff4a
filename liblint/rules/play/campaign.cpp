#include "liblint/analysis/release/wider_facts.h"
#include "liblint/findings/reporter.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace maplint {
namespace {

constexpr Rule exit_leads_back{"exit-leads-back",
                               Severity::warning,
                               "A campaign goes back, and leaves a map out",
                               R"(
In an archive, or among maps that are packed together, every exit of one map leads to a map that came before.
And no exit leads to another map whose name starts in the same way. The exit was probably meant to.
)",
                               {"mymap.zip has three maps. The exit of mymap2 leads to mymap1.",
                                "mymap.zip has three maps. The exit of mymap2 leads to mymap3."}};

using MapsByName = std::map<std::string, const MapSummary*>;

/// For each map that can be reached from the first, the fewest exits on the way.
std::map<std::string, std::size_t> distances_from(const MapsByName& maps, const std::string& first) {
    std::map<std::string, std::size_t> distances{{first, 0}};
    std::vector<std::string> order{first};
    for (std::size_t at = 0; at < order.size(); ++at) {
        for (const std::string& next : maps.at(order[at])->next_maps) {
            if (maps.contains(next) && distances.try_emplace(next, distances.at(order[at]) + 1).second) {
                order.push_back(next);
            }
        }
    }
    return distances;
}

void check_campaign(const CampaignFacts& campaign, Reporter& report) {
    constexpr std::size_t shared_start = 3;
    MapsByName maps;
    std::set<std::string> led_to;
    for (const MapSummary* map : campaign.maps) {
        maps[lower(map->name)] = map;
        std::ranges::copy_if(map->next_maps, std::inserter(led_to, led_to.end()),
                             [&](const std::string& next) { return !iequals(next, map->name); });
    }
    std::set<std::string> seen;
    // A campaign starts at the first of its names that is not seen yet.
    for (const auto& [first, unused] : maps) {
        if (seen.contains(first)) {
            continue;
        }
        const std::map<std::string, std::size_t> distances = distances_from(maps, first);
        const auto left_out = std::ranges::find_if(maps, [&, &start = first](const auto& map) {
            return map.first > start && !led_to.contains(map.first) &&
                   map.first.starts_with(start.substr(0, shared_start));
        });
        for (const auto& [name, distance] : distances) {
            const std::vector<std::string>& next = maps.at(name)->next_maps;
            const bool leads_back = std::ranges::all_of(next, [&, &own = distance](const std::string& to) {
                return distances.contains(to) && distances.at(to) < own;
            });
            if (seen.insert(name).second && !next.empty() && leads_back && left_out != maps.end()) {
                report.add(exit_leads_back, {.subject = name, .file = maps.at(name)->path},
                           fmt::format("every exit of this map leads back to {}, and none leads to {}",
                                       quote(next.front()), quote(left_out->second->name)),
                           "if that map should come next, put its name in the exit's \"map\", or in the "
                           "cfg's nextmap");
            }
        }
    }
}

} // namespace

RuleFamily campaign_rules() {
    return {.group = RuleGroup::play, .rules = {&exit_leads_back}, .check_campaign = check_campaign};
}

} // namespace maplint
