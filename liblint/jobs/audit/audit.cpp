#include "liblint/jobs/audit/audit.h"

#include "liblint/site/install/game_folder.h"

#include <fmt/core.h>

namespace maplint {
namespace {

void add_maps(Audit& audit, const Outcome& outcome, const FileCache& files) {
    StringMap<std::size_t> index_by_path;
    for (const MapSummary& summary : outcome.maps) {
        index_by_path[summary.path] = audit.maps.size();
        AuditedMap& map = audit.maps.emplace_back(AuditedMap{summary.path, summary.name});
        for (const auto& [path, file] : summary.downloads) {
            map.download_bytes += files.size_of(*file).value_or(0);
        }
    }
    for (const Finding& finding : outcome.findings) {
        if (finding.map.empty()) {
            audit.findings.push_back(finding);
            continue;
        }
        AuditedMap& map = audit.maps[index_by_path.at(finding.map)];
        map.warnings += finding.severity == Severity::warning ? 1 : 0;
        if (finding.severity == Severity::error && ++map.errors == 1) {
            map.first_error = fmt::format("{} [{}]", finding.message, finding.rule->name);
        }
    }
}

std::vector<MissingFile> missing_files_of(const std::vector<MapSummary>& maps) {
    std::map<std::string, MissingFile> by_lower_path;
    for (std::size_t index = 0; index < maps.size(); ++index) {
        for (const std::string& path : maps[index].absent) {
            by_lower_path.try_emplace(lower(path), MissingFile{path}).first->second.maps.push_back(index);
        }
    }
    std::vector<MissingFile> files = values_of(std::move(by_lower_path));
    std::ranges::stable_sort(files, std::greater{}, [](const MissingFile& file) { return file.maps.size(); });
    return files;
}

void note_lists(std::vector<AuditedMap>& maps, const ServerFacts& server) {
    StringMap<std::set<std::string>> lists_by_name;
    for (const ListedMap& entry : server.listed_maps) {
        lists_by_name[lower(entry.name)].emplace(entry.list);
    }
    for (AuditedMap& map : maps) {
        std::ranges::copy(lists_by_name[lower(map.name)], std::back_inserter(map.listed_in));
    }
}

void add_spare_files(Audit& audit, const Surroundings& around, const ServerFacts& server,
                     FilesInUse& in_use) {
    for (auto& [file, doubt] : find_spare_files(around, server, in_use)) {
        (doubt.empty() ? audit.unused : audit.doubtful)
            .push_back({file, around.files.size_of(*file).value_or(0), doubt});
    }
    std::ranges::stable_sort(audit.unused, std::greater{}, &UnusedFile::bytes);
    std::ranges::stable_sort(audit.doubtful, std::greater{}, &UnusedFile::bytes);
}

void add_doubts_on_stock(Audit& audit, const ServerFacts& server) {
    const SearchOrder& search = server.layout.search;
    if (search.stock_list == nullptr && std::ranges::any_of(search.roots, [&](const Root* root) {
            return is_the_games_own(*server.layout.game, *root) &&
                   std::ranges::count(server.files, root, &File::root) > 0;
        })) {
        audit.doubts.emplace_back(
            "No file in the game's own folders is listed, since only --stock tells custom "
            "files there from stock ones.");
    }
    if (!search.knows_stock()) {
        audit.doubts.emplace_back(
            "Stock files are not known, so one of them may be listed as absent. Pass --game or --stock.");
    }
}

} // namespace

Audit make_audit(const Surroundings& around, const ServerFacts& server, const Outcome& outcome,
                 FilesInUse& in_use, std::vector<AuditedMap> unreadable) {
    Audit audit{.missing = missing_files_of(outcome.maps)};

    add_maps(audit, outcome, around.files);
    std::ranges::move(unreadable, std::back_inserter(audit.maps));
    note_lists(audit.maps, server);
    add_spare_files(audit, around, server, in_use);
    add_doubts_on_stock(audit, server);
    audit.blind_lines = in_use.blind_lines();
    return audit;
}

} // namespace maplint
