#pragma once

#include "fgd/class_set.h"
#include "liblint/site/dependencies.h"
#include "liblint/site/file_cache.h"
#include "liblint/site/script_index.h"
#include "libmap/content/search_order.h"
#include "libscript/compiler/compile.h"
#include "libscript/module.h"

#include <future>
#include <map>
#include <mutex>
#include <set>

namespace maplint {

/// The game's API file, which is read when it is first needed. Safe to share between threads.
class ApiFile {
public:
    explicit ApiFile(std::string path) : path_(std::move(path)) {}

    /// Throws FileError.
    const script::GameApi& get() const;

private:
    std::string path_;
    Once<script::GameApi> api_;
};

/// What the compiler left unchecked, for each map on which it ran. Safe to share between threads.
class CompileGaps {
public:
    void add(const std::string& map, const script::CompileGap& gap);
    /// Null when there is none.
    const script::CompileGap* find(const std::string& map) const;

private:
    mutable std::mutex mutex_;
    std::map<std::string, const script::CompileGap*> by_map_;
};

/// The content around the maps of one folder or archive, with what has been worked out from it.
/// Safe to share between threads.
struct Surroundings {
    SearchOrder search;
    const Root* beside = nullptr; ///< The folder that the maps lie in.
    /// The game's own folder, when custom maps lie in it among the stock files.
    const Root* mixed_root = nullptr;
    /// They are parsed on another thread, while the map and its scripts are read.
    std::shared_future<fgd::ClassSet> coming_classes;
    const FileCache* files = nullptr;
    const ApiFile* api_file = nullptr; ///< Null when there is none.

    /// Throws LimitError.
    const fgd::ClassSet& classes() const { return coming_classes.get(); }
    const Resolved& resolved(std::string_view base, std::string_view value, Writer writer) const;
    std::shared_ptr<const script::Module> module(const std::vector<std::string>& entry_paths) const;
    /// Compiles the scripts of the map at that path. Needs the API file, and a module whose files were all
    /// read. Throws FileError.
    const script::Compilation& compilation(const std::string& map, const script::Module& module) const;
    const ScriptIndex& script_index() const;
    const Dependencies& dependencies(const File& file, Role role) const;
    const Tree& own_tree() const;
    /// The name of another map's .res that is this very file, through a link.
    std::optional<std::string> other_name_of(const File& res) const;
    /// The custom files that match a path with * in it, and the access faults that may hide more.
    const Tree& matches_of(const std::string& wildcard) const;

    /// Each module holds the names of all its files, so thousands that share a library would fill the memory.
    RecentCache<std::string, script::Module> known_modules{8};
    OnceCache<std::string, script::Compilation> known_compilations;
    mutable CompileGaps compile_gaps;
    OnceCache<std::string, Resolved> known_paths;
    OnceCache<std::string, Tree> known_matches;
    Once<ScriptIndex> known_index;
    Once<Tree> known_tree;
    Once<std::map<FileIdentity, std::set<std::string>>> known_res_names;
    std::array<OnceCache<const File*, Dependencies>, role_count> known_dependencies;
};

struct EarlierRelease;
struct MapCfg;

/// One map, and where its files are.
struct MapSite {
    std::string path; ///< As messages give it.
    std::string name;
    const Surroundings* around = nullptr;
    std::vector<std::string> extra_files; ///< Needs that the author declares.
    /// The map's file, when it need not be the one that the surroundings were found from.
    Lookup form;
    std::string newer_source;
    bool is_being_packed = false;
    const EarlierRelease* earlier = nullptr; ///< What it is compared with, if anything.
    /// The default settings of the server that it runs on. A fresh server has none that matter.
    const MapCfg* server_cfg = nullptr;

    const SearchOrder& search() const { return around->search; }
    Lookup own_file() const;
    /// The file maps/NAME`suffix` of any root, or else the one beside the map.
    Lookup side_file(std::string_view suffix) const;
};

} // namespace maplint
