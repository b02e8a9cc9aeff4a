#pragma once

#include "liblint/analysis/map_facts.h"

#include <span>

namespace maplint {

/// What an earlier version of the map has under its own name, and this one lacks.
struct LeftBehind {
    std::string name;
    std::vector<std::string> paths;
    bool has_settings = false; ///< Its cfg is among them.
};

/// Whether it is null, or has only what `sync` writes by itself.
bool is_bare(const Game& game, const MapCfg* cfg);

/// Looks in these roots for a map of a near name, such as "m" for "m_v2".
std::optional<LeftBehind> find_left_behind(const MapFacts& facts, std::span<const Root* const> roots);

/// For a map that has no cfg or .res yet. A plain `sync` would write a bare cfg, which `--from` does not
/// replace.
std::optional<std::string> advice_for_new_version(const MapFacts& facts);

/// The way to take it along. `map_with_a_cfg` is the name of the new map, or empty while that has no cfg.
std::string advice_on(const LeftBehind& left, std::string_view map_with_a_cfg);

} // namespace maplint
