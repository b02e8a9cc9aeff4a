#pragma once

#include "liblint/findings/occurrence_id.h"

namespace maplint {

/// An entity's place in the .map that a .bsp was compiled from.
struct SourcePlace {
    std::string file;
    std::uint32_t line = 0;
    std::uint32_t number = 0;
};

/// Enough to find an entity in the editor.
struct EntityLabel {
    std::uint32_t index = 0;
    std::string classname;
    std::string targetname;
    std::optional<Vec3> origin; ///< For a brush entity without one near its brushes, their middle.
    std::optional<SourcePlace> source;
};

/// One place that has a finding's fault.
struct Occurrence {
    std::string file;
    std::uint32_t line = 0; ///< 0 when there is none.
    std::uint32_t column = 0;
    std::string key;
    std::string subject; ///< The name, path or value that is at fault.
    std::optional<EntityLabel> entity;
    std::optional<Vec3> spot; ///< Where in the map it happens, when that is not at the entity.

    std::optional<Vec3> place() const {
        const std::optional<Vec3> at = spot || !entity ? spot : entity->origin;
        return at && is_finite(*at) ? at : std::nullopt;
    }
};

/// A fault of a content folder, which each of its maps may come upon.
struct FolderFault {
    std::string folder;
    std::string (*wording)(std::string_view detail, const std::vector<std::string>& items) = nullptr;
    std::string detail; ///< Tells two faults of one kind apart.

    std::string message_for(const std::vector<std::string>& items) const { return wording(detail, items); }

    friend bool operator==(const FolderFault&, const FolderFault&) = default;
};

/// It holds its own text, so that the map can be let go.
struct Finding {
    const Rule* rule = nullptr;
    Severity severity = Severity::warning;
    std::string message;
    std::string help;

    std::string map;                        ///< Empty when it is about no one map.
    std::vector<Occurrence> occurrences;    ///< Those that the user has not hidden. Never empty.
    std::string line_text;                  ///< Of the first.
    std::uint32_t column_in_characters = 0; ///< Of the first, whose own column counts bytes.
    std::size_t repeats = 0;                ///< How many of them the message does not speak of.
    std::vector<OccurrenceId> ids;          ///< Only when a baseline is being written.
    std::vector<std::string> items; ///< All that the message lists, of which it may name only the first.
    std::vector<RelatedPlace> related;
    std::optional<FolderFault> of_folder;

    const Occurrence& first() const { return occurrences.front(); }
    /// What players do before they meet it.
    std::vector<std::string> steps() const {
        std::vector<std::string> all;
        for (const RelatedPlace& place : related) {
            if (place.kind == RelatedPlace::Kind::step) {
                all.push_back(place.words);
            }
        }
        return all;
    }
};

} // namespace maplint
