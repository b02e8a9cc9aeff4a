#include "liblint/analysis/map_facts.h"

#include "liblint/analysis/compile/last_compile.h"
#include "liblint/analysis/compile/leak_line.h"
#include "liblint/analysis/compile/source_entities.h"
#include "liblint/analysis/compile/source_textures.h"
#include "liblint/analysis/landing/respawn_loops.h"
#include "liblint/analysis/needs/needs.h"
#include "liblint/analysis/plan/plan.h"
#include "liblint/analysis/play/lockouts.h"
#include "liblint/analysis/play/route.h"
#include "liblint/site/compiler_files.h"
#include "liblint/site/surroundings.h"
#include "libplay/map/links.h"

namespace maplint {
namespace {

template <class Text>
SideRead<Text> read_side_file(const MapSite& site, const Map& map, std::string_view suffix) {
    const bool is_read =
        map.form != MapForm::fragment && (site.game().has.map_cfg || !suffix.ends_with(".cfg"));
    const Lookup found = is_read ? site.side_file(suffix) : Lookup{};
    if (found.file == nullptr) {
        return {nullptr, found.access_fault != nullptr ? std::optional(*found.access_fault) : std::nullopt};
    }
    Parsed<Text> read =
        parse_or_damage<Text>([&] { return found.file->open()->read_all(limits::list_file); });
    if (!read.value) {
        return {nullptr,
                AccessFault{AccessFault::Kind::unreadable, found.file->root, found.file->path, read.damage}};
    }
    return {std::move(read.value)};
}

} // namespace

MapFacts::MapFacts(const MapSite& site, const MapFile& file, std::shared_ptr<const Source> cfg_text)
    : site_(site), layout_(site.layout()), file_(file),
      cfg_(cfg_text ? SideRead<MapCfg>{std::make_unique<const MapCfg>(std::move(cfg_text))}
                    : read_side_file<MapCfg>(site, file.map, ".cfg")),
      res_(read_side_file<ResFile>(site, file.map, ".res")),
      scripts_(find_scripts(site, site.around->scripts, files(), file.map, cfg(), cfg_access_fault())),
      entities_(game(), file.map, scripts_.loaded_maps(), scripts_, fgds()) {}

MapFacts::~MapFacts() = default;

const MapCfg* MapFacts::skill_cfg() const {
    return skill_cfg_.get([this] { return read_side_file<MapCfg>(site_, map(), "_skl.cfg"); }).text.get();
}

std::optional<MapSetting> MapFacts::setting(std::string_view name) const {
    if (const CfgLine* line = cfg() != nullptr ? cfg()->find(name) : nullptr;
        line != nullptr && !line->value.empty()) {
        return MapSetting{line->value, line->location};
    }
    const Entity* world = map().world();
    if (const Pair* pair = world != nullptr ? world->find(name) : nullptr;
        pair != nullptr && !pair->value.empty()) {
        return MapSetting{pair->value, world->location_of(*pair), world};
    }
    return std::nullopt;
}

const Entity* MapFacts::dropped_named(std::string_view name) const {
    const auto index = [this] {
        ViewMap<const Entity*> by_name;
        for (const Entity& entity : map().dropped) {
            by_name[entity.targetname] = &entity;
        }
        return by_name;
    };
    const auto* found = dropped_.get(index).find(name);
    return found != nullptr ? *found : nullptr;
}

const Links& MapFacts::links() const {
    return links_.get([this] { return Links(entities_); });
}

const Needs& MapFacts::needs() const {
    return needs_.get([this] { return find_needs(*this, site_.around->paths, site_.around->assets); });
}

const Landing& MapFacts::landing() const {
    return landing_.get([this] { return Landing(level(), bsp()); });
}

const RespawnLoops& MapFacts::respawn_loops() const {
    return respawn_loops_.get([this] { return find_respawn_loops(*this); });
}

const Level& MapFacts::level() const {
    return level_.get([this] {
        Settings settings;
        for (const CfgLine& line : cfg() != nullptr ? cfg()->settings : std::span<const CfgLine>{}) {
            settings[lower(line.name)] = line.value;
        }
        return Level(links(), std::move(settings), bsp());
    });
}

const std::string& MapFacts::script_doubt() const {
    return script_doubt_.get([this] { return find_script_doubt(*this); });
}

const std::optional<Search>& MapFacts::play_without_walls() const {
    return play_without_walls_.get([this] { return maplint::play_without_walls(level()); });
}

const Play& MapFacts::play() const {
    played_ = &play_.get([this] { return play_map(*this); });
    return *played_;
}

const std::vector<Walk>& MapFacts::walks() const {
    return walks_.get([this] { return find_walks(*this); });
}

const Suspicions& MapFacts::suspicions() const {
    return suspicions_.get([this] { return find_suspicions(*this); });
}

const Route& MapFacts::route() const {
    return route_.get([this] { return find_route(*this); });
}

const std::vector<Pit>& MapFacts::pits() const {
    return pits_.get([this] { return find_pits(*this); });
}

const LastCompile& MapFacts::last_compile() const {
    return last_compile_.get([this] { return find_last_compile(site_, bsp()); });
}

const Leak& MapFacts::leak() const {
    return leak_.get([this] { return find_leak(*this); });
}

const std::vector<Solid>& MapFacts::solids() const {
    return solids_.get([this] { return solids_of(map()); });
}

const SourceTextures& MapFacts::source_textures() const {
    return source_textures_.get([this] { return find_source_textures(*this); });
}

const Map* MapFacts::other_form(const File& file) const {
    if (&file == site_.own_file().file) {
        return &map();
    }
    const std::optional<Map>& form = other_forms_.get(&file, [&]() -> std::optional<Map> {
        try {
            return read_map_file(file.open(), game()).map;
        } catch (const FileError&) {
            return std::nullopt;
        }
    });
    return form ? &*form : nullptr;
}

const Entity* MapFacts::source_of(const Entity& entity) const {
    if (bsp() == nullptr || entity.location.source != map().source.get()) {
        return nullptr;
    }
    const std::vector<const Entity*>& matches = source_entities_.get([this] {
        const File* file = find_source_of(site_);
        const Map* source = file != nullptr ? other_form(*file) : nullptr;
        return source != nullptr ? match_source_entities(map(), *source) : std::vector<const Entity*>{};
    });
    return entity.index < matches.size() ? matches[entity.index] : nullptr;
}

const Plan& MapFacts::plan() const {
    return plan_.get([this] { return plan_with({}); });
}

Plan MapFacts::plan_with(const PlanOptions& options) const {
    return {*this, site_.around->scripts, site_.around->paths, options};
}

LoadedAsset MapFacts::loaded_asset(std::string_view path) const {
    return find_loaded_asset(*this, site_.around->paths, site_.around->assets, path);
}

const script::Compilation* MapFacts::compile() const {
    if (!layout_.script_api.empty() && scripts_.all_read()) {
        compilation_ = &site_.around->scripts.compilation(*scripts_.module);
    }
    return compilation_;
}

const FileCache& MapFacts::files() const {
    return site_.around->files;
}

const fgd::ClassSet& MapFacts::fgds() const {
    return site_.around->classes.get();
}

const ScriptIndex& MapFacts::script_index() const {
    return site_.around->scripts.index();
}

const script::GameApi* MapFacts::script_api() const {
    return site_.around->scripts.api();
}

const Tree& MapFacts::own_tree() const {
    return site_.around->paths.own_tree();
}

} // namespace maplint
