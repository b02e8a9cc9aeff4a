#pragma once

#include "libmap/formats/compiler.h"

// What Hammer and J.A.C.K. do to their own objects when they export a .map.
namespace maplint {

struct EditorPath {
    enum class Direction : std::uint8_t { one_way, circular, ping_pong };
    struct Node {
        SourceLocation location;
        Vec3 position;
        std::string_view name;
        std::vector<Pair> pairs;
    };

    std::string_view name;
    std::string_view classname;
    Direction direction = Direction::one_way;
    std::vector<Node> nodes;

    void set_direction(std::int32_t stored);
};

/// Adds one entity for each stop of the path.
void export_path(const EditorPath& path, CompiledView& view);

/// Gives the entity a key that the editor keeps in a field, in place of any pair of that key.
void set_from_field(Entity& entity, std::string_view key, std::string_view value);

} // namespace maplint
