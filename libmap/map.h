#pragma once

#include "libmap/base/diagnostic.h"
#include "libmap/brush.h"
#include "libmap/entity.h"

#include <algorithm>
#include <forward_list>
#include <memory>
#include <string>
#include <vector>

namespace maplint {

enum class MapForm : std::uint8_t {
    compiled,    ///< .bsp
    source,      ///< .map, .rmf or .jmf
    entity_text, ///< .ent: a whole map's entities, without geometry
    fragment,    ///< Entities that a script adds to a map
};

/// A pair that the compiler drops because its key comes again.
struct ReplacedPair {
    std::size_t entity; ///< Index in Map::entities.
    Pair pair;
};

/// What every input format becomes. A source is seen as the compiler would leave it.
struct Map {
    std::shared_ptr<const Source> source;
    MapForm form = MapForm::entity_text;
    std::vector<Entity> entities;
    std::size_t block_count = 0;
    std::vector<Diagnostic> diagnostics;
    bool partial = false;        ///< It takes in entities from a file that was not read.
    bool waits_for_mess = false; ///< It is `partial` since MESS will add entities or names.

    std::vector<Entity> dropped; ///< func_detail and the like, which do not reach the .bsp.
    std::vector<ReplacedPair> replaced;
    std::vector<SourceBrush> brushes; ///< Of a source, in the order of their entities.

    const Entity* world() const {
        return !entities.empty() && entities.front().classname == "worldspawn" ? &entities.front() : nullptr;
    }

    bool has_errors() const {
        return std::ranges::count(diagnostics, Severity::error, &Diagnostic::severity) > 0;
    }

    /// The entity of that index, even a dropped one. Null when there is none.
    const Entity* numbered(std::uint32_t index) const {
        for (const std::vector<Entity>* list : {&entities, &dropped}) {
            const auto found = std::ranges::lower_bound(*list, index, {}, &Entity::index);
            if (found != list->end() && found->index == index) {
                return &*found;
            }
        }
        return nullptr;
    }

    /// Keeps text that is not in the source, such as a computed origin, for pairs to view.
    std::string_view keep(std::string text) { return made_text.emplace_front(std::move(text)); }
    std::forward_list<std::string> made_text;
};

} // namespace maplint
