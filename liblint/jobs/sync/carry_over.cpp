#include "liblint/jobs/sync/prepare.h"

#include "liblint/analysis/needs/held_back.h"
#include "liblint/analysis/plan/cfg_plan.h"
#include "libmap/content/asset_path.h"

#include "liblint/site/surroundings.h"
#include <fmt/core.h>

namespace maplint {
namespace {

MapSite under_name(MapSite site, const std::string& name) {
    site.name = name;
    return site;
}

/// An overview's text names its picture, in any case and with either slash.
std::string with_new_name(std::string_view text, std::string_view old_name, std::string_view name) {
    const std::string searched = lower(replace_all(text, "\\", "/"));
    const std::string old = "/" + lower(old_name) + ".";
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = searched.find(old); at != std::string::npos; at = searched.find(old, done)) {
        result.append(text.substr(done, at + 1 - done)).append(name);
        done = at + old.size() - 1;
    }
    return result.append(text.substr(done));
}

class CarryOver {
public:
    CarryOver(const MapSite& site, const MapFile& file, const std::string& old_name)
        : site_(site), old_site_(under_name(site, old_name)), now_(site, file),
          as_before_(old_site_, file, now_.cfg() != nullptr ? now_.cfg()->source : nullptr) {}

    SyncResult prepare() {
        if (std::optional<std::string> refusal = refusal_to_write(now_)) {
            return {.refusals = {std::move(*refusal)}};
        }
        copy_side_files();
        copy_needed_files();
        copy_files_of_scripts();
        if (as_before_.res_access_fault() != nullptr) {
            result_.refusals.push_back("its entries were not taken over: " +
                                       as_before_.res_access_fault()->words());
        } else if (as_before_.res() != nullptr) {
            add_entries(hand_added_entries());
        } else if (copied_.empty() && result_.refusals.empty() &&
                   old_site_.side_file(".bsp").file == nullptr) {
            throw FileError(
                site_.path,
                fmt::format("--from {0}: there is no maps/{0}.cfg, nor any other file of that name",
                            old_site_.name));
        }
        return std::move(result_);
    }

private:
    /// `existing` is what the new map has there already.
    void copy(const File& old, const std::string& path, const File* existing) {
        if (!copied_.insert(lower(path)).second) {
            return;
        }
        const std::unique_ptr<FileReader> reader = old.open();
        limits::map_file.enforce(reader->size(), reader->name());
        std::string bytes = reader->read_start(reader->size());
        if (istarts_with(path, "overviews/") && iends_with(path, ".txt")) {
            bytes = with_new_name(bytes, old_site_.name, site_.name);
        }
        const fs::path place = place_for_new_file(site_.search(), path);
        if (std::error_code failure; existing == nullptr && !fs::exists(fs::symlink_status(place, failure))) {
            result_.changes.push_back({place, true, "", std::move(bytes), "a copy of " + old.display()});
        } else if (existing == nullptr || !existing->open()->read_start(bytes.size()).starts_with(bytes)) {
            result_.remarks.push_back(fmt::format(
                "{} exists, and was left as it is; to get a copy of {}, delete it and run this again",
                to_utf8(place), old.display()));
        }
    }

    /// A copy of a link's target would no longer be held back.
    void copy_content(const std::string& old_path, const File* old, const std::string& path,
                      const File* existing) {
        if (old != nullptr && why_held_back(old_site_, old_path, old, Naming::by_key) == nullptr) {
            copy(*old, path, existing);
        }
    }

    void copy_side_files() {
        for (const std::string_view suffix : site_.game().folders.carried_side_files) {
            const auto [old, access_fault] = old_site_.side_file(suffix);
            if (access_fault != nullptr) {
                result_.refusals.push_back(
                    fmt::format("{}{} was not copied: {}", old_site_.name, suffix, access_fault->words()));
            }
            copy_content(fmt::format("maps/{}{}", old_site_.name, suffix), old,
                         fmt::format("maps/{}{}", site_.name, suffix), site_.side_file(suffix).file);
        }
    }

    /// With the files that a model finds by its own name.
    void copy_file(const Resolved& old, const std::string& path) {
        if (old.located.access_fault != nullptr) {
            result_.refusals.push_back(
                fmt::format("{} was not copied: {}", old.path, old.located.access_fault->words()));
        }
        if (old.located.file == nullptr || iequals(old.path, path)) {
            return;
        }
        copy_content(old.path, old.located.file, path, site_.search().locate(path).file);
        if (kind_of(path) != AssetKind::model) {
            return;
        }
        for (const Dependency& part :
             site_.around->assets.dependencies(*old.located.file, Role::model).files) {
            if (const File* file = part.target.located.file; part.case_is_free && file != nullptr) {
                const std::string new_part = std::string(without_extension(path)) +
                                             file->path.substr(without_extension(old.path).size());
                copy_content(file->path, file, new_part, site_.search().locate(new_part).file);
            }
        }
    }

