#include "liblint/output/report/page.h"

#include "tools/maplint/commands.h"

namespace maplint {

Status run_report(Invocation& call) {
    call.name_output(".html", is_report_page);
    MapTask task = call.session.only_task();
    // The page has the notes in any case, though it may fold them away.
    Policy policy = *task.policy;
    const bool wants_notes = std::exchange(policy.notes, true);
    task.policy = &policy;
    call.session.tell_surroundings({task});
    const MapFile file = read_map_of(task);
    const MapFacts facts(task.site, file);
    Driver driver({.tasks = {&task, 1}, .widest = Scope::map});
    driver.check_map(0, facts);
    const Outcome outcome = driver.finish();
    call.deliver(report_page(facts, outcome, wants_notes));
    return call.status_of(outcome);
}

} // namespace maplint
