#include "liblint/site/archive.h"

#include "libmap/base/text.h"
#include "libmap/content/archive_stream.h"
#include "libmap/content/asset_path.h"

#include <algorithm>

namespace maplint {
namespace {

std::optional<std::string> safe_path(const ArchiveEntry& entry) {
    if (entry.is_link || is_absolute(entry.path) || entry.path.starts_with('/')) {
        return std::nullopt;
    }
    return join_path("", entry.path);
}

/// What stands before the maps/ of the first map, or else before a map that lies loose.
std::string find_wrapper(std::vector<std::string> maps) {
    const auto in_maps = [](std::string_view path) {
        return iends_with("/" + std::string(folder_of(path)), "/maps/");
    };
    const auto best = std::ranges::min_element(maps, {}, [&](const std::string& path) {
        return std::tuple(!in_maps(path), std::ranges::count(path, '/'), std::string_view(path));
    });
    const std::string_view folder = folder_of(*best);
    return std::string(in_maps(*best) ? folder.substr(0, folder.size() - std::string_view("maps/").size())
                                      : folder);
}

/// What stands before the first maps/, sound/ or the like. A patch may have no map to go by.
std::optional<std::string_view> before_top_folder(const Game& game, std::string_view path) {
    for (std::size_t start = 0; path.find('/', start) != std::string_view::npos;
         start = path.find('/', start) + 1) {
        if (game.folders.is_top_folder(before(path.substr(start), "/"))) {
            return path.substr(0, start);
        }
    }
    return std::nullopt;
}

HeldFile read_entry(ArchiveStream& stream, const std::string& path, std::uint64_t claimed_size,
                    const ArchiveReading& reading, HeldArchive& archive) {
    Fingerprinter fingerprinter;
    const auto read = [&] {
        const std::string_view part = stream.read();
        if (reading.takes_fingerprints) {
            fingerprinter.add(part);
        }
        return part;
    };
    HeldFile file;
    if (iends_with(path, ".bsp") ? reading.holds_maps
                                 : reading.holds_other_files || iends_with(path, ".cfg")) {
        file = hold_needed_ranges(path, claimed_size, read);
    } else {
        for (std::string_view part = read(); !part.empty(); part = read()) {
            file.size += part.size();
        }
    }
    if (reading.takes_fingerprints) {
        archive.fingerprints[path] = fingerprinter.finish();
    }
    return file;
}

} // namespace

bool is_archive_name(std::string_view name) {
    return iends_with(name, ".zip") || iends_with(name, ".7z") || iends_with(name, ".rar");
}

HeldArchive read_archive(const Game& game, const fs::path& path, const ArchiveReading& reading) {
    HeldArchive archive{{to_utf8(path)}};
    ArchiveListing& listing = archive.listing;

    // The headers alone show the layout, and an archive past a limit, before anything is expanded.
    std::vector<std::string> maps;
    std::optional<std::string> shortest_lead;
    std::vector<std::pair<std::string, std::uint64_t>> texts;
    for (ArchiveStream headers(path); const std::optional<ArchiveEntry> entry = headers.next();) {
        const std::optional<std::string> safe = safe_path(*entry);
        if (!safe || entry->is_folder || is_mac_companion(*safe)) {
            continue;
        }
        if (iends_with(*safe, ".bsp")) {
            maps.push_back(*safe);
        }
        if (reading.holds_other_files && is_held_whole(*safe, entry->size)) {
            texts.emplace_back(*safe, entry->size);
        }
        if (const auto lead = before_top_folder(game, *safe);
            lead && (!shortest_lead || lead->size() < shortest_lead->size())) {
            shortest_lead = *lead;
        }
    }
    listing.wrapper = maps.empty() ? shortest_lead.value_or("") : find_wrapper(maps);
    std::uint64_t claimed = 0;
    for (const auto& [name, size] : texts) {
        limits::archive_held.enforce(claimed += name.starts_with(listing.wrapper) ? size : 0, listing.name);
    }
    StringSet loose_maps;
    for (const std::string& map : maps) {
        if (folder_of(map) == listing.wrapper) {
            loose_maps.insert(lower(without_extension(file_name_of(map))));
        }
    }

    archive.content = std::make_unique<MemoryContent>(listing.name + "/" + listing.wrapper);
    std::uint64_t held = 0;
    for (ArchiveStream stream(path); const std::optional<ArchiveEntry> entry = stream.next();) {
        const std::optional<std::string> safe = safe_path(*entry);
        if (!safe) {
            listing.unsafe.push_back(entry->path);
        } else if (entry->is_folder || safe->empty()) {
            continue;
        } else if (!safe->starts_with(listing.wrapper) || is_mac_companion(*safe)) {
            listing.outside.push_back(*safe);
        } else {
            std::string inner = safe->substr(listing.wrapper.size());
            if (!iends_with(inner, ".wad") && loose_maps.contains(lower(without_extension(inner)))) {
                listing.loose.push_back(inner);
                inner.insert(0, "maps/");
            }
            HeldFile file = read_entry(stream, inner, entry->size, reading, archive);
            for (const auto& [offset, bytes] : file.ranges) {
                limits::archive_held.enforce(held += bytes.size(), listing.name);
            }
            archive.content->add(inner, std::move(file));
            listing.files.push_back(std::move(inner));
        }
    }
    std::ranges::sort(listing.files);
    listing.files.erase(std::unique(listing.files.begin(), listing.files.end()), listing.files.end());
    return archive;
}

} // namespace maplint
