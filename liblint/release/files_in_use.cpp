#include "liblint/release/files_in_use.h"

#include "liblint/analysis/needs/needs.h"
#include "liblint/analysis/plan/plan.h"
#include "liblint/game/server_files.h"
#include "libmap/formats/entity_text.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// What runs on every map and builds a path from the map's name may mean any file of that form.
constexpr std::array<char, 2> any_map{script::gap_mark, '\0'};

std::string lower_stem_of(std::string_view path) {
    return lower(without_extension(file_name_of(path)));
}

/// Collects the lower-case paths of custom files.
class UsedPaths {
public:
    explicit UsedPaths(const Surroundings& around) : around_(around) {}

    void add_needs(const Needs& needs) {
        for (const auto& [key, file] : needs.files) {
            if (file.is_custom()) {
                paths.emplace_back(key);
            }
            if (!file.located.present() && istarts_with(key, "gfx/env/")) {
                add(std::string(without_extension(key)) + ".bmp");
            }
        }
    }

    /// With the files that a model names.
    void add(std::string_view path) {
        const Located located = around_.search.locate(path);
        if (located.status != FileStatus::found) {
            return;
        }
        paths.push_back(lower(path));
        if (kind_of(path) == AssetKind::model) {
            for (const Dependency& named : around_.dependencies(*located.file, Role::model).files) {
                paths.push_back(named.target.key);
            }
        }
    }

    /// Of a file that a script reads, such as a list of chat sounds.
    void add_words(const ViewSet& words) {
        for (const auto& [word, nothing] : words) {
            if (extension_of(word).empty() || !is_letter(extension_of(word).front())) {
                continue;
            }
            for (const std::string_view base : {"", "sound/", "models/", "sprites/", "scripts/maps/"}) {
                add(join_path(base, word).value_or(""));
            }
        }
    }

    /// The game may open each, even one that gives the map no texture.
    void add_wads(const Entity& world) {
        for (const std::string_view written : split(world.get("wad"), ';')) {
            add(std::string(file_name_of(written)) + (iends_with(written, ".wad") ? "" : ".wad"));
        }
    }

    /// The scripts that a placed class lacks, which the map needs once its cfg is put right.
    void add_unloaded_scripts(const Plan& plan) {
        for (const auto& [classname, decision] : plan.cfg().by_class) {
            for (const Registrar& registrar : around_.script_index().registrars_of(classname)) {
                const std::shared_ptr<const script::Module> module = around_.module({registrar.path});
                std::ranges::for_each(module->files(),
                                      [this](const script::ModuleFile& file) { add(file.path); });
            }
        }
        if (!plan.cfg().stages.empty()) {
            add_needs(plan.planned_map().needs());
        }
    }

    std::vector<std::string> paths;

private:
    const Surroundings& around_;
};

std::vector<std::string> paths_used_by(const MapFacts& facts) {
    UsedPaths used(*facts.site().around);
    used.add_needs(facts.needs());
    used.add_unloaded_scripts(facts.plan());
    if (facts.res() != nullptr) {
        for (const ResEntry& entry : facts.res()->entries) {
            if (facts.needs().find(entry.file()) == nullptr) {
                used.add(entry.file());
            }
        }
    }
    if (const Entity* world = facts.map().world()) {
        used.add_wads(*world);
    }
    for (const ViewSet* words : facts.scripts().data_words) {
        used.add_words(*words);
    }
    return std::move(used.paths);
}

} // namespace

void FilesInUse::add_map(const MapFacts& facts) {
    std::vector<std::string> paths = paths_used_by(facts);
    const std::scoped_lock lock(adding_);
    std::ranges::move(paths, std::inserter(paths_, paths_.end()));
    map_names_.insert(lower(facts.site().name));
    for (const Reference& reference : facts.needs().references) {
        if (!reference.target->located.present() && reference.cause.parent == no_file) {
            sought_stems_.insert(lower_stem_of(reference.target->written));
        }
    }
    for (const ComputedPath& path : facts.needs().computed_paths) {
        if (!path.blind_forms.empty()) {
            const Source& source = *path.location.source;
            blind_lines_[source.name()].insert(source.position(path.location.offset).line);
        }
    }
}

