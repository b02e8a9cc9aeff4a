#include "liblint/site/script_index.h"

#include "liblint/site/resolve.h"
#include "liblint/site/script_library.h"
#include "libmap/content/map_cfg.h"

#include <algorithm>
#include <set>

namespace maplint {
namespace {

bool does_more_than_register(const Game& game, const script::Module& module) {
    if (module.effects().registrations.size() > 1 || !module.entry_points("MapActivate").empty() ||
        !module.entry_points("MapStart").empty()) {
        return true;
    }
    const script::Symbols& symbols = module.symbols();
    return std::ranges::any_of(symbols.calls(), [&](const script::Call& call) {
        const std::string_view name = call.caller->tokens()[call.name].text;
        return call.caller->is_function() && call.caller->reach != script::Reach::never &&
               !symbols.declares(name) && !game.scripts.registering_words.contains(name);
    });
}

} // namespace

ScriptIndex::ScriptIndex(const Layout& layout, const ScriptLibrary& library)
    : layout_(layout), library_(library) {
    for (const Root* root : layout.search.roots) {
        for (const File* file : layout_.game->has.scripts
                                    ? root->tree_under(layout_.game->folders.scripts).files
                                    : std::vector<const File*>{}) {
            if (!iends_with(file->path, ".as") || is_mac_companion(file->path) ||
                layout.search.locate(file->path).file != file) {
                continue;
            }
            try {
                const auto source = file->open()->read_all(limits::script_file);
                scripts_.push_back(file);
                scan(scripts_.size() - 1, source->text());
            } catch (const FileError&) {
                // It is reported for the maps that load it, and is nothing to the others.
                continue;
            }
        }
    }
}

void ScriptIndex::scan(std::size_t script, std::string_view text) {
    const auto note = [script](std::vector<std::size_t>& scripts) {
        if (scripts.empty() || scripts.back() != script) {
            scripts.push_back(script);
        }
    };
    std::size_t next_double = text.find('"');
    std::size_t next_single = text.find('\'');
    for (std::size_t open = std::min(next_double, next_single); open != std::string_view::npos;
         open = std::min(next_double, next_single)) {
        (text[open] == '"' ? next_double : next_single) = text.find(text[open], open + 1);
        const std::string_view quoted =
            before(text.substr(0, std::min(next_double, next_single)).substr(open + 1), "\n");
        constexpr std::size_t room_for_directive = 24;
        const std::size_t lead = std::min(open, room_for_directive);
        if (trim(text.substr(open - lead, lead)).ends_with("#include")) {
            note(includers_by_lower_path_[lower(
                script::included_path(scripts_[script]->path, quoted).value_or(""))]);
        } else if (!quoted.empty() && std::ranges::all_of(quoted, is_word_character)) {
            note(scripts_by_quoted_word_[std::string(quoted)]);
        }
    }
}

const ScriptIndex::Search& ScriptIndex::search_for(std::string_view classname) const {
    return registrars_.get(std::string(classname), [&] { return find_registrars(classname); });
}

ScriptIndex::Search ScriptIndex::find_registrars(std::string_view classname) const {
    const auto mentions = scripts_by_quoted_word_.find(classname);
    if (mentions == scripts_by_quoted_word_.end()) {
        return {};
    }

    std::vector<std::size_t> candidates = mentions->second;
    std::set<std::size_t> seen(candidates.begin(), candidates.end());
    std::vector<Registrar> registrars;
    for (std::size_t next = 0; next < std::min(candidates.size(), most_candidates); ++next) {
        const std::string& path = scripts_[candidates[next]]->path;
        if (const auto includers = includers_by_lower_path_.find(lower(path));
            includers != includers_by_lower_path_.end()) {
            std::ranges::copy_if(includers->second, std::back_inserter(candidates),
                                 [&](std::size_t includer) { return seen.insert(includer).second; });
        }
        try {
            const auto shared_module = library_.module({path});
            const script::Module& module = *shared_module;
            const script::ScriptFile* own = module.files().front().script;
            const script::Registration* registration = module.registration_of(classname);
            if (registration != nullptr && own != nullptr) {
                const auto inits = module.entry_points("MapInit");
                registrars.push_back({path, registration->location.source == own->source.get(),
                                      registration->reached &&
                                          (inits.empty() ? registration->location.source == own->source.get()
                                                         : inits.size() == 1 && inits.front()->file == own),
                                      does_more_than_register(*layout_.game, module)});
            }
        } catch (const LimitError&) {
            continue;
        }
    }
    std::ranges::sort(registrars, {}, &Registrar::path);
    return {std::move(registrars), candidates.size() > most_candidates};
}

const std::vector<std::string>& ScriptIndex::definers_of(std::string_view function) const {
    const auto defines_it = [&](const File& file) {
        if (!contains(file.open()->read_all(limits::script_file)->text(),
                      function.substr(function.rfind(':') + 1))) {
            return false;
        }
        const auto module = library_.module({file.path});
        const script::Symbol* symbol = module->symbols().resolve(function, "");
        return symbol != nullptr && std::ranges::count(symbol->functions, module->files().front().script,
                                                       &script::Routine::file) > 0;
    };
    return definers_.get(std::string(function), [&] {
        std::vector<std::string> paths;
        for (const File* file : scripts_) {
            try {
                if (paths.size() < most_candidates && defines_it(*file)) {
                    paths.push_back(file->path);
                }
            } catch (const FileError&) {
                continue;
            }
        }
        return paths;
    });
}

StringMap<std::vector<std::string>> ScriptIndex::read_cfgs() const {
    StringMap<std::vector<std::string>> maps_by_script;
    for (const Root* root : layout_.search.roots) {
        for (const File* file : root->files_in("maps/")) {
            if (!iends_with(file->path, ".cfg")) {
                continue;
            }
            try {
                const MapCfg cfg(file->open()->read_all(limits::list_file));
                for (const CfgLine& setting : cfg.settings) {
                    if (iequals(setting.name, "map_script")) {
                        maps_by_script[resolve_script(layout_, setting.value).key].emplace_back(
                            without_extension(file_name_of(file->path)));
                    }
                }
            } catch (const FileError&) {
                // It is reported for its own map.
                continue;
            }
        }
    }
    return maps_by_script;
}

std::optional<std::string> ScriptIndex::other_owner_of(std::string_view script,
                                                       std::string_view map_name) const {
    std::vector<std::string> owners;
    for (const std::string_view part :
         split(without_extension(script.substr(layout_.game->folders.scripts.size())), '/')) {
        if (iequals(part, map_name)) {
            return std::nullopt;
        }
        if (layout_.search.locate("maps/" + std::string(part) + ".bsp").present()) {
            owners.emplace_back(part);
        }
    }
    const auto& loaders = maps_by_lower_script_.get([this] { return read_cfgs(); });
    if (const auto found = loaders.find(lower(script)); found != loaders.end()) {
        std::ranges::copy_if(found->second, std::back_inserter(owners),
                             [&](const std::string& map) { return !iequals(map, map_name); });
    }
    return owners.empty() ? std::nullopt : std::optional(owners.front());
}

} // namespace maplint
