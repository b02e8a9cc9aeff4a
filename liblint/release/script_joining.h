#pragma once

#include "liblint/analysis/map_facts.h"

// The edits that a mapper must make where a map_script line alone will not do.
namespace maplint {

/// The path under scripts/maps/, without its extension.
std::string map_script_value(std::string_view path);

/// When a line for the script would give the module two of one entry point: why, and the edit that joins
/// them.
std::optional<std::string> why_it_would_clash(const MapFacts& facts, const std::string& path);

/// For a class that only scripts without a MapInit of their own register.
std::string how_to_include(const MapFacts& facts, const std::vector<Registrar>& registrars,
                           std::string_view classname);

} // namespace maplint
