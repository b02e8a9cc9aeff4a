#include "liblint/output/report/page.h"
#include "tools/maplint/checking.h"
#include "tools/maplint/commands.h"

namespace maplint {

Status run_report(Session& session) {
    const MapTask task = session.only_task();
    session.tell_surroundings({task});
    const MapFile file = read_map_of(task);
    const MapFacts facts(task.site, file);
    Driver driver({.jobs = {&task, 1}, .widest = Scope::map});
    driver.check_map(0, facts);
    const Outcome outcome = driver.finish();
    session.deliver(report_page(facts, outcome));
    return status_of(outcome, session.options().strict);
}

} // namespace maplint
