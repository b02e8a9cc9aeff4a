#include "liblint/jobs/pack/pack.h"

#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

/// Its path in the first root that it lies in, or else its name.
std::string path_in_release(const fs::path& file, const std::vector<MapTask>& tasks) {
    for (const MapTask& task : tasks) {
        for (const Root* root : task.site.search().roots) {
            const std::optional<fs::path>& folder = root->folder();
            if (const std::optional<fs::path> inner = folder ? path_under(*folder, file) : std::nullopt) {
                return task.site.game().folders.release_path(to_utf8(*inner));
            }
        }
    }
    return to_utf8(file.filename());
}

/// Empty when nothing is wrong with what the file holds.
std::string why_damaged(const Game& game, const File& file, const FileCache& cache) {
    if (iends_with(file.path, ".wad")) {
        return cache.wad_textures(file).damage;
    }
    if (is_compiled_map(file.path)) {
        return parse_or_damage<MapFile>([&] { return read_map_file(file.open(), game); }).damage;
    }
    // A picture may be a screenshot, which need not be of a kind that the game reads.
    if (kind_of(file.path) == AssetKind::other) {
        return {};
    }
    const Parsed<Asset>& parsed = cache.asset(file);
    if (const Asset* asset = parsed.value.get(); asset != nullptr && asset->damage) {
        return asset->damage->words;
    }
    return parsed.damage;
}

std::string why_useless(const Game& game, const File& file, std::string_view path, const FileCache& cache) {
    const bool needs_a_folder =
        kind_of(path) != AssetKind::other || is_one_of(lower(extension_of(path)), {"bsp", "res", "as"});
    if (needs_a_folder && folder_of(path).empty()) {
        return "it would lie at the top of the archive, where the game does not look for it; put it in its "
               "place in the content folder";
    }
    const std::string damage = why_damaged(game, file, cache);
    return damage.empty() ? "" : "the game cannot use it: " + damage;
}

} // namespace

PackList find_added_files(Session& session, const PackOptions& options, const std::vector<MapTask>& tasks) {
    PackList files;
    for (const std::string& name : options.added_files) {
        const fs::path path = to_path(name);
        const File* file = session.store().disk().at(path.parent_path()).find(to_utf8(path.filename()));
        if (file == nullptr) {
            std::error_code failure;
            throw FileError(name, fs::is_directory(path, failure) ? "--add takes a file, and this is a folder"
                                                                  : "no such file");
        }
        const std::string packed_as = path_in_release(path.parent_path() / to_path(file->path), tasks);
        if (const std::string fault = why_useless(session.game(), *file, packed_as, session.store().files());
            !fault.empty() && !options.force) {
            throw FileError(name, fault + "; --force packs it anyway");
        }
        merge(files, {{packed_as, file}});
    }
    return files;
}

} // namespace maplint
