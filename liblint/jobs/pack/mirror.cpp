#include "liblint/jobs/pack/mirror.h"

#include "liblint/analysis/needs/held_back.h"
#include "liblint/analysis/needs/needs.h"
#include "liblint/analysis/release/wider_facts.h"
#include "libmap/base/utf8.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {
namespace {

void add_offered_files(const MapSite& site, PackList& downloads, MirrorList& list) {
    for (const std::string_view suffix : site.game().folders.offered_side_files) {
        const std::string path = "maps/" + site.name + std::string(suffix);
        const auto [file, access_fault] = site.side_file(suffix);
        if (access_fault != nullptr) {
            list.gaps.insert(access_fault->words());
        } else if (file == nullptr || site.search().locate(path).status == FileStatus::stock) {
            continue;
        } else if (const HoldReason* reason = why_held_back(site, path, file, Naming::by_name)) {
            list.held_back.emplace(path, reason);
        } else {
            downloads.emplace(path, file);
        }
    }
}

void add_download(const File& file, const std::string& on_disk, MirrorList& list) {
    if (!is_safe_as_a_line(on_disk)) {
        list.gaps.insert(file.display() +
                         " is left out: a terminal or a log would take part of its name for a command");
    } else if (const Parsed<bool> opened = parse_or_damage<bool>([&] { return file.open() != nullptr; });
               !opened.value) {
        list.gaps.insert(file.display() + " " + opened.damage);
    } else {
        list.paths.insert(on_disk);
    }
}

MirrorList mirror_list_of(const MapFacts& facts) {
    MapSummary summary = full_summary_of(facts);
    MirrorList list{.held_back = std::move(summary.held_back)};
    std::erase_if(list.held_back, [&](const auto& file) {
        const NeededFile* needed = facts.needs().find(file.first);
        return needed != nullptr && needed->delivery == Delivery::server_only;
    });
    add_offered_files(facts.site(), summary.downloads, list);
    const std::string maps_folder = facts.search().own->find_folder("maps").value_or("maps/");
    for (const auto& [path, file] : summary.downloads) {
        // What was found beside the map has no maps/ in its path.
        add_download(*file, file->path.size() < path.size() ? maps_folder + file->path : file->path, list);
    }
    for (const auto& [access_fault, paths] : find_out_of_reach(facts)) {
        list.gaps.erase(access_fault->words());
        list.gaps.insert(fmt::format("{}, so {} cannot be read", access_fault->words(), listed(paths)));
    }
    if (const std::string& unread = facts.needs().why_unread; list.gaps.empty() && !unread.empty()) {
        list.gaps.insert(unread + "; it may name more files");
    }
    return list;
}

} // namespace

MirrorList find_mirror_list(Session& session) {
    std::vector<MapTask> tasks = session.tasks();
    session.leave_out_stock_maps(tasks);
    for (const MapTask& task : tasks) {
        if (const std::optional<std::string> why = task.site.why_stock_is_needed()) {
            throw FileError(task.site.path, *why);
        }
    }
    MirrorList all;
    std::mutex adding;
    session.for_each_map(tasks, "Reading", [&](std::size_t index, const MapFile& file) {
        MirrorList list = mirror_list_of(MapFacts(tasks[index].site, file));
        const std::scoped_lock lock(adding);
        all.paths.merge(list.paths);
        all.held_back.merge(list.held_back);
        all.gaps.merge(list.gaps);
    });
    std::erase_if(all.held_back, [&](const auto& file) { return all.paths.contains(file.first); });
    return all;
}

} // namespace maplint
