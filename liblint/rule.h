#pragma once

#include "libmap/base/diagnostic.h"

#include <vector>

namespace maplint {

class MapFacts;
class Reporter;

struct Rule {
    std::string_view name;
    Severity severity; ///< The usual one. The help says when a finding has another.
    std::string_view summary;
    std::string_view help; ///< Paragraphs, with an empty line between them. Other line breaks mean nothing.

    /// The help with each paragraph on one line.
    std::string unwrapped_help() const;
};

enum class RuleGroup : std::uint8_t { keys_and_links, scripts, files, landing };

/// One rule, or a few that share their work.
struct RuleFamily {
    RuleGroup group;
    std::vector<const Rule*> rules;
    /// Null for rules that are about a run or an archive, and not about a map.
    void (*check)(const MapFacts&, Reporter&) = nullptr;
    /// It can judge entities apart from their map.
    bool judges_fragments = false;
};

const std::vector<RuleFamily>& rule_families();
std::string_view name_of(RuleGroup group);

/// What breaks play comes first.
const std::vector<const Rule*>& all_rules();
const Rule* find_rule(std::string_view name);
/// The message for a name that is no rule's.
std::string no_such_rule(std::string_view name);

/// Several families say what they could not judge.
extern const Rule check_incomplete;

void check_map(const MapFacts& facts, Reporter& report);

} // namespace maplint
