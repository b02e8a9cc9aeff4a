#pragma once

#include "liblint/analysis/map_scripts.h"
#include "liblint/site/map_file.h"
#include "liblint/site/map_site.h"
#include "libplay/map/map_entities.h"

#include "libmap/content/res_file.h"

namespace maplint {

class Landing;
struct LastCompile;
struct Leak;
class Links;
struct LoadedAsset;
struct Needs;
class Level;
struct Pit;
class Plan;
struct Play;
struct PlanOptions;
struct RespawnLoops;
struct Route;
class Search;
struct Solid;
struct SourceTextures;
struct Suspicions;
struct Walk;

/// A setting that the cfg or worldspawn may hold.
struct MapSetting {
    std::string_view value;
    SourceLocation location;
    const Entity* world = nullptr; ///< Set when the value is worldspawn's.
};

/// A map's .cfg or .res.
template <class Text>
struct SideRead {
    std::unique_ptr<const Text> text;
    std::optional<AccessFault>
        access_fault; ///< With one, it is not known whether there is such a file, or what it holds.
};

/// All that is known of one map. The costly parts are worked out on first use. For one thread.
class MapFacts {
public:
    /// With `cfg_text`, the map is seen as it would be with that cfg. Throws FileError.
    MapFacts(const MapSite& site, const MapFile& file, std::shared_ptr<const Source> cfg_text = {});
    MapFacts(const MapFacts&) = delete;
    MapFacts& operator=(const MapFacts&) = delete;
    ~MapFacts();

    const MapSite& site() const { return site_; }
    const Layout& layout() const { return layout_; }
    const Game& game() const { return *layout_.game; }
    const SearchOrder& search() const { return layout_.search; }
    const MapFile& file() const { return file_; }
    const Map& map() const { return file_.map; }
    const BspFile* bsp() const { return file_.bsp.get(); }
    /// Null when the map has none, or an access fault hides it.
    const MapCfg* cfg() const { return cfg_.text.get(); }
    const ResFile* res() const { return res_.text.get(); }
    const MapCfg* skill_cfg() const;
    const AccessFault* cfg_access_fault() const { return cfg_.access_fault ? &*cfg_.access_fault : nullptr; }
    const AccessFault* res_access_fault() const { return res_.access_fault ? &*res_.access_fault : nullptr; }
    /// The cfg's, or else worldspawn's.
    std::optional<MapSetting> setting(std::string_view name) const;

    /// The func_detail or the like that has this name in a source, or null.
    const Entity* dropped_named(std::string_view name) const;

    const MapScripts& scripts() const { return scripts_; }
    const MapEntities& entities() const { return entities_; }
    const Links& links() const;
    const Needs& needs() const;
    const Landing& landing() const;
    const RespawnLoops& respawn_loops() const;
    const Level& level() const;
    /// Words for a script that may end the map, or may do anything. Empty when there is none.
    const std::string& script_doubt() const;
    /// None for a map past a limit.
    const std::optional<Search>& play_without_walls() const;
    const Play& play() const;
    /// One for the map, or one for each objective that a team may get to. None without hulls.
    const std::vector<Walk>& walks() const;
    const Route& route() const;
    /// Nothing outside a co-op game.
    const Suspicions& suspicions() const;
    const std::vector<Pit>& pits() const;
    /// Null unless play() has been called.
    const Play* played() const { return played_; }
    const LastCompile& last_compile() const;
    const Leak& leak() const;
    /// These two are empty unless the map is a source.
    const std::vector<Solid>& solids() const;
    const SourceTextures& source_textures() const;
    /// Another form of this map. Null when it cannot be read.
    const Map* other_form(const File& file) const;
    /// For an entity of a .bsp: the one in its .map. Null when that is not known.
    const Entity* source_of(const Entity& entity) const;
    /// What `sync` would write without flags.
    const Plan& plan() const;
    Plan plan_with(const PlanOptions& options) const;
    /// `path` is from the root.
    LoadedAsset loaded_asset(std::string_view path) const;
    /// Null without the API file, and where a script was not read. Throws FileError.
    const script::Compilation* compile() const;
    /// Null unless compile() has given one.
    const script::Compilation* compilation() const { return compilation_; }

    // What the maps of its folder share.
    const FileCache& files() const;
    const fgd::ClassSet& fgds() const;
    const ScriptIndex& script_index() const;
    /// Null when there is no API file. Throws FileError.
    const script::GameApi* script_api() const;
    const Tree& own_tree() const;

private:
    const MapSite& site_;
    const Layout& layout_;
    const MapFile& file_;
    SideRead<MapCfg> cfg_;
    SideRead<ResFile> res_;
    MapScripts scripts_;
    MapEntities entities_;
    Once<SideRead<MapCfg>> skill_cfg_;
    Once<ViewMap<const Entity*>> dropped_;
    Once<Links> links_;
    Once<std::string> script_doubt_;
    Once<Needs> needs_;
    Once<Landing> landing_;
    Once<RespawnLoops> respawn_loops_;
    Once<Plan> plan_;
    Once<Level> level_;
    Once<std::optional<Search>> play_without_walls_;
    Once<Play> play_;
    Once<std::vector<Walk>> walks_;
    Once<Route> route_;
    Once<Suspicions> suspicions_;
    Once<std::vector<Pit>> pits_;
    mutable const Play* played_ = nullptr;
    Once<LastCompile> last_compile_;
    Once<Leak> leak_;
    Once<std::vector<Solid>> solids_;
    Once<SourceTextures> source_textures_;
    OnceCache<const File*, std::optional<Map>> other_forms_;
    Once<std::vector<const Entity*>> source_entities_;
    mutable const script::Compilation* compilation_ = nullptr;
};

} // namespace maplint
