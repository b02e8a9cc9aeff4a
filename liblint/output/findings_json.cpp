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

/// Braces would copy each value, and so would the object each time that it grows.
Json object_with_room(std::size_t fields) {
    Json object = Json::object();
    object.get_ref<Json::object_t&>().reserve(fields);
    return object;
}

Json entity_json(const std::optional<EntityLabel>& entity) {
    if (!entity) {
        return nullptr;
    }
    Json json = object_with_room(5);
    json["index"] = entity->index;
    json["classname"] = text_or_null(entity->classname);
    json["targetname"] = text_or_null(entity->targetname);
    const std::optional<Vec3> at = entity->origin;
    json["origin"] =
        at && is_finite(*at) ? Json{coordinate(at->x), coordinate(at->y), coordinate(at->z)} : Json();
    const std::optional<SourcePlace>& source = entity->source;
    json["source"] =
        source ? Json{{"file", source->file}, {"line", source->line}, {"number", source->number}} : Json();
    return json;
}

void add_location(Json& json, const Occurrence& occurrence) {
    json["file"] = text_or_null(occurrence.file);
    json["line"] = count_or_null(occurrence.line);
    json["column"] = count_or_null(occurrence.column);
    json["entity"] = entity_json(occurrence.entity);
}

Json finding_json(const Finding& finding) {
    Json json = object_with_room(12);
    json["rule"] = finding.rule->name;
    json["severity"] = name_of(finding.severity);
    json["message"] = full_message(finding);
    json["help"] = text_or_null(finding.help);
    json["map"] = text_or_null(finding.map);
    json["key"] = text_or_null(finding.first().key);
    add_location(json, finding.first());
    Json& occurrences = json["occurrences"];
    for (const Occurrence& occurrence : finding.occurrences) {
        Json& place = occurrences.emplace_back(object_with_room(6));
        add_location(place, occurrence);
        place["key"] = text_or_null(occurrence.key);
        place["subject"] = text_or_null(occurrence.subject);
    }
    json["steps"] = finding.steps().empty() ? Json() : Json(finding.steps());
    return json;
}

Json changes_json(const Changes& changes) {
    Json json{{"path", changes.against}, {"new", Json::array()}, {"changed", Json::array()}};
    for (const auto& [path, file] : changes.added) {
        json["new"].push_back(path);
    }
    for (const auto& [path, file] : changes.changed) {
        json["changed"].push_back(path);
    }
    json["no_longer_needed"] = changes.no_longer_needed ? Json(*changes.no_longer_needed) : Json();
    return json;
}

} // namespace

void write_json(const Outcome& outcome, Console& console) {
    Json top{{"version", 1}, {"hidden", outcome.hidden}, {"maps", Json::array()}};
    for (const MapSummary& map : outcome.maps) {
        Json gaps = Json::array();
        for (const NotChecked& gap : map.not_checked) {
            gaps.push_back({{"what", name_of(gap.part)}, {"why", gap.why + "; " + gap.step}});
        }
        top["maps"].push_back({{"path", map.path},
                               {"game", map.game},
                               {"entities", map.entities},
                               {"not_checked", std::move(gaps)}});
    }
    if (outcome.changes) {
        top["against"] = changes_json(*outcome.changes);
    }
    write_json_with_findings(std::move(top), outcome.findings, console);
}

void write_json_with_findings(Json top, const std::vector<Finding>& findings, Console& console) {
    top["findings"] = Json::array();
    write_json_list(
        top, findings.size(), [&](std::size_t index) { return json_text(finding_json(findings[index])); },
        console);
}

} // namespace maplint
