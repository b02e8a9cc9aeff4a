#include "liblint/findings/baseline.h"

#include "liblint/findings/policy.h"
#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

using Counts = BaselineEntries::Counts;

/// The middle of the brushes may round to another unit in a .bsp than in its source.
Counts::iterator find_near(Counts& entries, OccurrenceId id, OccurrenceId::Point point) {
    for (const int x : {0, -1, 1}) {
        for (const int y : {0, -1, 1}) {
            for (const int z : {0, -1, 1}) {
                id.position = {point[0] + x, point[1] + y, point[2] + z};
                if (const auto found = entries.find(id); found != entries.end()) {
                    return found;
                }
            }
        }
    }
    return entries.end();
}

/// Where one side has no position, any position will do.
Counts::iterator find_entry(Counts& entries, const OccurrenceId& id) {
    OccurrenceId anywhere = id;
    anywhere.position.reset();
    const auto first = entries.lower_bound(anywhere);
    if (first == entries.end()) {
        return first;
    }
    anywhere.position = first->first.position;
    if (first->first != anywhere) {
        return entries.end();
    }
    return id.position && anywhere.position ? find_near(entries, id, *id.position) : first;
}

std::string baseline_name_of(std::string_view map_path) {
    return lower(without_extension(file_name_of(map_path)));
}

template <class IsCovered>
void erase_rules(BaselineEntries& entries, IsCovered is_covered) {
    for (Counts* counts : {&entries.current, &entries.version_1}) {
        std::erase_if(*counts, [&](const auto& entry) { return is_covered(entry.first.rule); });
    }
}

} // namespace

void Baseline::update(const Outcome& outcome) {
    for (std::size_t map = 0; map < outcome.maps.size(); ++map) {
        erase_rules(by_map[baseline_name_of(outcome.maps[map].path)],
                    [&](const std::string& rule) { return outcome.policies[map]->covers(rule); });
    }
    erase_rules(by_map[""], [&](const std::string& rule) { return outcome.wider_rules.contains(rule); });
    std::map<std::string_view, Counts> by_path;
    for (const std::vector<Finding>* findings : {&outcome.findings, &outcome.joined}) {
        for (const Finding& finding : *findings) {
            for (const OccurrenceId& id : finding.ids) {
                ++by_path[finding.map][id];
            }
        }
    }
    // A map's source and its .bsp share a name, and their findings are the same ones.
    for (const auto& [path, counts] : by_path) {
        Counts& entries = by_map[baseline_name_of(path)].current;
        for (const auto& [id, count] : counts) {
            entries[id] = std::max(entries[id], count);
        }
    }
}

BaselineMatcher::BaselineMatcher(const Baseline* baseline, std::string_view map_path) {
    if (baseline != nullptr && baseline->by_map.contains(baseline_name_of(map_path))) {
        left_ = baseline->by_map.at(baseline_name_of(map_path));
    }
}

bool BaselineMatcher::take(const OccurrenceId& id) {
    const auto entry = find_entry(left_.current, id);
    if (entry == left_.current.end()) {
        return false;
    }
    if (--entry->second == 0) {
        left_.current.erase(entry);
    }
    return true;
}

bool BaselineMatcher::take_version_1(const OccurrenceId& id) {
    const auto entry = left_.version_1.find(id);
    if (entry == left_.version_1.end() || (entry->second == 0 && id.subject.empty())) {
        return false;
    }
    entry->second = id.subject.empty() ? entry->second - 1 : 0;
    return true;
}

std::vector<OccurrenceId> BaselineMatcher::unmatched() const {
    std::vector<OccurrenceId> ids;
    for (const Counts* counts : {&left_.version_1, &left_.current}) {
        for (const auto& [id, count] : *counts) {
            if (count > 0) {
                ids.push_back(id);
            }
        }
    }
    return ids;
}

} // namespace maplint
