#pragma once

#include "libmap/entity.h"

namespace maplint {

/// Which occurrences of one rule and severity are shown as one finding.
enum class Merge : std::uint8_t {
    same_subject, ///< One without a subject stands alone.
    same_key,     ///< The same class, key and subject.
    same_file,    ///< The same subject, in files of one name.
    same_words,   ///< The same message, in files of one name.
    namesakes,    ///< Entities of one class and name.
    whole_map,    ///< All of them.
    never,
};

/// Another place that a finding speaks of.
struct RelatedPlace {
    enum class Kind : std::uint8_t { step, shut, cut_off, advice };

    Kind kind = Kind::step;
    std::string words;
    Vec3 at;
};

/// One place where a rule finds its fault.
struct FaultSite {
    const Entity* entity = nullptr;
    std::string_view key;
    SourceLocation location; ///< When not given: the key's, or else the entity's.
    /// The name, path or value that is at fault. Baselines store it, so it is never a part of the message.
    std::string subject;
    std::string file;              ///< For a file without lines.
    std::optional<Vec3> spot;      ///< Where in the map it happens, when that is not at the entity.
    const Entity* other = nullptr; ///< A second entity that takes part, in place of a subject.
    /// The fault lies in a model or a whole chain, and this site only leads there.
    bool only_leads_there = false;
    bool is_met_anyway =
        false; ///< Whether the entity ever runs or not, as when it stops the map from loading.
    Merge merge = Merge::same_subject;
    std::vector<std::string> items;    ///< All of a list of which the message may name only the first.
    std::vector<RelatedPlace> related; ///< Its steps are what players do before they meet it.
};

} // namespace maplint
