#include "liblint/site/compiler_files.h"

#include "libmap/base/disk.h"
#include "libmap/content/asset_path.h"

#include <algorithm>

namespace maplint {
namespace {

/// A map's path in a root, without the extension.
struct MapStem {
    const Root* root = nullptr;
    std::string stem;

    DatedFile with(std::string_view extension) const {
        const File* file = root->find(stem + std::string(extension));
        return {file, file != nullptr ? modified_time(to_path(file->display())).value_or(FileTime::min())
                                      : FileTime::min()};
    }
};

/// None for a map in an archive.
std::vector<MapStem> stems_of(const MapSite& site) {
    std::vector<MapStem> stems;
    if (site.layout().beside == nullptr) {
        return stems;
    }
    stems = {{site.layout().beside, site.name},
             {site.layout().beside, site.name + std::string(export_ending)}};
    for (const Root* root : site.compiling_roots()) {
        stems.push_back({root, "maps/" + site.name});
    }
    return stems;
}

} // namespace

CompilerFiles find_compiler_files(const MapSite& site) {
    const std::vector<MapStem> stems = stems_of(site);
    const auto end_of = [](const CompilerFiles& files) {
        return std::max(files.errors.time, files.log.time);
    };
    CompilerFiles last;
    for (const MapStem& stem : stems) {
        CompilerFiles files{stem.with(".err"), stem.with(".log")};
        if (end_of(files) <= end_of(last)) {
            continue;
        }
        files.source = stem.with(".map");
        files.compiled = stem.with(".bsp");
        files.pointfile = stem.with(".lin") ? stem.with(".lin").file : stem.with(".pts").file;
        if (files.source || files.compiled || stem.with(".rmf") || stem.with(".jmf")) {
            last = files;
        }
    }
    if (!last.errors && !last.log) {
        return last;
    }
    // An editor saves its own format at any time, so that counts only when it is the map that was named.
    if (!is_compiled_map(site.path)) {
        last.source_saved = modified_time(to_path(site.path));
    }
    for (const MapStem& stem : stems) {
        if (const DatedFile compiled = stem.with(".bsp"); compiled.time > last.newest_compiled.time) {
            last.newest_compiled = compiled;
        }
        if (const DatedFile source = stem.with(".map")) {
            last.source_saved = std::max(last.source_saved.value_or(source.time), source.time);
        }
    }
    return last;
}

const File* find_source_of(const MapSite& site) {
    DatedFile best;
    std::optional<FileTime> compiled;
    for (const MapStem& stem : stems_of(site)) {
        const DatedFile source = stem.with(".map");
        if (source && !compiled) {
            compiled = modified_time(to_path(site.path));
        }
        // Of two copies, the mapper edits the one that was named.
        if (source && compiled && source.time <= *compiled + copying_time &&
            (!best || source.time > best.time + copying_time)) {
            best = source;
        }
    }
    return best.file;
}

} // namespace maplint
