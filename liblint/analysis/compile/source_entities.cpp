#include "liblint/analysis/compile/source_entities.h"

#include "libmap/base/numbers.h"
#include "libmap/base/text.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace maplint {
namespace {

std::string place_words(const Entity& entity) {
    const Vec3 at = entity.origin() + (entity.index == 0 ? Vec3{} : entity.bounds.centre());
    return show(Vec3{std::floor(at.x + 0.25), std::floor(at.y + 0.25), std::floor(at.z + 0.25)});
}

/// What an entity is known by, from the surest to the weakest. Empty when it has no such mark.
constexpr auto entity_marks = std::to_array<std::string (*)(const Entity&)>({
    [](const Entity& entity) {
        return fmt::format("{}\n{}\n{}", place_words(entity), entity.targetname, entity.get("target"));
    },
    // The compiler takes the name from some lights.
    place_words,
    // It also gives other bounds to brushes that it does not draw.
    [](const Entity& entity) {
        return entity.brush_model ? fmt::format("{}\n{}", *entity.brush_model, entity.targetname) : "";
    },
    [](const Entity& entity) { return std::string(entity.targetname); },
});

} // namespace

std::vector<const Entity*> match_source_entities(const Map& compiled, const Map& source) {
    std::vector<const Entity*> matches(compiled.entities.size());
    std::vector<bool> is_taken(source.entities.size());
    for (const auto mark_of : entity_marks) {
        // The indexes of the entities with one mark: in the compiled map, and in the source.
        StringMap<std::array<std::vector<std::size_t>, 2>> by_mark;
        const auto add = [&](const Entity& entity, std::size_t side, std::size_t index) {
            if (const std::string mark = mark_of(entity); !mark.empty()) {
                by_mark[fmt::format("{}\n{}", entity.classname, mark)][side].push_back(index);
            }
        };
        for (std::size_t index = 0; index < matches.size(); ++index) {
            if (matches[index] == nullptr) {
                add(compiled.entities[index], 0, index);
            }
        }
        for (std::size_t index = 0; index < is_taken.size(); ++index) {
            if (!is_taken[index]) {
                add(source.entities[index], 1, index);
            }
        }
        for (const auto& [mark, sides] : by_mark) {
            for (std::size_t at = 0; at < sides[0].size() && sides[0].size() == sides[1].size(); ++at) {
                matches[sides[0][at]] = &source.entities[sides[1][at]];
                is_taken[sides[1][at]] = true;
            }
        }
    }
    return matches;
}

} // namespace maplint
