#include "liblint/analysis/needs/unused_weapons.h"

#include <algorithm>

namespace maplint {
namespace {

/// False when some call may give any class.
bool add_given_by_scripts(const MapFacts& facts, StringSet& given) {
    for (const std::string_view name : facts.game().play.giving_calls) {
        for (const script::Call* call : facts.scripts().module->symbols().calls_named(name)) {
            const script::Tokens& tokens = call->caller->tokens();
            const std::vector<script::Range> arguments = call->arguments();
            for (const script::Range argument : arguments) {
                const bool is_plain = argument.size() == 1 && tokens[argument.begin].text.starts_with('"');
                if (is_plain) {
                    given.insert(script::string_value(tokens[argument.begin]));
                } else if (argument.begin == arguments.front().begin ||
                           name == facts.game().play.giving_calls.back()) {
                    return false;
                }
            }
        }
    }
    return true;
}

} // namespace

ViewSet find_unused_classes(const MapFacts& facts) {
    const MapScripts& scripts = facts.scripts();
    StringSet given;
    if (scripts.effects().registrations.empty() || !scripts.unseen().empty() ||
        facts.cfg_access_fault() != nullptr || !add_given_by_scripts(facts, given)) {
        return {};
    }
    ViewSet registered;
    for (const script::Registration& registration : scripts.effects().registrations) {
        registered.insert(registration.classname);
    }
    const auto note = [&](HashedText word) {
        if (registered.contains(word)) {
            given.emplace(word.text);
        }
    };
    for (const Entity& entity : facts.map().entities) {
        for (const Pair& pair : entity.pairs) {
            note(pair.hashed_key());
            note(pair.value);
        }
    }
    for (const CfgLine& line : facts.cfg() != nullptr ? facts.cfg()->settings : std::span<const CfgLine>{}) {
        note(line.name);
    }
    ViewSet unused;
    for (const std::string_view classname : registered.keys()) {
        if (!given.contains(classname) && std::ranges::none_of(scripts.data_words, [&](const ViewSet* words) {
                return words->contains(classname);
            })) {
            unused.insert(classname);
        }
    }
    return unused;
}

} // namespace maplint
