#include "liblint/jobs/audit/files_in_use.h"

#include "liblint/jobs/audit/named_files.h"
#include "liblint/site/install/game_folder.h"
#include "liblint/site/install/stock_evidence.h"
#include "libmap/base/disk.h"

#include <map>
#include <set>

namespace maplint {
namespace {

bool is_compiled_plugin(const Game& game, std::string_view path) {
    return istarts_with(path, game.server.addons) &&
           is_one_of(lower(extension_of(path)), {"amxx", "dll", "so"});
}

/// Sounds and pictures name no other file, and nothing loads what lies in the other folders.
bool may_hide_needs(const AccessFault& access_fault) {
    const std::string top = lower(before(access_fault.path, "/"));
    return is_one_of(top, {"", "maps", "models", "sprites", "events", "scripts", "addons"}) ||
           top.ends_with(".cfg");
}

/// A mirror has what players download, and not the cfgs, scripts and plugins that load it.
bool is_a_mirror(const Game& game, const Root& root) {
    const std::vector<const File*> files = root.files_in("maps/");
    const auto has = [&files](std::string_view ending) {
        return std::ranges::any_of(files,
                                   [ending](const File* file) { return iends_with(file->path, ending); });
    };
    return !is_content_folder(game, root.folder().value_or("/")) && has(".res") && !has(".cfg") &&
           !root.find_folder("scripts");
}

bool is_entity_file(const File& file) {
    return istarts_with(file.path, "scripts/") && iends_with(file.path, ".ent");
}

class SpareFinder {
public:
    SpareFinder(const Surroundings& around, const ServerFacts& server, FilesInUse& in_use)
        : server_(server), around_(around), in_use_(in_use) {}

    std::vector<SpareFile> find() {
        add_settings();
        sort_files();
        // What a kept file needs is kept, and may need more in turn.
        while (!pending_.empty()) {
            follow(std::exchange(pending_, {}));
            take_files_in_use();
        }
        spread_doubts();
        spare_targets_of_links();
        return std::move(spare_);
    }

private:
    void add_settings() {
        for (const std::string& words : server_.unread) {
            in_use_.suspect({.why = words});
        }
        if (!around_.layout.search.knows_stock()) {
            in_use_.suspect({.why = "nothing says which files ship with the game; pass --game or --stock"});
        }
        for (const File* file : server_.settings_files) {
            in_use_.add_paths({file->path});
        }
        for (const ListedMap& map : server_.listed_maps) {
            if (!in_use_.map_names().contains(lower(map.name))) {
                in_use_.add_side_files(around_, std::string(map.name));
            }
        }
        // A path in these settings may start in a folder with the map's name.
        if (server_.default_cfg) {
            for (const std::string& name : StringSet(in_use_.map_names())) {
                in_use_.add_side_files(around_, name, server_.default_cfg->source);
            }
        }
        for (const std::string& path : server_.plugin_scripts) {
            in_use_.add_script(around_, path);
        }
    }

    /// Only custom files in the audited folders can be spare. All the others stay.
    void sort_files() {
        const SearchOrder& search = around_.layout.search;
        const std::set<const File*> audited(server_.files.begin(), server_.files.end());
        const File* plugin = nullptr;
        for (const Root* root : search.roots) {
            const Tree tree = root->tree_under("");
            // Without a list, nothing tells custom files there from stock ones.
            const bool may_be_stock = search.stock_list == nullptr && is_the_games_own(game_, *root);
            // In Half-Life, each content folder serves the game's plugins and bots, and a mirror has any
            // name.
            if (game_.install.mixes_files || is_copy_of_the_game(game_, *root) || is_a_mirror(game_, *root)) {
                games_own_.insert(root);
            }
            for (const File* file : tree.files) {
                if (audited.contains(file) && !may_be_stock &&
                    search.locate(file->path).status != FileStatus::stock) {
                    spare_.push_back({file});
                } else {
                    pending_.push_back(file);
                }
                plugin = is_compiled_plugin(game_, file->path) &&
                                 (plugin == nullptr || !iends_with(plugin->path, ".amxx"))
                             ? file
                             : plugin;
            }
            for (const AccessFault* access_fault : tree.access_faults) {
                if (may_hide_needs(*access_fault)) {
                    in_use_.suspect({.why = access_fault->words()});
                }
            }
        }
        if (plugin != nullptr) {
            in_use_.suspect({Suspicion::Reach::download,
                             "a compiled plugin such as " + plugin->display() + " may load them"});
        }
        take_files_in_use();
    }

    void take_files_in_use() {
        std::vector<SpareFile> still_spare;
        for (const SpareFile& spare : spare_) {
            if (in_use_.has(game_, spare.file->path)) {
                pending_.push_back(spare.file);
            } else {
                still_spare.push_back(spare);
            }
        }
        spare_ = std::move(still_spare);
    }

    void follow(const std::vector<const File*>& files) {
        std::vector<std::string> scripts;
        for (const File* file : files) {
            kept_.push_back(file);
            NamedFiles named = files_named_by(around_, *file);
            in_use_.add_paths(named.paths);
            if (named.suspicion) {
                in_use_.suspect(std::move(*named.suspicion));
            } else if (is_entity_file(*file)) {
                in_use_.add_entities(around_, *file);
            } else if (file->path.ends_with(".as") && !in_use_.has_followed(file->path)) {
                scripts.push_back(file->path);
            }
        }
        follow_scripts(scripts);
    }

