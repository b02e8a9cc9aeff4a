#include "liblint/jobs/pack/pack.h"
#include "liblint/jobs/check.h"
#include "liblint/jobs/compare/releases.h"

namespace maplint {
namespace {

/// What no finding has named, and no other map or --add brings.
HeldBackFiles held_back_unsaid(const Game& game, const Outcome& outcome, const PackList& packed) {
    StringSet settled;
    for (const Finding& finding : outcome.findings) {
        if (is_one_of(finding.rule->name, {"file-held-back", "res-entry-invalid"})) {
            std::ranges::for_each(finding.items,
                                  [&](const std::string& path) { settled.insert(lower(path)); });
        }
    }
    HeldBackFiles files;
    for (const MapSummary& map : outcome.maps) {
        std::ranges::copy_if(map.held_back, std::inserter(files, files.end()), [&](const auto& file) {
            return !settled.contains(lower(file.first)) &&
                   !packed.contains(game.folders.release_path(file.first));
        });
    }
    return files;
}

} // namespace

CheckedPack check_for_pack(Session& session, const PackOptions& options,
                           const std::function<void(const std::vector<std::string>&)>& show_campaign) {
    const std::unique_ptr<const EarlierRelease> earlier = open_earlier_release(session);
    std::vector<MapTask> tasks = session.tasks();
    if (options.campaign) {
        show_campaign(add_campaign(session, tasks));
    }
    compare_with(session, earlier.get(), tasks);
    const PackList added = find_added_files(session, options, tasks);
    const auto by_name = std::make_shared<StringSet>();
    for (const auto& [path, file] : added) {
        by_name->insert(lower(path));
    }
    for (MapTask& task : tasks) {
        by_name->insert(lower("maps/" + task.site.name + ".bsp"));
        task.site.packed_by_name = by_name;
    }
    return {
        run_rules(session,
                  {.tasks = tasks, .widest = Scope::release, .earlier = earlier.get(), .added_files = added}),
        added};
}

PackContents contents_of(Session& session, const CheckedPack& checked) {
    PackContents contents{checked.added_files};
    for (const MapSummary& map : checked.outcome.maps) {
        merge(contents.files, map.files);
        contents.blind_lines.insert(map.blind_lines.begin(), map.blind_lines.end());
    }
    contents.held_back = held_back_unsaid(session.game(), checked.outcome, contents.files);
    if (session.request().patch && checked.outcome.changes) {
        contents.files = checked.outcome.changes->patch();
    }
    return contents;
}

} // namespace maplint
