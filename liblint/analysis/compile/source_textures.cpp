#include "liblint/analysis/compile/source_textures.h"

#include "liblint/analysis/map_facts.h"
#include "liblint/site/file_cache.h"
#include "libmap/base/disk.h"
#include "libmap/base/folder_listings.h"
#include "libmap/base/utf8.h"
#include "libmap/content/asset_path.h"
#include "libmap/content/wad.h"
#include "libmap/formats/mess.h"

#include <algorithm>
#include <map>

namespace maplint {
namespace {

using WadNames = std::vector<std::string>;

std::vector<UsedTexture> textures_in_use(const std::vector<Solid>& solids) {
    ViewMap<UsedTexture> by_spelling;
    for (const Solid& solid : solids) {
        if (!solid.filling.is_marker() && !solid.shows_textures()) {
            continue;
        }
        for (const SourceFace& face : solid.brush->faces) {
            UsedTexture& used = by_spelling[face.texture];
            if (used.faces++ == 0) {
                used = {lower(face.texture), &solid, &face, 1};
            }
        }
    }
    std::map<std::string, UsedTexture> by_name;
    for (const auto& [spelling, used] : by_spelling) {
        if (kind_of_texture(spelling).needs_wad) {
            const auto [known, is_new] = by_name.try_emplace(used.name, used);
            known->second.faces += is_new ? 0 : used.faces;
        }
    }
    return values_of(std::move(by_name));
}

class WadFinder {
public:
    explicit WadFinder(const MapFacts& facts)
        : facts_(facts), folder_(to_path(facts.site().path).parent_path()) {}

    /// Adds the WAD's textures to `names`.
    ListedWad find(std::string_view written, WadNames& names) const {
        ListedWad wad{written};
        const std::string path = replace_all(written, "\\", "/");
        const std::string_view name = file_name_of(path);
        const std::optional<fs::path> folder = written_folder(path);
        wad.is_full_path = folder && is_rooted(path) && !is_top_of_drive(absolute_path(*folder));
        const auto take = [&](const Parsed<WadNames>& read) {
            wad.state = read.value ? ListedWad::State::read : ListedWad::State::damaged;
            wad.damage = read.damage;
            if (read.value) {
                names.insert(names.end(), read.value->begin(), read.value->end());
            }
        };
        const SearchOrder& search = facts_.search();
        const Located located = search.locate(name);
        const File* beside = facts_.layout().beside != nullptr ? facts_.layout().beside->find(name) : nullptr;
        const ViewSet* stock =
            search.stock_list != nullptr ? search.stock_list->textures_of(lower(name)) : nullptr;
        if (const std::optional<fs::path> file =
                folder && iends_with(name, ".wad") ? find_in_folder(*folder, name) : std::nullopt) {
            take(parse_or_damage<WadNames>([&] { return read_wad_textures(*open_file(*file)); }));
        } else if (beside != nullptr || located.file != nullptr) {
            take(facts_.files().wad_textures(beside != nullptr ? *beside : *located.file));
        } else if (stock != nullptr) {
            wad.state = ListedWad::State::read;
            std::ranges::for_each(*stock, [&](const auto& texture) { names.emplace_back(texture.first); });
        } else if (folder && located.access_fault == nullptr && located.status != FileStatus::stock &&
                   (wad.is_full_path || (!is_rooted(path) && located.status == FileStatus::missing))) {
            wad.state = ListedWad::State::absent;
        }
        return wad;
    }

private:
    static bool is_rooted(std::string_view path) { return path.starts_with('/') || is_absolute(path); }

    /// None when this computer has no such folder.
    std::optional<fs::path> written_folder(std::string_view path) const {
        // A stranger's map must not make us call another computer.
        if (facts_.layout().beside == nullptr || path.starts_with("//") ||
            (is_absolute(path) && !is_windows) || contains(path, "?") || !is_utf8(path)) {
            return std::nullopt;
        }
        std::error_code failure;
        // Hammer leaves the drive out.
        const fs::path folder = absolute_path(folder_) / to_path(folder_of(path));
        return fs::is_directory(folder, failure) ? std::optional(folder) : std::nullopt;
    }

    const MapFacts& facts_;
    fs::path folder_;
};

/// A template for MESS has expressions and no WADs, since it becomes a part of another map.
bool has_known_wads(const Entity& world) {
    return !world.damaged ||
           (world.waits_for_mess && !world.get("wad").empty() && !has_mess_expression(world.get("wad")));
}

} // namespace

bool SourceTextures::is_in_doubt() const {
    return !unfound.empty() &&
           (wads_come_later || std::ranges::count(wads, ListedWad::State::unseen, &ListedWad::state) > 0);
}

SourceTextures find_source_textures(const MapFacts& facts) {
    SourceTextures found;
    const Entity* world = facts.map().world();
    if (world == nullptr || !has_known_wads(*world) || facts.solids().empty()) {
        return found;
    }
    found.wads_come_later = !facts.map().source->has_lines() && world->find("wad") == nullptr;
    WadNames names;
    StringSet tried;
    const WadFinder finder(facts);
    for (const std::string_view written : split(world->get("wad"), ';')) {
        if (tried.insert(lower(written)).second) {
            limits::listed_wads.enforce(tried.size(), facts.site().path);
            found.wads.push_back(finder.find(written, names));
        }
    }
    ViewSet known;
    known.reserve(names.size());
    std::ranges::for_each(names, [&](const std::string& name) { known.insert(name); });
    found.unfound = textures_in_use(facts.solids());
    std::erase_if(found.unfound, [&](const UsedTexture& used) { return known.contains(used.name); });
    if (!found.unfound.empty()) {
        found.available = std::move(names);
    }
    return found;
}

} // namespace maplint
