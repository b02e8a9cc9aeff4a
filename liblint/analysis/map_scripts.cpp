#include "liblint/analysis/map_scripts.h"

#include "libscript/string_folder.h"

#include <algorithm>

namespace maplint {
namespace {

void add_entry(MapScripts& scripts, const SearchOrder& search, StringSet& seen, std::string_view value,
               SourceLocation location, const Entity* entity) {
    if (value.empty()) {
        return;
    }
    EntryScript entry{resolve_script(search, value), location, entity};
    if (!seen.emplace(value).second) {
        scripts.repeated.push_back(std::move(entry));
    } else {
        (entry.target.path.empty() ? scripts.malformed : scripts.entries).push_back(std::move(entry));
    }
}

void note_unread_scripts(MapScripts& scripts, const SearchOrder& search) {
    for (const script::ModuleFile& file : scripts.module->files()) {
        if (file.script != nullptr) {
            continue;
        }
        const FileStatus status = file.leaves_root ? FileStatus::unknown : search.locate(file.path).status;
        (status == FileStatus::missing ? scripts.missing : scripts.unread).push_back(file.path);
        if (status == FileStatus::found || status == FileStatus::unknown) {
            scripts.only_stock_is_unread = false;
        }
    }
}

void load_entities(MapScripts& scripts, const MapSite& site, std::size_t entity_count) {
    scripts.loads_unknown_entities = scripts.effects().loads_unknown_entities;
    for (const script::FileUse& use : scripts.effects().files) {
        if (use.kind != script::FileUse::Kind::entity_file) {
            continue;
        }
        const Located located =
            resolve(site.search(), use.base, value_for_map(use, site.name), Writer::other_file).located;
        if (located.file == nullptr) {
            scripts.loads_unknown_entities |=
                located.status == FileStatus::stock || located.obstacle != nullptr;
        } else if (std::ranges::find(scripts.loaded, located.file, &LoadedEntities::file) ==
                   scripts.loaded.end()) {
            const Map* map = site.around->files->entities(*located.file).value.get();
            scripts.loaded.push_back({located.file, map});
            scripts.loads_unknown_entities |= map == nullptr;
            entity_count += map != nullptr ? map->entities.size() : 0;
            limits::entities.enforce(entity_count, site.path);
        }
    }
}

} // namespace

std::vector<std::string> MapScripts::entry_paths() const {
    std::vector<std::string> paths;
    paths.reserve(entries.size());
    for (const EntryScript& entry : entries) {
        paths.push_back(entry.target.path);
    }
    return paths;
}

Resolved resolve_script(const SearchOrder& search, std::string_view value) {
    const std::string file = std::string(value) + (value.ends_with(".as") ? "" : ".as");
    // The game takes a value that is already a path from the content folder as it stands.
    const bool from_root =
        istarts_with(value, "scripts/") && resolve(search, "", file, Writer::other_file).located.present();
    return resolve(search, from_root ? "" : scripts_folder, file, Writer::other_file);
}

std::string value_for_map(const script::FileUse& use, std::string_view map_name) {
    return replace_all(use.value, script::map_name_mark, map_name);
}

MapScripts find_scripts(const MapSite& site, const Map& map, const MapCfg* cfg,
                        const Obstacle* cfg_obstacle) {
    MapScripts scripts;
    if (cfg_obstacle != nullptr) {
        scripts.unread.push_back("maps/" + site.name + ".cfg");
        scripts.only_stock_is_unread = false;
    }
    StringSet seen;
    if (cfg != nullptr) {
        for (const Setting& setting : cfg->settings) {
            if (iequals(setting.name, "map_script")) {
                add_entry(scripts, site.search(), seen, setting.value, setting.location, nullptr);
            }
        }
    }
    for (const Entity& entity : map.entities) {
        if (const Pair* pair = entity.find("m_iszScriptFile");
            pair != nullptr && map.form != MapForm::fragment) {
            add_entry(scripts, site.search(), seen, pair->value, entity.location_of(*pair), &entity);
        }
    }
    scripts.module = &site.around->module(scripts.entry_paths());
    note_unread_scripts(scripts, site.search());
    load_entities(scripts, site, map.entities.size());
    scripts.loads_unknown_entities |= map.partial;
    return scripts;
}

} // namespace maplint