    /// The overview, and the lists whose paths start in a folder with the map's name.
    void copy_needed_files() {
        for (const Reference& reference : as_before_.needs().references) {
            const Resolved& old = *reference.target;
            if (reference.cause.purpose == &purposes::overview) {
                copy_file(old, fmt::format("overviews/{}.{}", site_.name, extension_of(old.path)));
                continue;
            }
            if (reference.cause.purpose == &purposes::overview_image) {
                copy_file(old, with_new_name(old.path, old_site_.name, site_.name));
                continue;
            }
            const std::string top(before(old.path, "/"));
            if (!old.path.empty() && join_path(top + "/" + old_site_.name + "/", old.written) == old.path) {
                copy_file(old, join_path(top + "/" + site_.name + "/", old.written).value_or(old.path));
            }
        }
    }

    /// Those whose paths a script builds from the map's name.
    void copy_files_of_scripts() {
        for (const script::FileUse& use : as_before_.scripts().effects().files) {
            const std::size_t mark = use.value.rfind(script::map_name_mark);
            if (mark == std::string::npos || script::has_gap(use.value.substr(0, mark))) {
                continue;
            }
            const auto path_for = [&](const MapSite& site) {
                return join_path(use.base, script::as_wildcard(value_for_map(use, site.name))).value_or("");
            };
            const std::string old = path_for(old_site_);
            const std::string path = path_for(site_);
            if (!script::has_gap(use.value)) {
                copy_file(site_.around->paths.resolved("", old, Writer::other_file), path);
                continue;
            }
            for (const File* file : site_.around->paths.matches_of(old).files) {
                // "sound/m" + gap also fits what has the new name already.
                if (!matches_wildcard(path, file->path) &&
                    why_not_content(site_.game(), file->path, old_site_.name, Naming::by_pattern) ==
                        nullptr) {
                    copy_file(site_.around->paths.resolved("", file->path, Writer::other_file),
                              std::string(before(path, "*")) + file->path.substr(before(old, "*").size()));
                }
            }
        }
    }

    /// Only the old map itself tells them from what it needed and the new one does not.
    std::vector<std::string> hand_added_entries() const {
        const File* old_map = old_site_.side_file(".bsp").file;
        const Parsed<MapFile> old_file =
            old_map != nullptr
                ? parse_or_damage<MapFile>([&] { return read_map_file(old_map->open(), site_.game()); })
                : Parsed<MapFile>{};
        const MapFacts old(old_site_, old_file.value ? *old_file.value : now_.file());
        std::vector<std::string> paths;
        for (const ResEntry& entry : as_before_.res()->entries) {
            const std::string path = entry.file();
            const Located located = site_.search().locate(path);
            const NeededFile* needed = old.needs().find(path);
            const bool is_old_maps_own = iequals(without_extension(path), "maps/" + old_site_.name);
            if (needed == nullptr && !is_old_maps_own &&
                (located.status == FileStatus::found || located.access_fault != nullptr) &&
                why_entry_is_held_back(site_, path, located.file, nullptr) == nullptr) {
                paths.push_back(path);
            }
        }
        return paths;
    }

    void add_entries(const std::vector<std::string>& paths) {
        const Plan& plan = now_.plan();
        const ResFile* res = now_.res();
        StringSet listed;
        for (const ResEntry& entry : res != nullptr ? std::span(res->entries) : std::span<const ResEntry>()) {
            listed.insert(lower(entry.file()));
        }
        std::vector<std::string> entries;
        for (const std::string& path : paths) {
            if (const std::optional<std::string> entry = as_res_entry(site_.game(), path);
                entry && listed.insert(lower(path)).second) {
                entries.push_back(*entry);
            }
        }
        // `sync` goes on, and says why a .res cannot be written.
        if (const SideFileTarget target = plan.res_target();
            !entries.empty() && target.block == WriteBlock::none) {
            const std::string text(res != nullptr ? res->source->text() : "");
            result_.changes.push_back(
                {target.path, res == nullptr, text, with_lines(text, plan.res().editable_end, entries)});
        }
    }

    const MapSite& site_;
    MapSite old_site_;
    MapFacts now_;
    MapFacts as_before_; ///< The new map, as it would be under the old name.
    StringSet copied_;
    SyncResult result_;
};

} // namespace

SyncResult prepare_carry_over(const MapSite& site, const MapFile& file, const std::string& old_name) {
    return CarryOver(site, file, old_name).prepare();
}

} // namespace maplint
