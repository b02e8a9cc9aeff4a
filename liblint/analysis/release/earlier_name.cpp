#include "liblint/analysis/release/earlier_name.h"

#include "liblint/site/file_cache.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

#include <map>

namespace maplint {
namespace {

/// "m_v2" and "m_beta3_fix" give "m". A number alone stays, since "m2" may be the next map of a campaign.
std::string_view without_version(std::string_view name) {
    const std::size_t mark = name.find_last_of("_-");
    const std::string word =
        mark != std::string_view::npos ? lower(without_number(name.substr(mark + 1))) : "";
    return mark > 0 && is_one_of(word, {"v", "ver", "version", "beta", "alpha", "rc", "final", "fix", "fixed",
                                        "new", "update", "test"})
               ? without_version(name.substr(0, mark))
               : name;
}

bool may_be_earlier(std::string_view other, std::string_view name) {
    const std::string_view plain = without_version(name);
    return !iequals(other, name) &&
           (iequals(without_version(other), plain) || iequals(other, without_number(name)));
}

bool has_more_settings(const Game& game, const File& file, const MapCfg* own) {
    const Parsed<MapCfg> other =
        parse_or_damage<MapCfg>([&] { return file.open()->read_all(limits::list_file); });
    return other.value && is_bare(game, own) &&
           (!is_bare(game, other.value.get()) || (own == nullptr && !other.value->settings.empty()));
}

bool cfg_leads_to(const Game& game, const File& file, std::string_view name) {
    const Parsed<MapCfg> cfg =
        parse_or_damage<MapCfg>([&] { return file.open()->read_all(limits::list_file); });
    return cfg.value && std::ranges::any_of(game.cfg.known, [&](const KnownSetting& known) {
               const CfgLine* line =
                   known.value == SettingValue::next_map ? cfg.value->find(known.name) : nullptr;
               return line != nullptr && iequals(line->value, name);
           });
}

bool map_leads_to(const Game& game, const File& file, std::string_view name) {
    const Parsed<MapFile> other = parse_or_damage<MapFile>([&] { return read_map_file(file.open(), game); });
    return other.value && std::ranges::any_of(other.value->map.entities, [&](const Entity& entity) {
               const std::string_view key = game.classes.traits_of(entity.classname).map_key;
               return !key.empty() && iequals(entity.get(key), name);
           });
}

/// A map that leads to this one is the one before it in a campaign, and no earlier version.
bool leads_here(const MapFacts& facts, std::span<const Root* const> roots, const std::string& other) {
    return std::ranges::any_of(roots, [&](const Root* root) {
        const File* cfg = root->find("maps/" + other + ".cfg");
        const File* map = root->find("maps/" + other + ".bsp");
        map = map != nullptr ? map : root->find("maps/" + other + ".map");
        return (cfg != nullptr && cfg_leads_to(facts.game(), *cfg, facts.site().name)) ||
               (map != nullptr && map_leads_to(facts.game(), *map, facts.site().name));
    });
}

} // namespace

bool is_bare(const Game& game, const MapCfg* cfg) {
    return cfg == nullptr ||
           (cfg->readable && std::ranges::all_of(cfg->settings, [&](const CfgLine& setting) {
                return iequals(setting.name, "map_script") ||
                       std::ranges::count(game.cfg.default_weapons, setting.name) > 0;
            }));
}

std::optional<LeftBehind> find_left_behind(const MapFacts& facts, std::span<const Root* const> roots) {
    const MapSite& site = facts.site();
    const std::string_view shared_start = without_number(without_version(site.name));
    if (shared_start == site.name) {
        return std::nullopt;
    }
    const Names& suffixes = facts.game().folders.carried_side_files;
    std::map<std::string, LeftBehind> by_name;
    for (const Root* root : roots) {
        for (const File* file : root->files_in("maps/")) {
            const std::string_view file_name = file_name_of(file->path);
            if (!istarts_with(file_name, shared_start)) {
                continue;
            }
            const auto suffix = std::ranges::find_if(
                suffixes, [&](std::string_view one) { return iends_with(file_name, one); });
            if (suffix == suffixes.end()) {
                continue;
            }
            const std::string_view name = file_name.substr(0, file_name.size() - suffix->size());
            const bool is_cfg = *suffix == ".cfg";
            if (may_be_earlier(name, site.name) &&
                (is_cfg ? has_more_settings(facts.game(), *file, facts.cfg())
                        : site.side_file(*suffix).file == nullptr)) {
                LeftBehind& left =
                    by_name.try_emplace(lower(name), LeftBehind{std::string(name)}).first->second;
                left.paths.push_back(file->path);
                left.has_settings |= is_cfg;
            }
        }
    }
    // Of several versions, the last before this one. Few are asked, since each is a map to read.
    while (!by_name.empty()) {
        const auto after = by_name.lower_bound(lower(site.name));
        const auto nearest = after != by_name.begin() ? std::prev(after) : after;
        if (!leads_here(facts, roots, nearest->second.name)) {
            return nearest->second;
        }
        by_name.erase(nearest);
    }
    return std::nullopt;
}

std::optional<std::string> advice_for_new_version(const MapFacts& facts) {
    const std::optional<LeftBehind> left = facts.cfg() == nullptr && facts.res() == nullptr
                                               ? find_left_behind(facts, {&facts.search().own, 1})
                                               : std::nullopt;
    return left ? std::optional(
                      fmt::format("{}, which takes {} along", advice_on(*left, ""), listed(left->paths)))
                : std::nullopt;
}

std::string advice_on(const LeftBehind& left, std::string_view map_with_a_cfg) {
    return fmt::format("if this is a new version of {0}, {1}run `maplint sync --from {0}`", left.name,
                       left.has_settings && !map_with_a_cfg.empty()
                           ? fmt::format("delete {}.cfg and ", map_with_a_cfg)
                           : "");
}

} // namespace maplint
