#include "liblint/output/findings.h"
#include "liblint/output/json.h"

#include <fmt/core.h>

namespace maplint {
namespace {

std::string json_entity(const std::optional<EntityLabel>& entity) {
    if (!entity) {
        return "null";
    }
    const std::optional<Vec3>& origin = entity->origin;
    return fmt::format(R"({{"index": {}, "classname": {}, "targetname": {}, "origin": {}}})", entity->index,
                       json_string_or_null(entity->classname), json_string_or_null(entity->targetname),
                       origin && is_finite(*origin)
                           ? fmt::format("[{}, {}, {}]", origin->x + 0.0, origin->y + 0.0, origin->z + 0.0)
                           : "null");
}

std::string number_or_null(std::uint32_t number) {
    return number == 0 ? "null" : std::to_string(number);
}

} // namespace

void write_json(const Outcome& outcome, Console& console) {
    console.write("{\"version\": 1,\n \"maps\": [");
    JsonList maps;
    for (const CheckedMap& map : outcome.maps) {
        console.write(fmt::format(R"({}{{"path": {}, "entities": {}}})", maps.next(), json_string(map.path),
                                  map.entities));
    }
    console.write("],\n \"findings\": [");
    JsonList findings;
    for (const Finding& finding : outcome.findings) {
        console.write(fmt::format(
            R"({}{{"rule": "{}", "severity": "{}", "message": {}, "help": {}, "map": {}, "file": {}, "line": {}, "column": {}, "key": {}, "entity": {}}})",
            findings.next(), finding.rule->name, name_of(finding.severity),
            json_string(full_message(finding)), json_string_or_null(finding.help),
            json_string_or_null(finding.map), json_string_or_null(finding.file), number_or_null(finding.line),
            number_or_null(finding.column), json_string_or_null(finding.key), json_entity(finding.entity)));
    }
    console.write("]}\n");
}

} // namespace maplint
