#pragma once

#include "libmap/content/side_file.h"

namespace maplint {

struct CfgLine {
    std::string_view name;
    std::string_view value;
    SourceLocation location;
};

/// A map's .cfg.
struct MapCfg : SideFile {
    explicit MapCfg(std::shared_ptr<const Source> text);

    std::vector<CfgLine> settings;
    /// The last of that name, in any case.
    const CfgLine* find(std::string_view name) const;
};

/// Whether the game reads `value` back whole from a cfg line, in quotes where it has a space.
bool fits_cfg_value(std::string_view value);

} // namespace maplint
