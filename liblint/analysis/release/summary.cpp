#include "liblint/analysis/release/wider_facts.h"

#include "liblint/analysis/exits.h"
#include "liblint/analysis/needs/held_back.h"
#include "liblint/analysis/needs/needs.h"
#include "libplay/map/level.h"

#include <algorithm>
#include <iterator>

namespace maplint {
namespace {

void add_needed_files(const MapFacts& facts, MapSummary& summary) {
    const std::string own_key = lower("maps/" + facts.site().name + ".bsp");
    for (const auto& [key, file] : facts.needs().files) {
        if (file.located.status == FileStatus::found && file.held_back != nullptr) {
            summary.held_back.emplace(file.path, file.held_back);
        } else if (file.located.status == FileStatus::found) {
            const auto packed =
                summary.files.emplace(facts.game().folders.release_path(file.path), file.located.file).first;
            if ((file.delivery != Delivery::server_only && !why_never_sent(facts.game(), file.path)) ||
                std::string_view(key) == own_key) {
                summary.downloads.insert(*packed);
            }
        } else if (!file.located.present() && file.located.access_fault == nullptr) {
            summary.absent.emplace_back(file.path);
        }
    }
}

void add_listed_files(const MapFacts& facts, const ResFile& res, MapSummary& summary) {
    for (const ResEntry& entry : res.entries) {
        const NeededFile* needed = facts.needs().find(entry.file());
        const Located located = needed != nullptr ? needed->located : facts.search().locate(entry.file());
        if (located.status != FileStatus::found || why_never_sent(facts.game(), entry.path)) {
            continue;
        }
        const std::string_view path = needed != nullptr ? needed->path : located.file->path;
        if (const HoldReason* reason = why_entry_is_held_back(facts.site(), path, located.file, needed)) {
            summary.held_back.emplace(path, reason);
        } else {
            summary.downloads.insert(
                *summary.files.emplace(facts.game().folders.release_path(path), located.file).first);
        }
    }
}

std::vector<std::string> maps_led_to_by(const MapFacts& facts) {
    std::vector<std::string> maps = collect(find_exits(facts), [](const Exit& exit) {
        return lower(exit.replaced_by != nullptr ? exit.replaced_by->value : exit.map);
    });
    const bool has_other_end = std::ranges::any_of(facts.entities().classes(), [&](const auto& known) {
        return facts.entities().profile(known.second.members.front()).effect == PlayEffect::ends_map &&
               known.second.traits->map_key.empty();
    });
    if (has_other_end) {
        std::ranges::transform(next_map_settings(facts), std::back_inserter(maps),
                               [](const CfgLine* line) { return lower(line->value); });
    }
    if ((has_other_end && next_map_settings(facts).empty()) || !facts.script_doubt().empty()) {
        maps.emplace_back();
    }
    return maps;
}

} // namespace

MapSummary full_summary_of(const MapFacts& facts) {
    const MapSite& site = facts.site();
    MapSummary summary{site.path, site.name, facts.map().block_count};
    summary.is_compiled = facts.bsp() != nullptr;
    summary.is_released = site.form.file != nullptr && site.search().is_released(site.form.file->root);
    summary.next_maps = maps_led_to_by(facts);
    add_needed_files(facts, summary);
    if (facts.res() != nullptr) {
        add_listed_files(facts, *facts.res(), summary);
    }
    for (const ComputedPath& path : facts.needs().computed_paths) {
        if (!path.blind_forms.empty()) {
            summary.blind_lines.push_back(file_and_line(path.location));
        }
    }
    for (const OutOfReach& unreached : find_out_of_reach(facts)) {
        std::ranges::copy(unreached.paths, std::back_inserter(summary.unreachable));
    }
    return summary;
}

} // namespace maplint
