#include "tools/maplint/checking.h"

#include "liblint/rules/run_rules.h"

namespace maplint {

std::vector<Finding> findings_of(const MapFacts& facts, const Policy& policy) {
    Reporter report(policy, facts.site().path);
    check_map(facts, report);
    check_baseline(policy, report);
    return report.take();
}

Outcome check_jobs(Session& session, const std::vector<Job>& jobs,
                   const std::function<void(std::size_t, const MapFacts&)>& also) {
    std::vector<std::optional<std::size_t>> entity_counts(jobs.size());
    std::vector<std::vector<Finding>> findings(jobs.size());
    session.for_each_map(jobs, "Checking", [&](std::size_t index, const MapFile& file) {
        const MapFacts facts(jobs[index].site, file);
        findings[index] = findings_of(facts, *jobs[index].policy);
        also(index, facts);
        entity_counts[index] = file.map.block_count;
    });

    Outcome outcome;
    const auto add = [&outcome](std::vector<Finding> more) {
        std::ranges::move(more, std::back_inserter(outcome.findings));
    };
    std::set<const fgd::ClassSet*> checked_fgds;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        if (const fgd::ClassSet* classes = jobs[index].site.around->classes;
            checked_fgds.insert(classes).second) {
            Reporter report(*jobs[index].policy, "");
            check_fgds(*classes, report);
            add(report.take());
        }
        if (const std::optional<std::size_t> count = entity_counts[index]) {
            outcome.maps.push_back({jobs[index].site.path, *count});
            add(std::move(findings[index]));
        }
    }
    outcome.failures = session.failures();
    return outcome;
}

Status status_of(const Outcome& outcome, bool strict) {
    return outcome.count(Severity::error) > 0 || (strict && outcome.count(Severity::warning) > 0)
               ? Status::problems
               : Status::success;
}

} // namespace maplint
