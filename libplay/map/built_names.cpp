#include "libplay/map/built_names.h"

namespace maplint {

std::string NameBuilder::words() const {
    return entity != nullptr ? describe(*entity) : file_and_line(location);
}

BuiltNames::BuiltNames(const MapEntities& entities, const std::vector<script::ComputedText>& from_scripts,
                       std::string_view map_name)
    : entities_(entities) {
    for (const auto& [text, location] : from_scripts) {
        add({script::with_map_name(text, map_name), location});
    }
}

void BuiltNames::add(NameBuilder builder) {
    constexpr std::size_t most_builders = 512;
    const bool can_be_followed =
        script::has_constant_part(builder.text) || builder.text == std::string{script::own_key_mark};
    if (can_be_followed && builders_.size() < most_builders) {
        std::string wildcard = script::as_wildcard(builder.text);
        builders_.emplace_back(std::move(builder), std::move(wildcard));
    } else if (!blind_) {
        blind_ = std::move(builder);
    }
}

const NameBuilder* BuiltNames::builder_of(std::string_view name) const {
    for (const auto& [builder, wildcard] : builders_) {
        if (fits(builder, wildcard, name)) {
            return &builder;
        }
    }
    return nullptr;
}

bool BuiltNames::fits(const NameBuilder& builder, std::string_view wildcard, std::string_view name) const {
    if (!matches_wildcard(wildcard, name)) {
        return false;
    }
    const std::size_t mark = builder.text.find(script::own_key_mark);
    const bool is_the_only_gap = mark != std::string::npos &&
                                 !script::has_gap(builder.text.substr(0, mark)) &&
                                 !script::has_gap(builder.text.substr(mark + 1));
    return !is_the_only_gap || own_values().contains(name.substr(std::min(mark, name.size()),
                                                                 name.size() + 1 - builder.text.size()));
}

/// The values on the entities of script classes. The catch makes no names, and its own must not vouch for
/// themselves.
const ViewSet& BuiltNames::own_values() const {
    return own_values_.get([this] {
        ViewSet values;
        for (EntityId id = 0; id < entities_.size(); ++id) {
            if (const KnownClass& known = entities_.class_of(id);
                !known.is_stock && known.builtin == nullptr) {
                for (const Pair& pair : entities_[id].pairs) {
                    values.insert(pair.value);
                }
            }
        }
        return values;
    });
}

} // namespace maplint
