#include "liblint/analysis/release/earlier_name.h"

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
    // Of several versions, the last before this one.
    const auto after = by_name.lower_bound(lower(site.name));
    return by_name.empty() ? std::nullopt
                           : std::optional((after != by_name.begin() ? std::prev(after) : after)->second);
}

std::string advice_on(const LeftBehind& left, std::string_view map_with_a_cfg) {
    return fmt::format("if this is a new version of {0}, {1}run `maplint sync --from {0}`", left.name,
                       left.has_settings && !map_with_a_cfg.empty()
                           ? fmt::format("delete {}.cfg and ", map_with_a_cfg)
                           : "");
}

} // namespace maplint
