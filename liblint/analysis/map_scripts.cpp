#include "liblint/analysis/map_scripts.h"

#include <algorithm>

#include "libgame/catch_script.h"
#include "liblint/analysis/needs/held_back.h"

namespace maplint {
namespace {

void add_entry(MapScripts& scripts, const Layout& layout, StringSet& seen, std::string_view value,
               SourceLocation location, const Entity* entity) {
    if (value.empty()) {
        return;
    }
    EntryScript entry{resolve_script(layout, value), location, entity};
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
        if (status != FileStatus::stock && !is_catch_script(file.path) && scripts.unseen_script.empty()) {
            scripts.unseen_script = file.path;
        }
        if (status == FileStatus::found || status == FileStatus::unknown) {
            scripts.only_stock_is_unread = false;
        }
    }
}

void load_entities(MapScripts& scripts, const MapSite& site, const FileCache& files,
                   const script::FileUse& use, std::size_t& entity_count) {
    const auto note_unseen = [&](const std::string& what) {
        scripts.unseen_entities = scripts.unseen_entities.empty() ? what : scripts.unseen_entities;
    };
    if (script::has_gap(use.value)) {
        note_unseen("the entity file that " + file_and_line(use.location) + " loads");
        return;
    }
    const Resolved target =
        resolve(site.layout(), use.base, value_for_map(use, site.name), Writer::other_file);
    const File* file = target.located.file;
    if (file == nullptr) {
        if (target.located.status == FileStatus::stock || target.located.access_fault != nullptr) {
            note_unseen(target.path);
        }
    } else if (!may_be_read_as_a_list(site, *file, file->path)) {
        note_unseen(file->path);
    } else if (std::ranges::find(scripts.loaded, file, &LoadedEntities::file) == scripts.loaded.end()) {
        const Map* map = files.entities(*file).value.get();
        scripts.loaded.push_back({file, map});
        if (map == nullptr) {
            note_unseen(file->path);
        }
        entity_count += map != nullptr ? map->entities.size() : 0;
        limits::entities.enforce(entity_count, site.path);
    }
}

void read_data_file(MapScripts& scripts, const MapSite& site, const FileCache& files,
                    const script::FileUse& use) {
    const std::string path = value_for_map(use, site.name);
    const File* file = may_be_own_data(site.game(), path)
                           ? resolve(site.layout(), "", path, Writer::other_file).located.file
                           : nullptr;
    const DataFile* data = file != nullptr ? files.data(*file).value.get() : nullptr;
    if (data != nullptr && std::ranges::find(scripts.data_words, &data->words) == scripts.data_words.end()) {
        scripts.data_words.push_back(&data->words);
    }
}

} // namespace

std::vector<const Map*> MapScripts::loaded_maps() const {
    std::vector<const Map*> maps = collect(loaded, &LoadedEntities::map);
    std::erase(maps, nullptr);
    return maps;
}

std::optional<SourceLocation> MapScripts::computes_class(std::string_view classname, bool or_blind) const {
    for (const auto& [text, location] : effects().computed_classes) {
        if ((or_blind || script::has_constant_part(text)) &&
            matches_wildcard(script::as_wildcard(script::with_map_name(text, map_name)), classname)) {
            return location;
        }
    }
    return std::nullopt;
}

std::vector<std::string> MapScripts::entry_paths() const {
    return collect(entries, [](const EntryScript& entry) { return entry.target.path; });
}

std::string value_for_map(const script::FileUse& use, std::string_view map_name) {
    // A heredoc's last line break is no part of what its author means.
    return script::with_map_name(
        std::string_view(use.value).substr(0, use.value.find_last_not_of("\r\n") + 1), map_name);
}

bool may_be_own_data(const Game& game, std::string_view path) {
    const std::string clean = join_path("", script::as_wildcard(path)).value_or("");
    const std::string_view start = before(clean, "*");
    return istarts_with(start, game.folders.scripts)
               ? !istarts_with(start, game.folders.script_store)
               : script::has_gap(path) && istarts_with(game.folders.scripts, start);
}

MapScripts find_scripts(const MapSite& site, const ScriptLibrary& library, const FileCache& files,
                        const Map& map, const MapCfg* cfg, const AccessFault* cfg_access_fault) {
    MapScripts scripts;
    if (cfg_access_fault != nullptr) {
        scripts.unread.push_back("maps/" + site.name + ".cfg");
        scripts.unseen_script = scripts.unread.back();
        scripts.only_stock_is_unread = false;
    }
    scripts.map_name = site.name;
    StringSet seen;
    for (const MapCfg* each : {map.form != MapForm::fragment ? site.server_cfg : nullptr, cfg}) {
        for (const CfgLine& setting :
             each != nullptr ? std::span(each->settings) : std::span<const CfgLine>()) {
            if (iequals(setting.name, "map_script")) {
                add_entry(scripts, site.layout(), seen, setting.value, setting.location, nullptr);
            }
        }
    }
    for (const Entity& entity : map.entities) {
        if (const Pair* pair = entity.find("m_iszScriptFile");
            pair != nullptr && map.form != MapForm::fragment && site.game().has.scripts) {
            add_entry(scripts, site.layout(), seen, pair->value, entity.location_of(*pair), &entity);
        }
    }
    scripts.module = library.module(scripts.entry_paths());
    note_unread_scripts(scripts, site.search());
    if (map.partial) {
        scripts.unseen_entities = map.waits_for_mess ? "the map that MESS makes of this source"
                                                     : "the file that the map takes in with $include";
    }
    std::size_t entity_count = map.entities.size();
    for (const script::FileUse& use : scripts.effects().files) {
        if (use.kind == script::FileUse::Kind::entity_file) {
            load_entities(scripts, site, files, use, entity_count);
        } else if (use.kind == script::FileUse::Kind::data_file) {
            read_data_file(scripts, site, files, use);
        }
    }
    return scripts;
}

} // namespace maplint
