#include "liblint/jobs/pack/pack.h"

#include "liblint/analysis/exits.h"

#include <fmt/core.h>

#include <ranges>

namespace maplint {
namespace {

struct NextMap {
    std::string name;
    std::string way; ///< `from intro, by trigger_changelevel "end"`
    Located located;
    bool is_released = false;
};

std::vector<NextMap> next_maps_of(const MapFacts& facts) {
    std::vector<NextMap> maps;
    const auto add = [&](std::string_view name, std::string_view means) {
        const std::string file_name = std::string(name) + ".bsp";
        Located located = facts.search().locate("maps/" + file_name);
        // A campaign that is compiled outside the game has its maps side by side.
        if (const File* beside = facts.layout().beside->find(file_name);
            beside != nullptr && located.status != FileStatus::stock) {
            located = {FileStatus::found, beside};
        }
        if (!name.empty()) {
            maps.push_back({std::string(name), fmt::format("from {}, by {}", facts.site().name, means),
                            located,
                            located.file != nullptr && facts.search().is_released(located.file->root)});
        }
    };
    for (const Exit& way_out : find_exits(facts)) {
        if (way_out.replaced_by == nullptr) {
            add(way_out.map, describe(*way_out.entity));
        }
    }
    for (const CfgLine* setting : next_map_settings(facts)) {
        add(setting->value, fmt::format("{} in its cfg", setting->name));
    }
    return maps;
}

/// Empty for a map to take.
std::string_view why_left_out(const NextMap& map) {
    if (has_a_folder(map.name)) {
        return "it does not lie in maps/ itself";
    }
    if (map.located.status == FileStatus::stock) {
        return "it ships with the game";
    }
    if (map.located.file == nullptr) {
        return "it was not found";
    }
    return map.is_released ? "only the earlier release has it" : "";
}

} // namespace

std::vector<std::string> add_campaign(Session& session, std::vector<MapTask>& tasks) {
    std::vector<std::string> lines;
    StringSet met;
    for (const MapTask& task : tasks) {
        met.insert(lower(task.site.name));
        lines.push_back("Took " + task.site.name);
    }
    for (std::size_t done = 0; done < tasks.size();) {
        std::vector<std::vector<NextMap>> next(tasks.size() - done);
        const std::span<const MapTask> newest = std::span(tasks).subspan(done);
        session.for_each_map(newest, "Following exits", [&](std::size_t index, const MapFile& file) {
            next[index] = next_maps_of(MapFacts(newest[index].site, file));
        });
        done = tasks.size();
        for (const NextMap& map : std::views::join(next)) {
            if (!met.insert(lower(map.name)).second) {
                continue;
            }
            if (map.located.access_fault != nullptr) {
                session.fail(fmt::format("the next map {} cannot be looked for: {}", map.name,
                                         map.located.access_fault->words()));
            } else if (const std::string_view why = why_left_out(map); !why.empty()) {
                lines.push_back(fmt::format("Left out {} ({}): {}", map.name, map.way, why));
            } else {
                tasks.push_back(session.task_for({to_path(map.located.file->display())}));
                lines.push_back(fmt::format("Took {} ({})", tasks.back().site.name, map.way));
            }
        }
    }
    return lines;
}

} // namespace maplint
