#include "liblint/findings/reporter.h"

#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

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
    case Merge::whole_map:
        return {""};
    case Merge::never:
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

void add_occurrence(Finding& finding, const FaultSite& site, const Reporter::SourceFinder& source_of) {
    Occurrence& occurrence = finding.occurrences.emplace_back();
    occurrence.key = site.key;
    occurrence.subject = site.subject;
    occurrence.spot = site.spot;
    if (site.entity != nullptr) {
        occurrence.entity = label_of(*site.entity);
        if (const Entity* original = source_of ? source_of(*site.entity) : nullptr) {
            const auto [source, offset] = original->location;
            occurrence.entity->source =
                SourcePlace{source->name(), source->position(offset).line, original->index};
        }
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

Reporter::Reporter(const Policy& policy, std::string map_path, SourceFinder source_of, Weigher why_not_met)
    : policy_(policy), map_path_(std::move(map_path)), source_of_(std::move(source_of)),
      why_not_met_(std::move(why_not_met)), baseline_(policy.baseline, map_path_) {
    for (const Ignore* ignore : policy.ignores) {
        if (ignore->maps.empty() || matches_any(ignore->maps, without_extension(file_name_of(map_path_)))) {
            ignore->met_a_map = true;
            ignores_.push_back(ignore);
        }
    }
}

bool Reporter::wants(const Rule& rule, Severity severity) const {
    return policy_.ignored.contains(&rule)
               ? policy_.runs(rule) && policy_.severity_of(rule, severity) != Severity::note
               : policy_.shown_as(rule, severity).has_value();
}

Reporter::Hidden& Reporter::note_hidden(const Rule& rule, Severity severity, const FaultSite& site,
                                        const std::string& message) {
    return hidden_.emplace_back(
        Hidden{{&rule, policy_.severity_of(rule, severity), merge_key_of(site, message)}});
}

bool Reporter::hides(const Rule& rule, Severity severity, const FaultSite& site, std::string_view message) {
    if (policy_.ignored.contains(&rule)) {
        return true;
    }
    for (const Ignore* ignore : ignores_) {
        if (matches(*ignore, rule, site.entity)) {
            ignore->used = true;
            return true;
        }
    }
    return !baseline_.empty() && baseline_.take(id_of(rule, site, map_path_), severity, message);
}

bool Reporter::weigh(const Rule& rule, Severity& severity, std::span<const FaultSite> sites,
                     std::string& message) const {
    const auto is_not_met = [&](const FaultSite& site) { return !why_not_met_(rule, site).empty(); };
    if (severity != Severity::note && why_not_met_ && std::ranges::all_of(sites, is_not_met)) {
        severity = Severity::note;
        message += fmt::format("; but {}", why_not_met_(rule, sites.front()));
        return wants(rule, severity);
    }
    return true;
}

Finding* Reporter::record(const Rule& rule, Severity severity, std::span<const FaultSite> sites,
                          std::string message, std::string help) {
    if (!weigh(rule, severity, sites, message)) {
        return nullptr;
    }
    const Severity shown = policy_.severity_of(rule, severity);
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
        findings_.back().related = sites.front().related;
    } else {
        ++findings_[index].repeats;
    }
    for (const FaultSite& site : sites) {
        add_occurrence(findings_[index], site, source_of_);
        if (policy_.writes_baseline) {
            findings_[index].ids.push_back(id_of(rule, site, map_path_));
        }
    }
    return &findings_[index];
}

void Reporter::add(const Rule& rule, Severity severity, const FaultSite& site, std::string message,
                   std::string help) {
    if (!wants(rule, severity) || !weigh(rule, severity, {&site, 1}, message)) {
        return;
    }
    if (hides(rule, severity, site, message)) {
        note_hidden(rule, severity, site, message);
    } else {
        record(rule, severity, {&site, 1}, std::move(message), std::move(help));
    }
}

void Reporter::add_unhidden(const Rule& rule, const FaultSite& site, std::string message, std::string help) {
    if (const std::optional<Severity> shown = policy_.shown_as(rule, rule.severity)) {
        findings_.push_back({&rule, *shown, std::move(message), std::move(help), map_path_});
        add_occurrence(findings_.back(), site, source_of_);
    }
}

std::vector<std::optional<FolderFault>> Reporter::hidden_findings() const {
    std::vector<std::optional<FolderFault>> all;
    std::set<MergeKey> seen;
    for (const auto& [key, occurrences, is_whole, of_folder] : hidden_) {
        const auto& [rule, severity, shared_words] = key;
        const bool is_first =
            shared_words.empty() || (seen.insert(key).second && !index_by_merge_key_.contains(key));
        if (is_whole && severity != Severity::note && (is_first || occurrences > 1)) {
            all.push_back(of_folder);
        }
    }
    return all;
}

std::vector<Finding> Reporter::take() {
    std::ranges::stable_sort(findings_, {}, &Finding::severity);
    index_by_merge_key_.clear();
    return std::move(findings_);
}

void FindingDraft::count_hidden(std::size_t occurrences, const FaultSite& site) {
    if (hidden_ == nullptr && occurrences > 0) {
        hidden_ = &report_.note_hidden(rule_, severity_, site, "");
    }
    if (hidden_ != nullptr) {
        hidden_->occurrences += occurrences;
        hidden_->is_whole = sites_.empty();
    }
}

bool FindingDraft::add(FaultSite site, std::optional<std::string> label) {
    if (!is_wanted_) {
        return false;
    }
    if (report_.hides(rule_, severity_, site, "")) {
        count_hidden(1, site);
        return false;
    }
    sites_.push_back(std::move(site));
    count_hidden(0, {});
    if (label) {
        labels_.push_back(std::move(*label));
    }
    return true;
}

void FindingDraft::add_all(FindingDraft other, std::string label) {
    if (other.hidden_ != nullptr) {
        other.hidden_->is_whole = false;
    }
    if (!is_wanted_) {
        return;
    }
    if (!other.empty()) {
        std::ranges::move(other.sites_, std::back_inserter(sites_));
        labels_.push_back(std::move(label));
    }
    count_hidden(other.hidden_ != nullptr ? other.hidden_->occurrences : 0, {});
}

void FindingDraft::finish(Severity severity, std::string message, std::string help) {
    if (Finding* finding =
            sites_.empty() ? nullptr
                           : report_.record(rule_, severity, sites_, std::move(message), std::move(help))) {
        finding->items.insert(finding->items.end(), labels_.begin(), labels_.end());
    }
}

void FindingDraft::finish(FolderFault fault, std::string help) {
    if (hidden_ != nullptr) {
        hidden_->of_folder = fault;
    }
    if (Finding* finding = sites_.empty() ? nullptr
                                          : report_.record(rule_, severity_, sites_,
                                                           fault.message_for(labels_), std::move(help))) {
        finding->items = labels_;
        finding->of_folder = std::move(fault);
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
