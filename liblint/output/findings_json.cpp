#include "liblint/output/findings.h"
#include "liblint/output/json.h"

#include <nlohmann/json.hpp>

namespace maplint {
namespace {

Json text_or_null(std::string_view text) {
    return text.empty() ? Json() : Json(text);
}

Json count_or_null(std::uint32_t count) {
    return count == 0 ? Json() : Json(count);
}

/// 64 and not 64.0, which a reader with typed fields may refuse.
Json coordinate(double value) {
    const bool is_whole = std::abs(value) < 1e15 && value == std::trunc(value);
    return is_whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json entity_json(const std::optional<EntityLabel>& entity) {
    if (!entity) {
        return nullptr;
    }
    Json origin;
    if (const std::optional<Vec3> at = entity->origin; at && is_finite(*at)) {
        origin = {coordinate(at->x), coordinate(at->y), coordinate(at->z)};
    }
    return {{"index", entity->index},
            {"classname", text_or_null(entity->classname)},
            {"targetname", text_or_null(entity->targetname)},
            {"origin", std::move(origin)}};
}

Json finding_json(const Finding& finding) {
    Json occurrences = Json::array();
    for (const Occurrence& occurrence : finding.occurrences) {
        occurrences.push_back({{"file", text_or_null(occurrence.file)},
                               {"line", count_or_null(occurrence.line)},
                               {"column", count_or_null(occurrence.column)},
                               {"entity", entity_json(occurrence.entity)}});
    }
    const Occurrence& first = finding.first();
    return {{"rule", finding.rule->name},           {"severity", name_of(finding.severity)},
            {"message", full_message(finding)},     {"help", text_or_null(finding.help)},
            {"map", text_or_null(finding.map)},     {"file", text_or_null(first.file)},
            {"line", count_or_null(first.line)},    {"column", count_or_null(first.column)},
            {"key", text_or_null(first.key)},       {"entity", entity_json(first.entity)},
            {"occurrences", std::move(occurrences)}};
}

} // namespace

void write_json(const Outcome& outcome, Console& console) {
    Json top{{"version", 1}, {"maps", Json::array()}, {"findings", Json::array()}};
    for (const MapSummary& map : outcome.maps) {
        top["maps"].push_back({{"path", map.path}, {"entities", map.entities}});
    }
    for (const Finding& finding : outcome.findings) {
        top["findings"].push_back(finding_json(finding));
    }
    console.write(json_text(top));
}

} // namespace maplint
