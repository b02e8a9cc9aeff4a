#include "libmap/formats/compiler.h"

#include "libmap/base/limits.h"
#include "libmap/base/numbers.h"
#include "libmap/base/text.h"
#include "libmap/base/view_map.h"
#include "libmap/formats/mess.h"

namespace maplint {
namespace {

std::string_view compiled_class(const Entity& entity) {
    if (entity.classname == "light_surface" && !entity.get("convertto").empty()) {
        return entity.get("convertto");
    }
    if (is_one_of(entity.classname, {"light_surface", "light_shadow", "light_bounce"})) {
        return "light";
    }
    return entity.classname == "info_sunlight" ? "light_environment" : entity.classname;
}

/// zhlt_transform is a scale about the origin, a move, or a scale and then a move.
Bounds transformed(const Bounds& bounds, std::string_view transform) {
    auto numbers = collect(words(transform), [](auto word) { return read_float(word).value; });
    numbers.resize(std::min<std::size_t>(numbers.size(), 4));
    const double scale = numbers.size() == 1 || numbers.size() == 4 ? numbers.front() : 1;
    const Vec3 move =
        numbers.size() >= 3 ? Vec3{numbers.rbegin()[2], numbers.rbegin()[1], numbers.back()} : Vec3{};
    const Bounds result = bounds_of(bounds.min * scale, bounds.max * scale).moved(move);
    return is_finite(result.size()) ? result : bounds;
}

} // namespace

void EntityBrushes::add(SourceBrush brush, const Bounds& bounds) {
    const std::string_view texture = brush.faces.empty() ? "" : brush.faces.front().texture;
    brush.number = static_cast<std::uint32_t>(all.size());
    all.push_back(std::move(brush));
    if (istarts_with(texture, "origin")) {
        origin_brush = bounds;
    } else if (istarts_with(texture, "boundingbox")) {
        bounding_box = bounds;
    } else {
        solid.add(bounds);
    }
}

BrushOwner owner_kind(std::string_view classname) {
    for (const auto& [name, kind] : {std::pair{"worldspawn", BrushOwner::world},
                                     {"func_group", BrushOwner::group},
                                     {"func_detail", BrushOwner::detail},
                                     {"info_hullshape", BrushOwner::hull_shape}}) {
        if (classname == name) {
            return kind;
        }
    }
    return BrushOwner::entity;
}

bool loses_its_brushes(std::string_view classname) {
    return owner_kind(classname) != BrushOwner::entity;
}

CompiledView::CompiledView(std::shared_ptr<const Source> source)
    : map_{.source = std::move(source), .form = MapForm::source} {}

void CompiledView::count_brush() {
    limits::brushes.enforce(++brush_count_, map_.source->name());
}

void CompiledView::add(Entity entity, EntityBrushes brushes) {
    entity.index = static_cast<std::uint32_t>(map_.block_count++);
    limits::entities.enforce(map_.block_count, map_.source->name());
    for (const Pair& pair : entity.pairs) {
        text_size_ += pair.key.size() + pair.value.size() + std::string_view("\"\" \"\"\n").size();
    }
    limits::entity_text.enforce(text_size_, map_.source->name());
    const bool has_brushes = !brushes.all.empty();
    for (SourceBrush& brush : brushes.all) {
        brush.entity = entity.index;
        map_.brushes.push_back(std::move(brush));
    }

    entity.name_from_pairs();
    if (loses_its_brushes(entity.classname) && entity.classname != "worldspawn") {
        map_.dropped.push_back(std::move(entity));
        return;
    }
    drop_replaced_pairs(entity);
    if (has_brushes && entity.classname != "worldspawn") {
        entity.bounds = brushes.bounding_box.empty() ? brushes.solid : brushes.bounding_box;
        if (!brushes.origin_brush.empty()) {
            const Vec3 centre = brushes.origin_brush.centre();
            const Vec3 origin{std::trunc(centre.x), std::trunc(centre.y), std::trunc(centre.z)};
            set(entity, "origin", show(origin));
        }
        if (!entity.bounds.empty() && is_finite(entity.origin())) {
            entity.bounds =
                transformed(entity.bounds.moved(entity.origin() * -1), entity.get("zhlt_transform"));
        }
        if (!entity.bounds.empty() || brushes.origin_brush.empty()) {
            set(entity, "model", "*" + std::to_string(++model_count_));
        }
    }
    if (const std::string_view classname = compiled_class(entity); classname != entity.classname) {
        set(entity, "classname", std::string(classname));
    }
    entity.name_from_pairs();
    map_.entities.push_back(std::move(entity));
}

void CompiledView::drop_replaced_pairs(Entity& entity) {
    ViewMap<const Pair*> last;
    for (const Pair& pair : entity.pairs) {
        const Pair*& slot = last[pair.key];
        if (slot != nullptr && !slot->value.empty()) {
            map_.replaced.push_back({map_.entities.size(), *slot});
        }
        slot = &pair;
    }
    std::vector<Pair> kept;
    for (const auto& [key, pair] : last) {
        if (!pair->value.empty()) {
            kept.push_back(*pair);
        }
    }
    entity.pairs = std::move(kept);
}

void CompiledView::set(Entity& entity, std::string_view key, std::string value) {
    std::erase_if(entity.pairs, [key](const Pair& pair) { return pair.key == key; });
    entity.pairs.push_back({key, map_.keep(std::move(value)), entity.location.offset});
}

Map CompiledView::finish() {
    ViewMap<const Entity*> lenders;
    for (const Entity& entity : map_.entities) {
        if (entity.brush_model && entity.find("zhlt_usemodel") == nullptr) {
            lenders[entity.targetname] = &entity;
        }
    }
    for (Entity& entity : map_.entities) {
        const std::string_view name = entity.get("zhlt_usemodel");
        if (const auto* lender = lenders.find(name); lender != nullptr && !name.empty()) {
            entity.bounds = (*lender)->bounds;
            set(entity, "model", std::string((*lender)->get("model")));
            entity.name_from_pairs();
        }
    }
    mark_what_mess_changes(map_);
    return std::move(map_);
}

} // namespace maplint
