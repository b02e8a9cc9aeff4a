
#include "liblint/jobs/compare/release_content.h"
#include "liblint/jobs/compare/releases.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

#include <ranges>

namespace maplint {
namespace {

/// The files of the release that each map has or misses, by the map's path. The run's own maps are left out.
StringMap<std::vector<std::string>> touched_maps(const EarlierRelease& earlier, const Outcome& outcome,
                                                 const Root& release) {
    StringSet checked;
    for (const MapSummary& map : outcome.maps) {
        checked.insert(lower(map.name));
    }
    StringMap<std::vector<std::string>> touched;
    for (const MapSummary& map : earlier.maps) {
        if (std::vector<std::string> paths = paths_met_in(*earlier.game, release, map);
            !paths.empty() && !checked.contains(lower(map.name))) {
            touched[map.path] = std::move(paths);
        }
    }
    return touched;
}

/// Each has its ids.
std::vector<Finding> errors_of(const MapSite& site, const MapFile& file, Policy policy) {
    policy.writes_baseline = true;
    const MapTask task{site, &policy};
    Driver driver({.tasks = {&task, 1}, .widest = Scope::map});
    driver.check_map(0, MapFacts(task.site, file));
    std::vector<Finding> findings = driver.finish().findings;
    std::erase_if(findings, [](const Finding& finding) { return finding.severity != Severity::error; });
    return findings;
}

std::vector<Finding> new_errors_of(const MapTask& task, const MapFile& file,
                                   const Surroundings& with_release) {
    std::multiset<OccurrenceId> known;
    for (const Finding& finding : errors_of(task.site, file, *task.policy)) {
        known.insert(finding.ids.begin(), finding.ids.end());
    }
    MapSite changed = task.site;
    changed.around = &with_release;
    std::vector<Finding> errors = errors_of(changed, file, *task.policy);
    std::erase_if(errors, [&](const Finding& finding) {
        return std::ranges::all_of(finding.ids,
                                   [&](const OccurrenceId& id) { return !known.extract(id).empty(); });
    });
    return errors;
}

} // namespace

void check_other_maps(Session& session, const EarlierRelease* earlier, Outcome& outcome) {
    if (earlier == nullptr || !outcome.changes) {
        return;
    }

    const Root& release =
        session.store().add_archive(std::make_unique<ReleaseContent>(outcome.changes->patch()));
    const StringMap<std::vector<std::string>> touched = touched_maps(*earlier, outcome, release);
    if (touched.empty()) {
        return;
    }
    const fs::path server = to_path(earlier->name);

    std::vector<const Root*> roots = earlier->roots;
    std::vector<MapTask> tasks =
        tasks_in(roots, session.on_fresh_server(session.game(), roots, server), session.settings_for(server));
    std::erase_if(tasks, [&](const MapTask& task) { return !touched.contains(task.site.path); });
    roots.insert(roots.begin(), &release);
    const Surroundings& with_release = session.on_fresh_server(session.game(), roots, server);

    std::vector<std::vector<Finding>> errors(tasks.size());
    session.for_each_map(tasks, "Checking the server's maps", [&](std::size_t index, const MapFile& file) {
        errors[index] = new_errors_of(tasks[index], file, with_release);
    });
    // Maps that share a fault get the same words, so that the text shows it once.
    std::map<std::string, std::vector<std::string>> maps_by_message;
    for (std::size_t index = 0; index < tasks.size(); ++index) {
        for (const Finding& error : errors[index]) {
            std::vector<std::string>& names = maps_by_message[error.message];
            if (names.empty() || names.back() != tasks[index].site.name) {
                names.push_back(tasks[index].site.name);
            }
        }
    }
    for (Finding& error : std::views::join(errors)) {
        error.message =
            fmt::format("with the new {}, this breaks {} on the server: {}", listed(touched.at(error.map)),
                        listed(maps_by_message.at(error.message)), error.message);
        outcome.findings.push_back(std::move(error));
    }
}

} // namespace maplint
