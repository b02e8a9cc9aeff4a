#include "liblint/output/report/page.h"
#include "tools/maplint/checking.h"
#include "tools/maplint/commands.h"

namespace maplint {

Status run_report(Session& session) {
    const Job job = session.only_job();
    session.tell_surroundings({job});
    const MapFile file = read_map_of(job);
    const MapFacts facts(job.site, file);
    Driver driver({.jobs = {&job, 1}, .widest = Scope::map});
    driver.check_map(0, facts);
    const Outcome outcome = driver.finish();
    session.deliver(report_page(facts, outcome));
    return status_of(outcome, session.options().strict);
}

} // namespace maplint
