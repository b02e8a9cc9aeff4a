#include "liblint/analysis/release/changes.h"

#include <set>

namespace maplint {
namespace {

void add_lower_paths(StringSet& paths, const PackList& files) {
    for (const auto& [path, file] : files) {
        paths.insert(lower(path));
    }
}

class Comparison {
public:
    Comparison(const EarlierRelease& earlier, const NewRelease& release)
        : earlier_(earlier), release_(release) {
        StringSet brought;
        for (const MapSummary& map : release.maps) {
            if (!map.is_released) {
                brought.insert(lower(map.name));
            }
        }
        for (const MapSummary& map : earlier.maps) {
            (brought.contains(lower(map.name)) ? replaced_maps_ : other_maps_).push_back(&map);
        }
    }

    Changes run() {
        compare(release_.more_files);
        for (const MapSummary& map : release_.maps) {
            compare(map.files);
        }
        changes_.same = same_.size();
        describe_changed_files();
        if (release_.all_maps_were_read && std::ranges::all_of(release_.maps, &MapSummary::is_compiled)) {
            changes_.no_longer_needed = find_dropped();
        }
        return std::move(changes_);
    }

private:
    void compare(const PackList& files) {
        for (const auto& [path, file] : files) {
            if (!compared_.insert(file).second) {
                continue;
            }
            const File* old = earlier_.find(path);
            if (old != nullptr && !earlier_.files->have_same_bytes(*old, *file)) {
                changes_.changed.emplace(path, ChangedFile{file});
            } else if (old == nullptr ||
                       (old != file && folders_.release_path(old->path) != folders_.release_path(path))) {
                // On Linux, another case makes another file.
                changes_.added.emplace(path, file);
            } else {
                same_.insert(path);
            }
        }
    }

    void describe_changed_files() {
        StringMap<ChangedFile*> by_lower_path;
        for (auto& [path, changed] : changes_.changed) {
            by_lower_path[lower(path)] = &changed;
        }
        const auto note_use = [&](const MapSummary& map, bool is_other) {
            for (const auto& [path, file] : map.files) {
                if (const auto found = by_lower_path.find(lower(path)); found != by_lower_path.end()) {
                    found->second->is_download |= map.downloads.contains(path);
                    if (is_other) {
                        found->second->other_maps.push_back(map.name);
                    }
                }
            }
        };
        std::ranges::for_each(release_.maps, [&](const MapSummary& map) { note_use(map, false); });
        std::ranges::for_each(other_maps_, [&](const MapSummary* map) { note_use(*map, true); });
    }

    std::set<std::string> earlier_paths() const {
        std::set<std::string> paths;
        if (!earlier_.is_folder) {
            for (const File* file : earlier_.roots.front()->tree_under("").files) {
                paths.insert(file->path);
            }
        }
        for (const MapSummary* map : replaced_maps_) {
            for (const auto& [path, file] : map->files) {
                paths.insert(path);
            }
        }
        return paths;
    }

    std::vector<std::string> find_dropped() const {
        StringSet needed;
        add_lower_paths(needed, release_.more_files);
        for (const MapSummary& map : release_.maps) {
            add_lower_paths(needed, map.files);
            for (const auto* paths : {&map.absent, &map.unreachable}) {
                std::ranges::for_each(*paths, [&](const std::string& path) { needed.insert(lower(path)); });
            }
        }
        for (const MapSummary* map : other_maps_) {
            add_lower_paths(needed, map->files);
        }
        std::vector<std::string> dropped;
        std::ranges::copy_if(earlier_paths(), std::back_inserter(dropped),
                             [&](const std::string& path) { return !needed.contains(lower(path)); });
        return dropped;
    }

    const EarlierRelease& earlier_;
    const NewRelease& release_;
    const ContentFolders& folders_ = earlier_.game->folders;
    std::vector<const MapSummary*> replaced_maps_;
    std::vector<const MapSummary*> other_maps_;
    std::set<const File*> compared_;
    StringSet same_;
    Changes changes_{earlier_.name};
};

} // namespace

PackList Changes::patch() const {
    PackList files = added;
    for (const auto& [path, one] : changed) {
        files.emplace(path, one.file);
    }
    return files;
}

Changes find_changes(const EarlierRelease& earlier, const NewRelease& release) {
    return Comparison(earlier, release).run();
}

} // namespace maplint
