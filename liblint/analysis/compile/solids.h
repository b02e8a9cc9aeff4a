#pragma once

#include "liblint/analysis/compile/brush_contents.h"
#include "libmap/formats/compiler.h"

#include <cstdint>
#include <string>
#include <vector>

namespace maplint {

/// A brush of a source, with what follows from its faces.
struct Solid {
    const SourceBrush* brush = nullptr;
    const Entity* entity = nullptr;
    BrushFilling filling;
    Bounds bounds; ///< Empty when it has no volume, and larger than any map when it is not closed.
    BrushOwner owner = BrushOwner::world;

    bool is_in_world() const { return owner != BrushOwner::entity && owner != BrushOwner::hull_shape; }
    bool is_closed() const;
    /// Whether the compiler makes faces of it.
    bool is_built() const;
    /// Whether it keeps the textures that it has.
    bool shows_textures() const;
    Vec3 position() const;
    SourceLocation location_of(const SourceFace& face) const { return {brush->location.source, face.offset}; }
    /// "brush 20 of entity 0, at 232 132 32"
    std::string words() const;
};

Solid solid_of(const Map& map, const SourceBrush& brush);
/// One for each brush whose text, and whose entity's text, is whole.
std::vector<Solid> solids_of(const Map& map);

/// Looks through a source, past the brushes of the world and of one entity.
class SolidsView {
public:
    explicit SolidsView(const std::vector<Solid>& solids);

    /// The part of the way that is free, from 0 to 1. It is 0 once the budget of work is used up.
    double free_part(Vec3 from, Vec3 to, const Entity* entity = nullptr);
    bool is_spent() const { return budget_ <= 0; }

private:
    /// Brushes that follow each other in a file mostly lie close together, so a way misses most groups.
    struct Group {
        Bounds bounds;
        std::vector<const Solid*> solids;
    };

    std::vector<Group> groups_;
    std::int64_t budget_ = 15'000'000;
};

} // namespace maplint
