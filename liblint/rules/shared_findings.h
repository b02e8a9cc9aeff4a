#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "libplay/map/links.h"

#include <fmt/core.h>

// Rules that other families than their own come upon. Such a family names them in `also_reports`.
namespace maplint {

extern const Rule check_incomplete;
extern const Rule file_case;
extern const Rule master_invalid;
extern const Rule one_use_wasted;
extern const Rule target_missing;
extern const Rule spawn_missing;
extern const Rule syntax;
extern const Rule texture_invalid;
extern const Rule texture_missing;

void report_damaged_tree(const MapFacts& facts, std::string_view reason, Reporter& report);

/// The help for a name that is on an entity which the running map does not have.
inline std::optional<std::string> help_on_lost_name(const MapFacts& facts, NameId id) {
    if (const Entity* removed = facts.links().name(id).removed_bearer) {
        return fmt::format(
            "that name is on an {}, which the game removes as the map starts; make it an info_target",
            removed->classname);
    }
    if (const Entity* dropped = facts.dropped_named(facts.links().text(id))) {
        return fmt::format("that name is on a {}, which the compiler removes; make it a func_wall",
                           dropped->classname);
    }
    return std::nullopt;
}

} // namespace maplint
