#include "liblint/site/surroundings.h"

#include "libmap/base/disk.h"
#include "libmap/content/asset_path.h"

namespace maplint {

const script::GameApi& ApiFile::get() const {
    return api_.get([this] {
        return script::read_game_api(*read_plain_text(*open_file(to_path(path_)), limits::api_file));
    });
}

void CompileGaps::add(const std::string& map, const script::CompileGap& gap) {
    const std::scoped_lock lock(mutex_);
    by_map_[map] = &gap;
}

const script::CompileGap* CompileGaps::find(const std::string& map) const {
    const std::scoped_lock lock(mutex_);
    const auto found = by_map_.find(map);
    return found != by_map_.end() ? found->second : nullptr;
}

const Resolved& Surroundings::resolved(std::string_view base, std::string_view value, Writer writer) const {
    std::string key;
    key.reserve(base.size() + value.size() + 2);
    key.append(1, static_cast<char>(writer)).append(base).append(1, '\0').append(value);
    return known_paths.get(key, [&] { return resolve(search, base, value, writer); });
}

std::shared_ptr<const script::Module>
Surroundings::module(const std::vector<std::string>& entry_paths) const {
    std::string key;
    for (const std::string& path : entry_paths) {
        key.append(path).push_back('\0');
    }
    return known_modules.get(key, [&] {
        return script::Module(entry_paths, [this](const std::string& path) -> const script::ScriptFile* {
            const File* file = search.locate(path).file;
            return file != nullptr ? files->script(*file).value.get() : nullptr;
        });
    });
}

const script::Compilation& Surroundings::compilation(const std::string& map,
                                                     const script::Module& module) const {
    std::string key;
    for (const script::ModuleFile& file : module.files()) {
        key.append(file.script->source->name()).push_back('\0');
    }
    const script::Compilation& result =
        known_compilations.get(key, [&] { return script::compile_module(module, api_file->get()); });
    if (result.gap) {
        compile_gaps.add(map, *result.gap);
    }
    return result;
}

const ScriptIndex& Surroundings::script_index() const {
    return known_index.get([this] { return ScriptIndex(*this); });
}

const Dependencies& Surroundings::dependencies(const File& file, Role role) const {
    return known_dependencies[static_cast<std::size_t>(role)].get(
        &file, [&] { return find_dependencies(search, *files, file, role); });
}

const Tree& Surroundings::own_tree() const {
    return known_tree.get([this] { return search.own->tree_under(""); });
}

std::optional<std::string> Surroundings::other_name_of(const File& res) const {
    const auto identity = [](const File& file) {
        return file.root->folder() ? identity_of(to_path(file.display())) : std::nullopt;
    };
    const auto& names_by_file = known_res_names.get([&] {
        std::map<FileIdentity, std::set<std::string>> names;
        std::vector<const File*> in_maps =
            beside != nullptr ? beside->files_in("") : std::vector<const File*>{};
        for (const Root* root : search.roots) {
            std::ranges::copy(root->files_in("maps/"), std::back_inserter(in_maps));
        }
        for (const File* file : in_maps) {
            if (const auto same = iends_with(file->path, ".res") ? identity(*file) : std::nullopt) {
                names[*same].emplace(file_name_of(file->path));
            }
        }
        return names;
    });
    if (const auto own = identity(res); own && names_by_file.contains(*own)) {
        for (const std::string& name : names_by_file.at(*own)) {
            if (!iequals(name, file_name_of(res.path))) {
                return name;
            }
        }
    }
    return std::nullopt;
}

const Tree& Surroundings::matches_of(const std::string& wildcard) const {
    return known_matches.get(wildcard, [&] {
        const std::string_view start = before(wildcard, "*");
        Tree matches;
        for (const Root* root : search.roots) {
            if (!search.may_use_all(root)) {
                continue;
            }
            const Tree tree = root->tree_under(folder_of(start));
            std::ranges::copy_if(tree.files, std::back_inserter(matches.files), [&](const File* file) {
                const Located located =
                    matches_wildcard(wildcard, file->path) ? search.locate(file->path) : Located{};
                return located.status == FileStatus::found && located.file == file &&
                       !is_mac_companion(file->path);
            });
            std::ranges::copy_if(tree.access_faults, std::back_inserter(matches.access_faults),
                                 [&](const AccessFault* access_fault) {
                                     return access_fault->is_folder()
                                                ? istarts_with(access_fault->path, start) ||
                                                      istarts_with(start, access_fault->path)
                                                : matches_wildcard(wildcard, access_fault->path);
                                 });
        }
        return matches;
    });
}

Lookup MapSite::own_file() const {
    const bool is_known = form.file != nullptr || form.access_fault != nullptr;
    return is_known || around->beside == nullptr ? form : around->beside->look_up(file_name_of(path));
}

Lookup MapSite::side_file(std::string_view suffix) const {
    const std::string file_name = name + std::string(suffix);
    const std::string in_maps = "maps/" + file_name;
    for (const Root* root : search().roots) {
        const Lookup found = search().may_use(root, in_maps) ? root->look_up(in_maps) : Lookup{};
        // Most side files are optional, so another root's maps/ is not taken to hide one.
        if (found.file != nullptr ||
            (found.access_fault != nullptr && (root == search().own || !found.access_fault->is_folder()))) {
            return found;
        }
    }
    return around->beside != nullptr ? around->beside->look_up(file_name) : Lookup{};
}

} // namespace maplint
