#pragma once

#include "libmap/map.h"

namespace maplint {

/// A brush entity's brushes, reduced to what the compiler derives from them.
struct BrushSummary {
    std::size_t count = 0;
    Bounds solid;
    Bounds origin_brush;
    Bounds bounding_box;

    void add(std::string_view texture, const Bounds& bounds);
};

/// Builds the map that the compiler would make of a source, whatever the source's format.
class CompiledView {
public:
    explicit CompiledView(std::shared_ptr<const Source> source);

    Map& map() { return map_; }
    /// Throws LimitError past the limit on brushes.
    void count_brush();
    void add(Entity entity, const BrushSummary& brushes = {});
    Map finish();

private:
    void drop_replaced_pairs(Entity& entity);
    void set(Entity& entity, std::string_view key, std::string value);

    Map map_;
    std::size_t brush_count_ = 0;
    std::size_t model_count_ = 0;
    std::size_t text_size_ = 0;
};

/// The compiler moves such an entity's brushes into the world, or discards them.
bool loses_its_brushes(std::string_view classname);

} // namespace maplint
