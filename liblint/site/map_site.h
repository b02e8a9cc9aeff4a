#pragma once

#include "liblint/site/layout.h"
#include "libmap/content/map_cfg.h"

#include <chrono>

namespace maplint {

struct Surroundings;

/// A checkout or a copy leaves smaller gaps between the times of files.
constexpr std::chrono::minutes copying_time{1};
/// The files of one map get their times in any order from a checkout, and so close together.
constexpr std::chrono::seconds checkout_time{5};

/// TrenchBroom exports a source, and compiles it, under its name with this ending.
constexpr std::string_view export_ending = "-compile";

/// What players or a server have already: an archive, or content folders.
struct EarlierContent {
    std::string name;
    std::vector<const Root*> roots;
    /// A folder may be a server's, with many files that never were part of this release.
    bool is_folder = false;

    /// Throws FileError when it is not known whether there is such a file.
    const File* find(std::string_view path) const;
};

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
    /// For `pack`: the paths of the archive's maps and of what --add names, in lower case.
    std::shared_ptr<const StringSet> packed_by_name;
    /// Nothing is then removed or left out that another game would need.
    bool game_is_a_guess = false;
    const EarlierContent* earlier = nullptr; ///< What it is compared with, if anything.
    /// The default settings of the server that it runs on. A fresh server has none that matter.
    const MapCfg* server_cfg = nullptr;

    const Layout& layout() const;
    const Game& game() const { return *layout().game; }
    const SearchOrder& search() const { return layout().search; }
    /// The roots in whose maps/ a compiler may have put a form of it.
    std::vector<const Root*> compiling_roots() const;
    Lookup own_file() const;
    /// The file maps/NAME`suffix` of any root, or else the one beside the map.
    Lookup side_file(std::string_view suffix) const;
    /// Whether the user has named the file for the archive that this map goes into.
    bool is_added(std::string_view file) const {
        return packed_by_name && packed_by_name->contains(lower(file));
    }
    /// Then it is one of the game's own maps, or the list was made from a folder that has the mapper's files.
    bool is_in_stock_list() const;
    /// Why its custom files cannot be told from stock ones, and what to do. Nothing may then be listed or
    /// packed.
    std::optional<std::string> why_stock_is_needed() const;
};

// A map has several forms under one name, beside each other or in the roots.

/// Makes the site stand for the newest form. A .jmf, .rmf or .ent counts only where no .map or .bsp lies
/// beside it, since an editor saves those at any time. False when there is none.
bool take_newest_form(MapSite& site);
bool take_newest_compiled(MapSite& site);

/// For a .bsp: a source of its name that was saved over a minute later. Else empty.
std::string newer_source_of(const MapSite& site);

} // namespace maplint