/// Works out the needs of a map that has only a worldspawn with these keys.
void FilesInUse::add_stand_in(const MapSite& site, std::string_view keys, std::shared_ptr<const Source> cfg) {
    const MapFile file{.map = read_entity_text(std::make_shared<const Source>(
                           site.path, fmt::format(R"({{"classname" "worldspawn" {}}})", keys)))};
    add_map(MapFacts(site, file, std::move(cfg)));
}

void FilesInUse::add_side_files(const Surroundings& around, const std::string& map_name) {
    add_stand_in({map_name, map_name, &around}, "");
}

void FilesInUse::add_server_files(const Surroundings& around) {
    if (const File* cfg = around.search.locate(default_cfg_file).file) {
        add_stand_in({cfg->display(), any_map.data(), &around}, "", cfg->open()->read_all(limits::list_file));
    }
    add_plugins(around);
}

void FilesInUse::add_plugins(const Surroundings& around) {
    UsedPaths used(around);
    std::set<std::string> scripts;
    for (const Root* root : around.search.roots) {
        const Tree tree = root->tree_under(plugins_folder);
        if (!tree.obstacles.empty() && (root == around.search.own || !tree.files.empty())) {
            throw FileError(plugins_folder, tree.obstacles.front()->words());
        }
        for (const File* file : tree.files) {
            if (file->path.ends_with(".as")) {
                scripts.insert(file->path);
            } else {
                const DataFile data(std::make_shared<const Source>(
                    file->path, file->open()->read_start(limits::list_file.most)));
                used.add_words(data.words);
            }
        }
    }
    std::ranges::move(used.paths, std::inserter(paths_, paths_.end()));

    // A file that is only included lacks the constants of its includer, so it is not read alone.
    StringSet included;
    for (const std::string& path : scripts) {
        const std::shared_ptr<const script::Module> module = around.module({path});
        for (const script::ModuleFile& file : module->files()) {
            if (file.includer) {
                included.insert(lower(file.path));
            }
        }
    }
    for (const std::string& path : scripts) {
        if (!included.contains(lower(path)) ||
            !around.module({path})->entry_points(plugin_entry_point).empty()) {
            add_stand_in({path, any_map.data(), &around}, fmt::format(R"("m_iszScriptFile" "{}")", path));
        }
    }
}

bool FilesInUse::has(const File& file) const {
    const std::string stem = lower_stem_of(file.path);
    // A map's source, for one, may be the only copy.
    const bool is_named_after_a_map =
        (iequals(folder_of(file.path), "maps/") || is_generated(file.path)) && map_names_.contains(stem);
    return paths_.contains(lower(file.path)) || is_named_after_a_map || sought_stems_.contains(stem) ||
           istarts_with(file.path, player_models_folder);
}

std::vector<const File*> FilesInUse::unused_of(const ServerFacts& server) const {
    const SearchOrder& search = server.around.search;
    std::vector<const File*> unused;
    std::set<const File*> used;
    for (const File* file : server.files) {
        if (has(*file) || search.locate(file->path).status == FileStatus::stock) {
            used.insert(file);
        } else {
            unused.push_back(file);
        }
    }
    for (const std::string& path : paths_) {
        used.insert(search.locate(path, path).file);
    }
    used.erase(nullptr);
    // Through a link, a file may be in use under another path.
    std::set<std::optional<FileIdentity>> identities;
    for (const File* file : used) {
        identities.insert(identity_of(to_path(file->display())));
    }
    std::erase_if(
        unused, [&](const File* file) { return identities.contains(identity_of(to_path(file->display()))); });
    return unused;
}

} // namespace maplint
