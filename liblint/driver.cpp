#include "liblint/driver.h"

#include "liblint/game/folders.h"
#include "liblint/release/summary.h"
#include "liblint/reporter.h"

namespace maplint {
namespace {

bool family_runs(const RuleFamily& family, const Policy& policy) {
    const auto runs = [&policy](const Rule* rule) { return policy.runs(*rule); };
    return std::ranges::any_of(family.rules, runs) || std::ranges::any_of(family.also_reports, runs);
}

} // namespace

void Driver::check_map(std::size_t job, const MapFacts& facts) {
    const Policy& policy = *setup_.jobs[job].policy;
    Reporter report(policy, facts.site().path);
    const bool is_fragment = facts.map().form == MapForm::fragment;
    for (const RuleFamily& family : setup_.families) {
        if (family.check_map != nullptr && (family.judges_fragments || !is_fragment) &&
            family_runs(family, policy)) {
            family.check_map(facts, report);
        }
    }
    const MapSite& site = facts.site();
    const bool files_matter = site.is_being_packed || site.search().fresh_server ||
                              setup_.earlier != nullptr || setup_.server != nullptr;
    MapSummary summary =
        files_matter ? full_summary_of(facts) : MapSummary{site.path, site.name, facts.map().block_count};
    results_[job] = {std::move(summary), report.take()};
}

template <class Facts>
void Driver::run_wider(void (*RuleFamily::*check)(const Facts&, Reporter&), const Facts& facts,
                       const Policy& policy) {
    Reporter report(policy, "");
    for (const RuleFamily& family : setup_.families) {
        if (family.*check != nullptr && family_runs(family, policy)) {
            (family.*check)(facts, report);
            for (const Rule* rule : family.rules) {
                outcome_.wider_rules.insert(rule->name);
            }
        }
    }
    std::ranges::move(report.take(), std::back_inserter(outcome_.findings));
}

void Driver::check_release(const Release& release) {
    ReleaseFacts facts{release.listing, release.around->search};
    for (std::size_t job = 0; job < results_.size(); ++job) {
        if (setup_.jobs[job].site.around != release.around) {
            continue;
        }
        if (const std::optional<MapResult>& result = results_[job]) {
            facts.maps.push_back(&result->summary);
        } else {
            facts.all_maps_were_read = false;
        }
    }
    run_wider(&RuleFamily::check_release, facts, *release.policy);
}

void Driver::check_files(const Job& job) {
    const fgd::ClassSet& fgds = *job.site.around->classes;
    for (const fgd::FgdFile& file : fgds.files()) {
        if (checked_files_.insert(file.source->name()).second) {
            FileFacts facts{file.source.get()};
            std::ranges::copy_if(fgds.diagnostics(), std::back_inserter(facts.diagnostics),
                                 [&](const Diagnostic& one) { return one.location.source == facts.source; });
            run_wider(&RuleFamily::check_file, facts, *job.policy);
        }
    }
}

void Driver::check_changes(const EarlierRelease& earlier) {
    NewRelease release{outcome_.maps, setup_.added_files, outcome_.maps.size() == setup_.jobs.size()};
    for (const Release& archive : setup_.releases) {
        const SearchOrder& search = archive.around->search;
        for (const File* file : search.own->tree_under("").files) {
            if (search.locate(file->path).status != FileStatus::stock) {
                release.more_files.emplace(release_path(file->path), file);
            }
        }
    }
    run_wider(&RuleFamily::check_changes, outcome_.changes.emplace(find_changes(earlier, release)),
              *policies().front());
}

std::vector<const Policy*> Driver::policies() const {
    std::vector<const Policy*> all;
    std::ranges::transform(setup_.releases, std::back_inserter(all), &Release::policy);
    std::ranges::transform(setup_.jobs, std::back_inserter(all), &Job::policy);
    return all;
}

/// Once for each maplint.toml in use, since each has its own rules and ignores.
void Driver::check_run() {
    std::set<const Policy*> done;
    for (const Policy* policy : policies()) {
        if (done.insert(policy).second) {
            run_wider(&RuleFamily::check_run, RunFacts{outcome_.maps}, *policy);
        }
    }
}

Outcome Driver::finish() {
    if (setup_.widest >= Scope::release) {
        std::ranges::for_each(setup_.releases, [this](const Release& release) { check_release(release); });
    }
    for (std::size_t job = 0; job < results_.size(); ++job) {
        if (setup_.widest >= Scope::file) {
            check_files(setup_.jobs[job]);
        }
        if (std::optional<MapResult>& result = results_[job]) {
            outcome_.maps.push_back(std::move(result->summary));
            std::ranges::move(result->findings, std::back_inserter(outcome_.findings));
        }
    }
    if (setup_.earlier != nullptr && !(outcome_.maps.empty() && setup_.releases.empty())) {
        check_changes(*setup_.earlier);
    }
    if (setup_.server != nullptr) {
        run_wider(&RuleFamily::check_server, *setup_.server, *policies().front());
    }
    if (setup_.widest >= Scope::run) {
        check_run();
    }
    return std::move(outcome_);
}

} // namespace maplint
