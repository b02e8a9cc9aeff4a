#include "libplay/map/starters.h"

namespace maplint {
namespace {

template <class Passes>
std::vector<EntityId> trace_back(const Level& level, EntityId id, Passes passes) {
    std::vector<EntityId> chain{id};
    std::vector<EntityId> starters;
    std::vector<bool> is_known(level.size());
    for (std::size_t next = 0; next < chain.size(); ++next) {
        const std::string_view name = level.entities()[chain[next]].targetname;
        if (level.is_open_to_a_script(chain[next]) || level.entities().game().fired_names.contains(name)) {
            starters.push_back(chain[next]);
        }
        for (const Link* link : level.callers(chain[next])) {
            if (link->kind == LinkKind::fires && !is_known[link->from]) {
                is_known[link->from] = true;
                (passes(level[link->from]) ? chain : starters).push_back(link->from);
            }
        }
    }
    return starters;
}

} // namespace

std::vector<EntityId> starters_of(const Level& level, EntityId id) {
    return trace_back(level, id, [](const Profile& profile) { return profile.only_passes_on; });
}

bool can_be_fired_again(const Level& level, EntityId id) {
    const auto passes_each = [](const Profile& profile) {
        return profile.only_passes_on && profile.most_times == endless && profile.goal == 0 &&
               !profile.is_gate;
    };
    return std::ranges::any_of(trace_back(level, id, passes_each), [&](EntityId starter) {
        const Profile& profile = level[starter];
        return profile.most_times == endless && profile.passing == Passing::player &&
               profile.bar.kind == Bar::Kind::none && !level.changes_of(starter).killed &&
               (profile.action == Action::touch || profile.action == Action::use);
    });
}

} // namespace maplint