    /// A file that is only included lacks the constants of its includer, so it is not read alone.
    void follow_scripts(const std::vector<std::string>& paths) {
        StringSet included;
        std::set<std::string> plugins;
        for (const std::string& path : paths) {
            try {
                const std::shared_ptr<const script::Module> module = around_.scripts.module({path});
                for (const script::ModuleFile& file : std::span(module->files()).subspan(1)) {
                    included.insert(lower(file.path));
                }
                if (!module->entry_points(game_.scripts.plugin_entry_point).empty()) {
                    plugins.insert(path);
                }
            } catch (const LimitError& error) {
                in_use_.suspect({.why = error.what()});
            }
        }
        for (const std::string& path : paths) {
            if (!included.contains(lower(path)) || plugins.contains(path)) {
                in_use_.add_script(around_, path);
            }
        }
        // Those that only include each other.
        for (const std::string& path : paths) {
            if (!in_use_.has_followed(path)) {
                in_use_.add_script(around_, path);
            }
        }
    }

    void doubt(const Suspicion& suspicion, std::vector<const SpareFile*>& doubted) {
        for (SpareFile& spare : spare_) {
            if (spare.doubt.empty() && suspicion.includes(spare.file->path)) {
                spare.doubt = suspicion.why;
                doubted.push_back(&spare);
            }
        }
    }

    NamedFiles named_by_entities(const File& file) const {
        FilesInUse loaded;
        loaded.add_entities(around_, file);
        const std::set<Suspicion>& suspicions = loaded.suspicions();
        return {{loaded.paths().begin(), loaded.paths().end()},
                suspicions.empty() ? std::nullopt : std::optional(*suspicions.begin())};
    }

    /// What a file in doubt names is in doubt too.
    void spread_doubts() {
        std::vector<const SpareFile*> doubted;
        std::set<std::pair<Suspicion::Reach, std::string>> tried;
        const auto doubt_once = [&](const Suspicion& suspicion) {
            if (tried.emplace(suspicion.reach, suspicion.wildcard).second) {
                doubt(suspicion, doubted);
            }
        };
        std::ranges::for_each(in_use_.suspicions(), doubt_once);
        StringMap<std::vector<SpareFile*>> by_path;
        for (SpareFile& spare : spare_) {
            by_path[lower(spare.file->path)].push_back(&spare);
            if (spare.doubt.empty() && games_own_.contains(spare.file->root)) {
                spare.doubt = "they lie in the game's own folder, or in a copy or mirror of it, so the game, "
                              "a plugin or "
                              "another mod may load them";
                doubted.push_back(&spare);
            }
        }
        for (std::size_t next = 0; next < doubted.size() && doubted.size() < spare_.size(); ++next) {
            const auto [file, why] = *doubted[next];
            const NamedFiles named =
                is_entity_file(*file) ? named_by_entities(*file) : files_named_by(around_, *file);
            for (const std::string& path : named.paths) {
                for (SpareFile* spare : by_path[lower(path)]) {
                    if (spare->doubt.empty()) {
                        spare->doubt = why;
                        doubted.push_back(spare);
                    }
                }
            }
            if (named.suspicion) {
                doubt_once(*named.suspicion);
            }
        }
    }

    /// Through a link, a file may be in use or in doubt under another path.
    void spare_targets_of_links() {
        for (const std::string& path : in_use_.paths()) {
            if (const File* file = around_.layout.search.locate(path, path).file;
                file != nullptr && file->is_linked) {
                kept_.push_back(file);
            }
        }
        if (std::ranges::none_of(kept_, &File::is_linked) &&
            std::ranges::none_of(server_.files, &File::is_linked)) {
            return;
        }
        const auto identity = [](const File* file) { return identity_of(to_path(file->display())); };
        std::set<std::optional<FileIdentity>> kept;
        std::ranges::transform(kept_, std::inserter(kept, kept.end()), identity);
        std::erase_if(spare_, [&](const SpareFile& spare) { return kept.contains(identity(spare.file)); });
        std::map<std::optional<FileIdentity>, std::string> doubts;
        for (const SpareFile& spare : spare_) {
            if (!spare.doubt.empty()) {
                doubts.emplace(identity(spare.file), spare.doubt);
            }
        }
        for (SpareFile& spare : spare_) {
            spare.doubt = spare.doubt.empty() ? doubts[identity(spare.file)] : spare.doubt;
        }
    }

    const ServerFacts& server_;
    const Surroundings& around_;
    const Game& game_ = *around_.layout.game;
    FilesInUse& in_use_;
    std::vector<SpareFile> spare_;
    std::vector<const File*> pending_; ///< Kept, and not yet followed.
    std::vector<const File*> kept_;
    std::set<const Root*> games_own_; ///< What loads from these cannot be known.
};

} // namespace

std::vector<SpareFile> find_spare_files(const Surroundings& around, const ServerFacts& server,
                                        FilesInUse& in_use) {
    return SpareFinder(around, server, in_use).find();
}

} // namespace maplint
