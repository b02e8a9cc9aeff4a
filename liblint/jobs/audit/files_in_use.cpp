#include "liblint/jobs/audit/files_in_use.h"

#include "liblint/analysis/needs/needs.h"
#include "liblint/analysis/plan/plan.h"
#include "liblint/jobs/audit/named_files.h"
#include "libmap/base/disk.h"
#include "libmap/formats/entity_text.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// What runs on every map and builds a path from the map's name may mean any file of that form.
constexpr std::array<char, 2> any_map_name{script::gap_mark, '\0'};

std::string lower_stem_of(std::string_view path) {
    return lower(without_extension(file_name_of(path)));
}

Map only_a_world(const std::string& name, std::string_view keys = "") {
    return read_entity_text(
        std::make_shared<const Source>(name, fmt::format(R"({{"classname" "worldspawn" {}}})", keys)));
}

void add_needed_paths(const Needs& needs, std::vector<std::string>& paths) {
    for (const auto& [key, file] : needs.files) {
        if (file.located.file != nullptr) {
            paths.emplace_back(key);
        }
    }
}

/// The scripts that a placed class lacks, which the map needs once its cfg is put right.
void add_unloaded_scripts(const MapFacts& facts, std::vector<std::string>& paths) {
    const Plan& plan = facts.plan();
    for (const auto& [classname, decision] : plan.cfg().by_class) {
        for (const Registrar& registrar : facts.script_index().registrars_of(classname)) {
            paths.push_back(registrar.path);
        }
    }
    if (!plan.cfg().stages.empty()) {
        add_needed_paths(plan.planned_map().needs(), paths);
    }
}

std::vector<std::string> paths_used_by(const MapFacts& facts) {
    std::vector<std::string> paths;
    add_needed_paths(facts.needs(), paths);
    add_unloaded_scripts(facts, paths);
    if (facts.res() != nullptr) {
        std::ranges::transform(facts.res()->entries, std::back_inserter(paths), &ResEntry::file);
    }
    // The game may open each WAD, even one that gives the map no texture.
    const Entity* world = facts.map().world();
    for (const std::string_view written : split(world != nullptr ? world->get("wad") : "", ';')) {
        paths.push_back(std::string(file_name_of(written)) + (iends_with(written, ".wad") ? "" : ".wad"));
    }
    for (const ViewSet* words : facts.scripts().data_words) {
        for (const auto& [word, nothing] : *words) {
            add_paths_for(word, paths);
        }
    }
    return paths;
}

Suspicion::Reach reach_of(const script::FileUse& use) {
    using Kind = script::FileUse::Kind;
    if (use.kind == Kind::data_file || use.kind == Kind::entity_file || use.kind == Kind::sound_list) {
        return Suspicion::Reach::text;
    }
    return use.is_a_model ? Suspicion::Reach::model : Suspicion::Reach::download;
}

std::vector<Suspicion> suspicions_of(const MapFacts& facts) {
    std::vector<Suspicion> all;
    for (const auto& [use, wildcard] : facts.needs().open_paths) {
        all.push_back(
            {reach_of(use), file_and_line(use.location) + " builds a path that may mean them", wildcard});
    }
    if (!facts.needs().why_unread.empty()) {
        all.push_back({.why = facts.needs().why_unread});
    }
    if (facts.res_access_fault() != nullptr) {
        all.push_back({Suspicion::Reach::download, facts.res_access_fault()->words()});
    } else if (facts.res() != nullptr && !facts.res()->readable) {
        all.push_back({Suspicion::Reach::download, facts.res()->source->name() + " could not be read"});
    }
    return all;
}

} // namespace

void FilesInUse::add_map(const MapFacts& facts) {
    add_paths(paths_used_by(facts));
    std::vector<Suspicion> suspicions = suspicions_of(facts);
    const std::scoped_lock lock(adding_);
    std::ranges::move(suspicions, std::inserter(suspicions_, suspicions_.end()));
    map_names_.insert(lower(facts.site().name));
    for (const script::ModuleFile& file : facts.scripts().module->files()) {
        scripts_.insert(lower(file.path));
    }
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

void FilesInUse::add_paths(const std::vector<std::string>& paths) {
    const std::scoped_lock lock(adding_);
    for (const std::string& path : paths) {
        paths_.insert(lower(path));
    }
}

void FilesInUse::suspect(Suspicion suspicion) {
    const std::scoped_lock lock(adding_);
    suspicions_.insert(std::move(suspicion));
}

void FilesInUse::add_stand_in(const MapSite& site, const std::function<Map()>& entities,
                              std::shared_ptr<const Source> cfg) {
    try {
        const MapFile file{.map = entities()};
        add_map(MapFacts(site, file, std::move(cfg)));
    } catch (const FileError& error) {
        suspect({.why = error.what()});
    }
}

void FilesInUse::add_side_files(const Surroundings& around, const std::string& map_name,
                                std::shared_ptr<const Source> cfg) {
    add_stand_in({map_name, map_name, &around}, [&] { return only_a_world(map_name); }, std::move(cfg));
}

void FilesInUse::add_script(const Surroundings& around, const std::string& path) {
    add_stand_in({path, any_map_name.data(), &around},
                 [&] { return only_a_world(path, fmt::format(R"("m_iszScriptFile" "../../{}")", path)); });
}

void FilesInUse::add_entities(const Surroundings& around, const File& file) {
    add_stand_in({file.display(), any_map_name.data(), &around},
                 [&] { return read_entity_text(read_plain_text(*file.open(), limits::entity_text)); });
}

bool FilesInUse::has(const Game& game, std::string_view path) const {
    const std::string key = lower(path);
    const std::string stem = lower_stem_of(key);
    constexpr std::string_view maps = "maps/";
    // A map's source, for one, may be the only copy.
    const bool is_named_after_a_map =
        key.starts_with(maps) && map_names_.contains(starts_with_any(key, game.server.generated)
                                                         ? stem
                                                         : without_extension(key).substr(maps.size()));
    return paths_.contains(key) || is_named_after_a_map || sought_stems_.contains(stem) ||
           key.starts_with(game.server.player_models);
}

} // namespace maplint
