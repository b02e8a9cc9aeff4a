#include "liblint/reporter.h"

#include "libmap/base/text.h"

#include <algorithm>

namespace maplint {
namespace {

bool matches_any(const std::vector<std::string>& patterns, std::string_view text) {
    return std::ranges::any_of(
        patterns, [text](const std::string& pattern) { return matches_wildcard(pattern, text); });
}

Fingerprint fingerprint_of(const Rule& rule, const FaultSite& at) {
    if (!at.subject.empty() || at.entity == nullptr) {
        return {std::string(rule.name), at.subject};
    }
    return {std::string(rule.name), "", std::string(at.entity->classname), std::string(at.entity->targetname),
            std::string(at.key)};
}

EntityLabel label_of(const Entity& entity) {
    EntityLabel label{entity.index, std::string(entity.classname), std::string(entity.targetname)};
    if (entity.origin() == Vec3{} && !entity.bounds.empty() && entity.classname != "worldspawn") {
        label.origin = entity.bounds.centre();
    } else if (entity.find("origin") != nullptr && is_finite(entity.origin())) {
        label.origin = entity.origin();
    }
    return label;
}

void locate(Finding& finding, const FaultSite& at) {
    SourceLocation location = at.location;
    if (location.source == nullptr && at.entity != nullptr && at.file.empty()) {
        const Pair* pair = at.key.empty() ? nullptr : at.entity->find(at.key);
        pair = pair != nullptr ? pair : at.entity->find("classname");
        location = pair != nullptr ? at.entity->location_of(*pair) : at.entity->location;
    }
    finding.file = at.file.empty() ? finding.map : at.file;
    if (location.source == nullptr) {
        return;
    }
    finding.file = location.source->name();
    if (location.source->has_lines()) {
        const Position position = location.source->position(location.offset);
        finding.line = position.line;
        finding.column = position.column;
        constexpr std::size_t shown = 160;
        const std::size_t start = position.column > shown / 2 ? position.column - 1 : 0;
        finding.line_text =
            trim(position.line_text.substr(std::min(start, position.line_text.size()), shown));
    }
}

} // namespace

Reporter::Reporter(const Policy& policy, std::string map_path, std::string_view map_name)
    : policy_(policy), map_path_(std::move(map_path)) {
    for (const Ignore* ignore : policy.ignores) {
        if (ignore->maps.empty() || matches_any(ignore->maps, map_name)) {
            ignore->met_a_map = true;
            ignores_.push_back(ignore);
        }
    }
    if (policy.baseline != nullptr) {
        if (const auto known = policy.baseline->by_map.find(lower(map_name));
            known != policy.baseline->by_map.end()) {
            baseline_ = known->second;
        }
    }
}

bool Reporter::is_quieted(const Rule& rule, const FaultSite& at) {
    for (const Ignore* ignore : ignores_) {
        const bool has_rule =
            ignore->rules.empty() || std::ranges::find(ignore->rules, &rule) != ignore->rules.end();
        const bool has_entity =
            ignore->entities.empty() ||
            (at.entity != nullptr && (matches_any(ignore->entities, at.entity->targetname) ||
                                      matches_any(ignore->entities, at.entity->classname)));
        if (has_rule && has_entity) {
            ignore->used = true;
            return true;
        }
    }
    if (policy_.baseline == nullptr) {
        return false;
    }
    const Fingerprint fingerprint = fingerprint_of(rule, at);
    const auto known = baseline_.find(fingerprint);
    if (known == baseline_.end()) {
        return baseline_subjects_.contains(fingerprint);
    }
    if (!at.subject.empty()) {
        baseline_subjects_.insert(fingerprint);
    }
    if (--known->second == 0 || !at.subject.empty()) {
        baseline_.erase(known);
    }
    return true;
}

Finding& Reporter::make(const Rule& rule, Severity severity, const FaultSite& at, std::string message,
                        std::string help) {
    Finding& finding =
        findings_.emplace_back(Finding{&rule, severity, std::move(message), std::move(help), map_path_});
    locate(finding, at);
    finding.key = at.key;
    finding.spot = at.spot;
    if (at.entity != nullptr) {
        finding.entity = label_of(*at.entity);
    }
    return finding;
}

void Reporter::add(const Rule& rule, Severity severity, const FaultSite& at, std::string message,
                   std::string help) {
    const std::optional<Severity> shown = policy_.shown_as(rule, severity);
    if (!shown || is_quieted(rule, at)) {
        return;
    }
    if (!at.subject.empty()) {
        const auto [first, is_new] = by_subject_.try_emplace({&rule, *shown, at.subject}, findings_.size());
        if (!is_new) {
            ++findings_[first->second].repeats;
            return;
        }
    }
    make(rule, *shown, at, std::move(message), std::move(help)).fingerprints = {fingerprint_of(rule, at)};
}

bool Reporter::sift(const Rule& rule, Severity severity, std::vector<Item>& items) {
    const bool shown = shows(rule, severity);
    std::erase_if(items, [&](const Item& item) { return !shown || is_quieted(rule, item.at); });
    return !items.empty();
}

void Reporter::add_group(const Rule& rule, Severity severity, const std::vector<Item>& items,
                         std::string message, std::string help) {
    Finding& finding = make(rule, policy_.shown_as(rule, severity).value_or(severity), items.front().at,
                            std::move(message), std::move(help));
    for (const Item& item : items) {
        finding.fingerprints.push_back(fingerprint_of(rule, item.at));
    }
}

std::vector<Finding> Reporter::take() {
    std::ranges::stable_sort(findings_, {}, &Finding::severity);
    by_subject_.clear();
    return std::move(findings_);
}

std::string listed(const std::vector<Item>& items, std::size_t most) {
    std::vector<std::string> labels;
    labels.reserve(items.size());
    for (const Item& item : items) {
        labels.push_back(item.label);
    }
    return listed(labels, most);
}

std::string suggest(std::optional<std::string_view> name, std::string_view otherwise) {
    return name ? "did you mean " + quote(*name) + "?" : std::string(otherwise);
}

} // namespace maplint
