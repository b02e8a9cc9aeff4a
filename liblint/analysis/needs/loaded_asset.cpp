
#include "liblint/analysis/needs/needs.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

/// The file itself where nothing replaces it. None when the list cannot be read.
std::optional<std::string> after_replacing(const MapFacts& facts, const Paths& paths, const Assets& assets,
                                           std::string_view path) {
    const bool is_sound = kind_of(path) == AssetKind::sound;
    const std::optional<MapSetting> setting = facts.setting(is_sound ? "globalsoundlist" : "globalmodellist");
    if (!setting || !facts.game().has.map_cfg) {
        return facts.cfg_access_fault() == nullptr ? std::optional(std::string(path)) : std::nullopt;
    }
    const std::string base = (is_sound ? "sound/" : "models/") + facts.site().name + "/";
    const File* file = paths.resolved(base, setting->value, Writer::other_file).located.file;
    if (file == nullptr) {
        return std::nullopt;
    }
    const Dependencies& list = assets.dependencies(*file, is_sound ? Role::sound_list : Role::model_list);
    const std::string key = lower(path);
    if (!list.replaced.contains(key)) {
        return list.list && list.list->readable ? std::optional(std::string(path)) : std::nullopt;
    }
    const auto substitute = list.substitute_by_original.find(key);
    return substitute != list.substitute_by_original.end()
               ? std::optional(list.files[substitute->second].target.path)
               : std::nullopt;
}

} // namespace

LoadedAsset find_loaded_asset(const MapFacts& facts, const Paths& paths, const Assets& assets,
                              std::string_view path) {
    LoadedAsset loaded{after_replacing(facts, paths, assets, path).value_or("")};
    if (const File* file = is_asset_name(loaded.path) ? facts.search().locate(loaded.path).file : nullptr) {
        loaded.asset = facts.files().asset(*file).value.get();
    }
    return loaded;
}

} // namespace maplint
