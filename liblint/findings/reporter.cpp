#include "liblint/findings/reporter.h"

#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

#include <algorithm>

namespace maplint {
namespace {

bool matches_any(const std::vector<std::string>& patterns, std::string_view text) {
    return std::ranges::any_of(
        patterns, [text](const std::string& pattern) { return matches_wildcard(pattern, text); });
}

bool matches(const Ignore& ignore, const Rule& rule, const Entity* entity) {
    const bool has_rule =
        ignore.rules.empty() || std::ranges::find(ignore.rules, &rule) != ignore.rules.end();
    if (!has_rule || ignore.entities.empty()) {
        return has_rule;
    }
    return entity != nullptr && (matches_any(ignore.entities, entity->targetname) ||
                                 matches_any(ignore.entities, entity->classname));
}

/// Empty for an occurrence that stands alone.
std::vector<std::string> merge_key_of(const FaultSite& site, const std::string& message) {
    std::vector<std::string> key;
    switch (site.merge) {
    case Merge::same_key:
        return {std::string(site.entity->classname), std::string(site.key), site.subject};
    case Merge::same_file:
    case Merge::same_words:
        return {std::string(file_name_of(site.location.source->name())),
                site.merge == Merge::same_file ? site.subject : message};
    case Merge::namesakes:
        for (const Entity* entity : {site.other, site.only_leads_there ? nullptr : site.entity}) {
            if (entity != nullptr) {
                key.emplace_back(entity->classname);
                key.emplace_back(entity->targetname);
            }
        }
        break;
    case Merge::same_subject:
        if (!site.subject.empty()) {
            key.push_back(site.subject);
        }
    }
    return key;
}

EntityLabel label_of(const Entity& entity) {
    EntityLabel label{entity.index, std::string(entity.classname), std::string(entity.targetname)};
    // An origin among the brushes is the point that the mapper knows the entity by.
    const bool origin_is_near =
        !(entity.origin() == Vec3{}) && entity.bounds.grown({64, 64, 64}).overlaps(bounds_of({}, {}));
    if (!origin_is_near && !entity.bounds.empty() && entity.classname != "worldspawn" &&
        is_finite(entity.origin())) {
        label.origin = entity.origin() + entity.bounds.centre();
    } else if (entity.find("origin") != nullptr && is_finite(entity.origin())) {
        label.origin = entity.origin();
    }
    return label;
}

SourceLocation location_of(const FaultSite& site) {
    if (site.location.source != nullptr || site.entity == nullptr || !site.file.empty()) {
        return site.location;
    }
    const Pair* pair = site.key.empty() ? nullptr : site.entity->find(site.key);
    pair = pair != nullptr ? pair : site.entity->find("classname");
    return pair != nullptr ? site.entity->location_of(*pair) : site.entity->location;
}

void add_occurrence(Finding& finding, const FaultSite& site) {
    Occurrence& occurrence = finding.occurrences.emplace_back();
    occurrence.key = site.key;
    occurrence.spot = site.spot;
    if (site.entity != nullptr) {
        occurrence.entity = label_of(*site.entity);
    }
    const SourceLocation location = location_of(site);
    if (location.source == nullptr) {
        occurrence.file = site.file.empty() ? finding.map : site.file;
        return;
    }
    occurrence.file = location.source->name();
    if (!location.source->has_lines()) {
        return;
    }
    const Position position = location.source->position(location.offset);
    occurrence.line = position.line;
    occurrence.column = position.column;
    if (finding.occurrences.size() == 1) {
        // Bytes that only continue a UTF-8 character. A whole map may be one line, so a far column is left as
        // it is.
        constexpr std::uint32_t farthest = 4096;
        const std::string_view lead =
            position.line_text.substr(0, position.column < farthest ? position.column - 1 : 0);
        finding.column_in_characters =
            position.column - static_cast<std::uint32_t>(std::ranges::count_if(lead, [](char c) {
                return (static_cast<unsigned char>(c) & 0xC0U) == 0x80;
            }));
        constexpr std::size_t shown = 160;
        const std::size_t start = position.column > shown / 2 ? position.column - 1 : 0;
        finding.line_text =
            trim(position.line_text.substr(std::min(start, position.line_text.size()), shown));
    }
}

} // namespace

Reporter::Reporter(const Policy& policy, std::string map_path)
    : policy_(policy), map_path_(std::move(map_path)), baseline_(policy.baseline, map_path_) {
    for (const Ignore* ignore : policy.ignores) {
        if (ignore->maps.empty() || matches_any(ignore->maps, without_extension(file_name_of(map_path_)))) {
            ignore->met_a_map = true;
            ignores_.push_back(ignore);
        }
    }
}

bool Reporter::hides(const Rule& rule, Severity severity, const FaultSite& site, std::string_view message) {
    const Rule* former = severity != Severity::error ? site.former_rule : nullptr;
    const bool is_hidden =
        is_hidden_as(rule, severity, site, message) ||
        (former != nullptr && (policy_.ignored.contains(former) || policy_.off.contains(former) ||
                               is_hidden_as(*former, severity, site, message)));
    if (is_hidden) {
        hidden_.insert(id_of(rule, site, map_path_));
    }
    return is_hidden;
}

bool Reporter::is_hidden_as(const Rule& rule, Severity severity, const FaultSite& site,
                            std::string_view message) {
    for (const Ignore* ignore : ignores_) {
        if (matches(*ignore, rule, site.entity)) {
            ignore->used = true;
            return true;
        }
    }
    return (baseline_.has_current_entries() && baseline_.take(id_of(rule, site, map_path_))) ||
           (baseline_.has_version_1_entries() &&
            baseline_.take_version_1(version_1_id_of(rule, severity, site, message)));
}

Finding& Reporter::record(const Rule& rule, Severity severity, std::span<const FaultSite> sites,
                          std::string message, std::string help) {
    const Severity shown = policy_.shown_as(rule, severity).value_or(severity);
    std::size_t index = findings_.size();
    if (std::vector<std::string> key = merge_key_of(sites.front(), message); !key.empty()) {
        const std::size_t known =
            index_by_merge_key_.try_emplace({&rule, shown, std::move(key)}, index).first->second;
        // A message that speaks of many occurrences cannot be folded into another.
        index = sites.size() == 1 ? known : index;
    }
    if (index == findings_.size()) {
        findings_.push_back({&rule, shown, std::move(message), std::move(help), map_path_});
        findings_.back().occurrences.reserve(sites.size());
        findings_.back().items = sites.front().items;
    } else {
        ++findings_[index].repeats;
    }
    for (const FaultSite& site : sites) {
        add_occurrence(findings_[index], site);
        if (policy_.writes_baseline) {
            findings_[index].ids.push_back(id_of(rule, site, map_path_));
        }
    }
    return findings_[index];
}

void Reporter::add(const Rule& rule, Severity severity, const FaultSite& site, std::string message,
                   std::string help) {
    if (shows(rule, severity) && !hides(rule, severity, site, message)) {
        record(rule, severity, {&site, 1}, std::move(message), std::move(help));
    }
}

void Reporter::add_unhidden(const Rule& rule, const FaultSite& site, std::string message, std::string help) {
    if (const std::optional<Severity> shown = policy_.shown_as(rule, rule.severity)) {
        findings_.push_back({&rule, *shown, std::move(message), std::move(help), map_path_});
        add_occurrence(findings_.back(), site);
    }
}

std::vector<Finding> Reporter::hidden_whole(std::vector<Finding> all) {
    const auto was_hidden = [this](const OccurrenceId& id) { return !hidden_.extract(id).empty(); };
    std::erase_if(all, [&](const Finding& finding) {
        return finding.severity == Severity::note ||
               !(policy_.ignored.contains(finding.rule) || std::ranges::all_of(finding.ids, was_hidden));
    });
    return all;
}

std::vector<Finding> Reporter::take() {
    std::ranges::stable_sort(findings_, {}, &Finding::severity);
    index_by_merge_key_.clear();
    return std::move(findings_);
}

bool FindingDraft::add(FaultSite site, std::optional<std::string> label) {
    if (!is_shown_ || report_.hides(rule_, severity_, site, "")) {
        return false;
    }
    sites_.push_back(std::move(site));
    if (label) {
        labels_.push_back(std::move(*label));
    }
    return true;
}

void FindingDraft::add_all(FindingDraft other, std::string label) {
    if (!is_shown_) {
        return;
    }
    std::ranges::move(other.sites_, std::back_inserter(sites_));
    labels_.push_back(std::move(label));
}

void FindingDraft::finish(Severity severity, std::string message, std::string help) {
    if (!sites_.empty()) {
        std::vector<std::string>& items =
            report_.record(rule_, severity, sites_, std::move(message), std::move(help)).items;
        items.insert(items.end(), labels_.begin(), labels_.end());
    }
}

void FindingDraft::finish(FolderFault fault, std::string help) {
    if (!sites_.empty()) {
        Finding& finding =
            report_.record(rule_, severity_, sites_, fault.message_for(labels_), std::move(help));
        finding.items = labels_;
        finding.of_folder = std::move(fault);
    }
}

std::string line_as_subject(SourceLocation location) {
    constexpr std::size_t longest = 200;
    return std::string(trim(location.source->position(location.offset).line_text.substr(0, longest)));
}

std::string suggest(std::optional<std::string_view> name, std::string_view otherwise) {
    return name ? "did you mean " + quote(*name) + "?" : std::string(otherwise);
}

} // namespace maplint
