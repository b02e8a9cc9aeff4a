#pragma once

#include "libmap/map.h"

namespace maplint {

/// An entity's brushes, and what the compiler derives from them.
struct EntityBrushes {
    std::vector<SourceBrush> all;
    Bounds solid;
    Bounds origin_brush;
    Bounds bounding_box;

    void add(SourceBrush brush, const Bounds& bounds);
};

/// Builds the map that the compiler would make of a source, whatever the source's format.
class CompiledView {
public:
    explicit CompiledView(std::shared_ptr<const Source> source);

    Map& map() { return map_; }
    /// Throws LimitError past the limit on brushes.
    void count_brush();
    void add(Entity entity, EntityBrushes brushes = {});
    Map finish();

private:
    void drop_replaced_pairs(Entity& entity);
    void set(Entity& entity, std::string_view key, std::string value);

    Map map_;
    std::size_t brush_count_ = 0;
    std::size_t model_count_ = 0;
    std::size_t text_size_ = 0;
};

/// What the compiler does with an entity's brushes.
enum class BrushOwner : std::uint8_t { entity, world, group, detail, hull_shape };

BrushOwner owner_kind(std::string_view classname);
/// The compiler moves such an entity's brushes into the world, or discards them.
bool loses_its_brushes(std::string_view classname);

} // namespace maplint
