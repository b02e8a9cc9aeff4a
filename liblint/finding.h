#pragma once

#include "liblint/rule.h"
#include "libmap/base/geometry.h"

#include <compare>
#include <optional>

namespace maplint {

/// What a finding is, apart from where it stands: the same in a .map and its .bsp, and after edits.
struct Fingerprint {
    std::string rule;
    /// The name or file that it is about. Where there is one, the entity does not matter and is left empty.
    std::string subject;
    std::string classname;
    std::string targetname;
    std::string key;

    friend auto operator<=>(const Fingerprint&, const Fingerprint&) = default;
};

/// Enough to find an entity in the editor.
struct EntityLabel {
    std::uint32_t index = 0;
    std::string classname;
    std::string targetname;
    std::optional<Vec3> origin; ///< For a brush entity without one, the middle of its brushes.
};

/// It holds its own text, so that the map can be let go.
struct Finding {
    const Rule* rule = nullptr;
    Severity severity = Severity::warning;
    std::string message;
    std::string help;

    std::string map; ///< Empty when it is about no one map.
    std::string file;
    std::uint32_t line = 0; ///< 0 when there is none.
    std::uint32_t column = 0;
    std::string line_text;
    std::string key;
    std::optional<EntityLabel> entity;
    std::optional<Vec3> spot; ///< Where in the map it happens, when that is not at the entity.

    std::size_t repeats = 0; ///< How many more places have the same fault.
    std::vector<Fingerprint> fingerprints;
};

} // namespace maplint
