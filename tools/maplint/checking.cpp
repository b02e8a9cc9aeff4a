#include "tools/maplint/checking.h"

#include "tools/maplint/other_maps.h"

namespace maplint {

Outcome run_rules(Session& session, const Driver::Setup& setup) {
    Driver driver(setup);
    session.for_each_map(setup.jobs, "Checking", [&](std::size_t index, const MapFile& file) {
        driver.check_map(index, MapFacts(setup.jobs[index].site, file));
    });
    Outcome outcome = driver.finish();
    check_other_maps(session, setup.earlier, outcome);
    outcome.failures = session.failures();
    return outcome;
}

Status status_of(const Outcome& outcome, bool strict) {
    return outcome.count(Severity::error) > 0 || (strict && outcome.count(Severity::warning) > 0)
               ? Status::problems
               : Status::success;
}

} // namespace maplint
