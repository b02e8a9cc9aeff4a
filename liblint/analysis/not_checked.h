#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace maplint {

class MapFacts;

namespace script {
struct CompileGap;
} // namespace script

enum class MapPart : std::uint8_t { geometry, textures, play, scripts, classes, stock };

std::string_view name_of(MapPart part);

/// A part of a map that was out of reach, so that a pass says nothing of it.
struct NotChecked {
    MapPart part = MapPart::geometry;
    std::string why;
    std::string step; ///< What brings it in.
};

NotChecked not_compiled(const script::CompileGap& gap);

/// At most one for each part. Call it after the rules, since only they start the script compiler.
std::vector<NotChecked> find_not_checked(const MapFacts& facts);

} // namespace maplint
