#pragma once

#include "libmap/base/diagnostic.h"

#include <vector>

namespace maplint {

class MapFacts;
class Reporter;
struct CampaignFacts;
struct Changes;
struct FileFacts;
struct GameFeatures;
struct ReleaseFacts;
struct RunFacts;
struct ServerFacts;

/// Each line is an entity with its keys, "PATH: TEXT" for a line of a file, "$ maplint ..." for the command,
/// or a sentence. "(brush)" after a class stands for its brushes. examples_test.cpp runs both halves.
struct Example {
    std::string_view wrong;
    std::string_view right;
};

/// When players meet the fault of an entity. Where they never do, it is a note.
enum class Met : std::uint8_t {
    always,               ///< As when it strikes as the map loads, or is why the entity never runs.
    if_its_class_is_used, ///< A checkpoint is not, without survival mode. The next two ask this too.
    if_it_acts,
    if_it_is_seen,
};

struct Rule {
    std::string_view name;
    Severity severity; ///< The usual one. The help says when a finding has another.
    std::string_view summary;
    std::string_view help; ///< Paragraphs, with an empty line between them. Other line breaks mean nothing.
    Example example;
    Met met = Met::always;

    /// The help with each paragraph on one line.
    std::string unwrapped_help() const;
};

enum class RuleGroup : std::uint8_t { keys_and_links, scripts, files, compiled_map, landing, play };

/// One rule, or a few that share their work, with a check for each scope that they have.
struct RuleFamily {
    RuleGroup group;
    std::vector<const Rule*> rules;
    void (*check_map)(const MapFacts&, Reporter&) = nullptr;
    void (*check_file)(const FileFacts&, Reporter&) = nullptr;
    void (*check_release)(const ReleaseFacts&, Reporter&) = nullptr;
    void (*check_campaign)(const CampaignFacts&, Reporter&) = nullptr;
    void (*check_changes)(const Changes&, Reporter&) = nullptr;
    void (*check_server)(const ServerFacts&, Reporter&) = nullptr;
    void (*check_run)(const RunFacts&, Reporter&) = nullptr;
    bool judges_fragments = false; ///< It can judge entities apart from their map.
    /// Rules of other families that it reports too, and so must run for.
    std::vector<const Rule*> also_reports;
    bool GameFeatures::* needs = nullptr; ///< Its check of a map runs only in a game that has this.
};

std::string_view name_of(RuleGroup group);

struct RuleList {
    std::vector<const Rule*> rules;

    const Rule* find(std::string_view name) const;
    /// The message for a name that is no rule's.
    std::string no_such_rule(std::string_view name) const;
};

} // namespace maplint
