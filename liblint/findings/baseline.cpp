#include "liblint/findings/baseline.h"

#include "liblint/findings/policy.h"
#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"
#include <ranges>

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
    std::erase_if(entries.exact, [&](const auto& entry) { return is_covered(entry.first.rule); });
    std::erase_if(entries.partial,
                  [&](const PartialEntry& entry) { return std::ranges::all_of(entry.rules, is_covered); });
}

bool take_partial(PartialEntry& entry, const OccurrenceId& id, Severity severity, std::string_view message) {
    const auto fits = [](const std::optional<std::string>& known, const std::string& text) {
        return !known || *known == text;
    };
    const bool has_room =
        entry.takes == PartialEntry::Takes::counted
            ? entry.taken < entry.count
            : entry.takes == PartialEntry::Takes::all || entry.taken == 0 || entry.message == message;
    if (!has_room || !fits(entry.subject, id.subject) || !fits(entry.classname, id.classname) ||
        !fits(entry.targetname, id.targetname) || !fits(entry.key, id.key) || !fits(entry.file, id.file) ||
        std::ranges::count(entry.rules, id.rule) == 0 ||
        (severity == Severity::error && !entry.takes_errors)) {
        return false;
    }
    ++entry.taken;
    entry.message = message;
    return true;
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
        Counts& entries = by_map[baseline_name_of(path)].exact;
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

bool BaselineMatcher::take(const OccurrenceId& id, Severity severity, std::string_view message) {
    if (const auto entry = find_entry(left_.exact, id); entry != left_.exact.end()) {
        if (--entry->second == 0) {
            left_.exact.erase(entry);
        }
        return true;
    }
    return std::ranges::any_of(
        left_.partial, [&](PartialEntry& entry) { return take_partial(entry, id, severity, message); });
}

std::vector<OccurrenceId> BaselineMatcher::unmatched() const {
    std::vector<OccurrenceId> ids;
    for (const PartialEntry& entry : left_.partial) {
        if (entry.taken < (entry.takes == PartialEntry::Takes::counted ? entry.count : 1)) {
            ids.push_back(entry.stored);
        }
    }
    std::ranges::copy(std::views::keys(left_.exact), std::back_inserter(ids));
    return ids;
}

} // namespace maplint
