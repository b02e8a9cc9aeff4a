#include "liblint/output/audit.h"
#include "liblint/output/findings.h"
#include "liblint/output/json.h"

#include <nlohmann/json.hpp>

namespace maplint {

void write_audit_json(const Audit& audit, const Outcome& outcome, Console& console) {
    Json top{{"version", 1}, {"hidden", outcome.hidden}};
    for (const char* list : {"maps", "missing", "unused", "doubtful", "blind_scripts"}) {
        top[list] = Json::array();
    }
    for (const AuditedMap& map : audit.maps) {
        top["maps"].push_back({{"path", map.path},
                               {"errors", map.errors},
                               {"warnings", map.warnings},
                               {"first_error", map.errors > 0 ? Json(map.first_error) : Json()},
                               {"download_bytes", map.download_bytes},
                               {"listed_in", map.listed_in}});
    }
    for (const MissingFile& file : audit.missing) {
        Json maps = Json::array();
        for (const std::size_t map : file.maps) {
            maps.push_back(audit.maps[map].path);
        }
        top["missing"].push_back({{"path", file.path}, {"maps", std::move(maps)}});
    }
    for (const auto& [file, bytes, doubt] : audit.unused) {
        top["unused"].push_back({{"path", file->path}, {"bytes", bytes}, {"file", file->display()}});
    }
    for (const auto& [file, bytes, doubt] : audit.doubtful) {
        top["doubtful"].push_back(
            {{"path", file->path}, {"bytes", bytes}, {"file", file->display()}, {"why", doubt}});
    }
    for (const auto& [script, lines] : audit.blind_lines) {
        top["blind_scripts"].push_back({{"file", script}, {"lines", lines}});
    }
    top["doubts"] = audit.doubts;
    write_json_with_findings(std::move(top), audit.findings, console);
}

} // namespace maplint
