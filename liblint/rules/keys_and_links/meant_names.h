#pragma once

#include "liblint/analysis/map_facts.h"
#include "libmap/base/nearest.h"
#include "libplay/map/links.h"

namespace maplint {

/// Tells a name that is a mistake from one that is left from a deleted entity. Each link names nothing.
class MeantNames {
public:
    explicit MeantNames(const MapFacts& facts)
        : facts_(facts), links_(facts.links()), entities_(facts.entities()) {}

    /// The name that was surely meant.
    std::optional<std::string_view> slip_in(const Link& link);
    /// One that may have been meant.
    std::optional<std::string_view> guess_for(const Link& link);
    /// What to do, where something other than its spelling shows what the link was meant for.
    std::optional<std::string> other_sign_for(const Link& link);
    /// A master of nearly that name which locks nothing, or one that was surely meant.
    std::optional<std::string_view> master_for(std::string_view text);
    bool has_a_master(const Name& name) const;
    /// As "doorxxx" is for "door".
    bool is_switched_off(std::string_view text) const;

private:
    NameSuggester& all_names();
    /// Those that something bears, and that no key or script uses.
    NameSuggester& unused_names();
    bool could_serve(const Link& link, std::string_view name) const;
    std::optional<std::string> swapped_key_of(const Link& link) const;
    std::optional<std::string> actor_at(const Link& link);
    std::optional<std::string> short_counter_for(const Link& link);
    std::optional<std::string> idle_spawn_point_for(const Link& link) const;

    const MapFacts& facts_;
    const Links& links_;
    const MapEntities& entities_;
    std::optional<NameSuggester> all_names_;
    std::optional<NameSuggester> unused_names_;
    std::optional<std::vector<EntityId>> monsters_;
    std::optional<std::vector<EntityId>> short_counters_;
    int searches_left_ = 256; ///< Each goes through many entities.
};

} // namespace maplint
