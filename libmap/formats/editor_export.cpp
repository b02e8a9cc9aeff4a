#include "libmap/formats/editor_export.h"

#include "libmap/base/collect.h"
#include "libmap/base/numbers.h"

#include <fmt/core.h>

namespace maplint {

void EditorPath::set_direction(std::int32_t stored) {
    direction = stored == 1 || stored == 2 ? static_cast<Direction>(stored) : Direction::one_way;
}

void export_path(const EditorPath& path, CompiledView& view) {
    auto stops = collect(path.nodes, [](const EditorPath::Node& node) { return &node; });
    stops.reserve(path.nodes.size() * 2);
    if (path.direction == EditorPath::Direction::ping_pong) {
        for (std::size_t past = path.nodes.size(); past > 2; --past) {
            stops.push_back(&path.nodes[past - 2]);
        }
    }
    const auto name_of_stop = [&](std::size_t stop) {
        if (stop < path.nodes.size() && !path.nodes[stop].name.empty()) {
            return path.nodes[stop].name;
        }
        return stop == 0 ? path.name : view.map().keep(fmt::format("{}{:02}", path.name, stop));
    };
    for (std::size_t stop = 0; stop < stops.size(); ++stop) {
        Entity entity{.pairs = stops[stop]->pairs, .location = stops[stop]->location};
        set_from_field(entity, "classname", path.classname);
        set_from_field(entity, "targetname", name_of_stop(stop));
        set_from_field(entity, "origin", view.map().keep(show(stops[stop]->position)));
        if (stop + 1 < stops.size() || path.direction != EditorPath::Direction::one_way) {
            set_from_field(entity, "target", name_of_stop((stop + 1) % stops.size()));
        }
        view.add(std::move(entity));
    }
}

void set_from_field(Entity& entity, std::string_view key, std::string_view value) {
    std::erase_if(entity.pairs, [key](const Pair& pair) { return pair.key == key; });
    entity.pairs.push_back({key, value, entity.location.offset});
}

} // namespace maplint
