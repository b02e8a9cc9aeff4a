#pragma once

#include "libplay/map/map_entities.h"

namespace maplint {

/// A line of a script, or an entity, that makes names from parts.
struct NameBuilder {
    std::string text; ///< With the marks of computed_text.h.
    SourceLocation location;
    const Entity* entity = nullptr;

    /// `scripts/maps/a.as:12`, or `trigger_copyvalue "copy"`.
    std::string words() const;
};

/// Tells which builder can make a name.
class BuiltNames {
public:
    BuiltNames(const MapEntities& entities, const std::vector<script::ComputedText>& from_scripts,
               std::string_view map_name);

    void add(NameBuilder builder);
    /// One whose constant parts and keys fit the name. It holds until the next add().
    const NameBuilder* builder_of(std::string_view name) const;
    /// One with no constant part, which may make anything.
    const NameBuilder* blind_builder() const { return blind_ ? &*blind_ : nullptr; }

private:
    bool fits(const NameBuilder& builder, std::string_view wildcard, std::string_view name) const;
    const ViewSet& own_values() const;

    const MapEntities& entities_;
    std::vector<std::pair<NameBuilder, std::string>> builders_; ///< Each with its text as a wildcard.
    std::optional<NameBuilder> blind_;
    Once<ViewSet> own_values_;
};

} // namespace maplint
