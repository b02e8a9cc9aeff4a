#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/shared_findings.h"
#include "libplay/map/level.h"
#include "libplay/map/masters.h"
#include "libplay/search/search.h"

#include <fmt/core.h>

namespace maplint {

const Rule master_invalid{"master-invalid",
                          Severity::warning,
                          "A master cannot lock its entity, or cannot open",
                          R"(
The first entity of that name must be a multisource or a game_team_master. With any other, or none, the
entity is never locked.

A multisource opens once all its inputs have fired it. Those are the entities whose "target" is its name,
and the multi_managers that list it. With no input and no "globalstate" it is always open. With an input
that nothing can fire it stays shut, unless that is the last one and something else fires the multisource.
It has room for 32 inputs.

A master that does not exist is a note, unless one has nearly that name. So is an entity that cannot be a master,
unless a multisource has its name too. Both are warnings on the way to the end. A multisource that is always open is a note,
unless it should lock what players use or touch.
)",
                          {R"(func_door (brush) "master" "lock"
multisource "targetname" "lock")",
                           R"(func_door (brush) "master" "lock"
multisource "targetname" "lock"
func_button (brush) "target" "lock")"},
                          Met::if_it_acts};

namespace {

/// One that nothing fires, where that keeps the multisource shut.
const Link* dead_input(const MapFacts& facts, EntityId id, const Callers& callers) {
    const auto dead = std::ranges::find_if(callers.inputs, [&](const Link* input) {
        return facts.level()[input->from].only_passes_on && !facts.level().changes_of(input->from).fired();
    });
    if (dead == callers.inputs.end()) {
        return nullptr;
    }
    const std::optional<Search>& search = facts.play_without_walls();
    return search && search->propagation().milestones(id).open == no_event ? *dead : nullptr;
}

bool locks_players_out(const MapFacts& facts, const Name& name) {
    return std::ranges::any_of(name.links, [&](LinkId id) {
        const Link& link = facts.links().all()[id];
        return link.pair->key == "master" && facts.level()[link.from].action != Action::none;
    });
}

void check_multisource(const MapFacts& facts, EntityId id, const Name& name, Reporter& report) {
    const Entity& master = facts.entities()[id];
    const Callers callers = callers_of(facts.links(), name);
    const FaultSite site{&master, "targetname"};
    if (callers.left_out > 0) {
        report.add(
            master_invalid, site,
            fmt::format("this multisource has {} inputs and room for {}, so it may open too early, or never",
                        callers.inputs.size() + callers.left_out, callers.inputs.size()),
            "count them with a game_counter, or share them between two multisources");
    } else if (callers.inputs.empty() && callers.locks_something && master.get("globalstate").empty()) {
        const std::string& unseen = facts.scripts().unseen_entities;
        report.add(
            master_invalid,
            unseen.empty() && locks_players_out(facts, name) ? Severity::warning : Severity::note, site,
            fmt::format(
                "no entity has {} as its \"target\", so this multisource is always open and locks nothing{}",
                quote(master.targetname), unseen.empty() ? "" : ", unless " + unseen + " adds one"),
            callers.has_other_caller
                ? "only a \"target\" or a multi_manager counts as an input; fire it through a trigger_relay"
                : "let the button or trigger that should open it target that name");
    } else if (const Link* dead = callers.inputs.size() > 1 ? dead_input(facts, id, callers) : nullptr;
               dead != nullptr && (callers.locks_something || !master.get("target").empty())) {
        const std::string& unseen = facts.scripts().unseen();
        report.add(master_invalid, unseen.empty() ? Severity::warning : Severity::note, site,
                   fmt::format("this multisource waits for {}, and nothing fires {}, so it never opens{}",
                               counted(callers.inputs.size(), "input"),
                               describe(facts.entities()[dead->from]),
                               unseen.empty() ? "" : ", unless " + unseen + " fires that"),
                   "fire that input, or remove it");
    }
}

void check_multisources(const MapFacts& facts, Reporter& report) {
    for (const EntityId id : facts.entities().whose_profile(&Profile::is_gate)) {
        const NameId name = facts.links().name_of(id);
        if (name != no_name && facts.links().name(name).bearers.front() == id &&
            !facts.level().changes_of(id).open_to_a_script) {
            check_multisource(facts, id, facts.links().name(name), report);
        }
    }
}

} // namespace

RuleFamily multisource_rules() {
    return {RuleGroup::keys_and_links, {&master_invalid}, check_multisources};
}

} // namespace maplint
