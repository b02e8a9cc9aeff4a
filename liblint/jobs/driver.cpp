#include "liblint/jobs/driver.h"

#include "liblint/analysis/release/wider_facts.h"
#include "liblint/findings/outcome.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/weights.h"

namespace maplint {
namespace {

bool family_runs(const RuleFamily& family, const Policy& policy) {
    const auto runs = [&policy](const Rule* rule) { return policy.runs(*rule); };
    return std::ranges::any_of(family.rules, runs) || std::ranges::any_of(family.also_reports, runs);
}

FileFacts facts_of_fgd(const fgd::ClassSet& fgds, const fgd::FgdFile& file) {
    FileFacts facts{file.source.get()};
    std::ranges::copy_if(fgds.diagnostics(), std::back_inserter(facts.diagnostics),
                         [&](const Diagnostic& one) { return one.location.source == facts.source; });
    return facts;
}

} // namespace

std::vector<Finding> check_fgds(const fgd::ClassSet& fgds, const Policy& policy) {
    Reporter report(policy, "");
    for (const fgd::FgdFile& file : fgds.files()) {
        for (const RuleFamily& family : rule_families()) {
            if (family.check_file != nullptr) {
                family.check_file(facts_of_fgd(fgds, file), report);
            }
        }
    }
    return report.take();
}

void Driver::check_map(std::size_t task, const MapFacts& facts) {
    const Policy& policy = *setup_.tasks[task].policy;
    const bool is_fragment = facts.map().form == MapForm::fragment;
    const MapSite& site = facts.site();
    Weights weights(facts, policy);
    Reporter report(policy, site.path, std::bind_front(&MapFacts::source_of, &facts),
                    std::bind_front(&Weights::why_not_met, &weights));
    for (const RuleFamily& family : setup_.families) {
        if (family.check_map != nullptr && (family.judges_fragments || !is_fragment) &&
            (family.needs == nullptr || facts.game().has.*family.needs) && family_runs(family, policy)) {
            family.check_map(facts, report);
        }
    }
    const bool files_matter = site.is_being_packed || site.search().fresh_server ||
                              setup_.earlier != nullptr || setup_.server != nullptr;
    MapSummary summary =
        files_matter ? full_summary_of(facts) : MapSummary{site.path, site.name, facts.map().block_count};
    summary.game = facts.game().name;
    summary.not_checked = find_not_checked(facts);

    results_[task] = {std::move(summary), report.hidden_findings(), report.take()};
}

template <class Check>
void Driver::note_covered_rules(Check RuleFamily::* check, const Policy& policy) {
    for (const RuleFamily& family : setup_.families) {
        for (const Rule* rule : family.*check != nullptr ? family.rules : std::vector<const Rule*>{}) {
            if (policy.shown_as(*rule, rule->severity)) {
                outcome_.wider_rules.insert(rule->name);
            }
        }
    }
}

template <class Facts>
void Driver::run_wider(void (*RuleFamily::*check)(const Facts&, Reporter&), const Facts& facts,
                       const Policy& policy) {
    Reporter report(policy, "");
    for (const RuleFamily& family : setup_.families) {
        if (family.*check != nullptr && family_runs(family, policy)) {
            (family.*check)(facts, report);
        }
    }
    note_covered_rules(check, policy);
    outcome_.hidden += report.hidden_findings().size();
    std::ranges::move(report.take(), std::back_inserter(outcome_.findings));
}

void Driver::check_release(const ArchiveTask& release) {
    ReleaseFacts facts{release.listing, release.around->layout, release.around->files};
    for (std::size_t task = 0; task < results_.size(); ++task) {
        if (setup_.tasks[task].site.around != release.around) {
            continue;
        }
        if (const std::optional<MapResult>& result = results_[task]) {
            facts.maps.push_back(&result->summary);
        } else {
            facts.all_maps_were_read = false;
        }
    }
    run_wider(&RuleFamily::check_release, facts, *release.policy);
    run_wider(&RuleFamily::check_campaign, CampaignFacts{facts.maps}, *release.policy);
}

void Driver::check_files(const MapTask& task) {
    // Also with no FGD: the fault of one that is no longer used is gone.
    if (policies_of_files_.insert(task.policy).second) {
        note_covered_rules(&RuleFamily::check_file, *task.policy);
    }
    const fgd::ClassSet& fgds = task.site.around->classes.get();
    for (const fgd::FgdFile& file : fgds.files()) {
        if (checked_files_.insert(file.source->name()).second) {
            run_wider(&RuleFamily::check_file, facts_of_fgd(fgds, file), *task.policy);
        }
    }
}

void Driver::check_changes(const EarlierRelease& earlier) {
    NewRelease release{outcome_.maps, setup_.added_files, outcome_.maps.size() == setup_.tasks.size()};
    for (const ArchiveTask& archive : setup_.releases) {
        const SearchOrder& search = archive.around->layout.search;
        for (const File* file : search.own->tree_under("").files) {
            if (search.locate(file->path).status != FileStatus::stock) {
                release.more_files.emplace(earlier.game->folders.release_path(file->path), file);
            }
        }
    }
    run_wider(&RuleFamily::check_changes, outcome_.changes.emplace(find_changes(earlier, release)),
              *policies().front());
}

std::vector<const Policy*> Driver::policies() const {
    std::vector<const Policy*> all = collect(setup_.releases, &ArchiveTask::policy);
    std::ranges::transform(setup_.tasks, std::back_inserter(all), &MapTask::policy);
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
        std::ranges::for_each(setup_.releases,
                              [this](const ArchiveTask& release) { check_release(release); });
    }
    std::vector<std::optional<FolderFault>> hidden;
    for (std::size_t task = 0; task < results_.size(); ++task) {
        if (setup_.widest >= Scope::file) {
            check_files(setup_.tasks[task]);
        }
        if (std::optional<MapResult>& result = results_[task]) {
            outcome_.maps.push_back(std::move(result->summary));
            outcome_.policies.push_back(setup_.tasks[task].policy);
            std::ranges::move(result->findings, std::back_inserter(outcome_.findings));
            std::ranges::move(result->hidden, std::back_inserter(hidden));
            result.reset();
        }
    }
    join_folder_findings(outcome_, hidden);
    if (outcome_.maps.size() > 1 && setup_.tasks.front().site.is_being_packed) {
        run_wider(&RuleFamily::check_campaign,
                  CampaignFacts{collect(outcome_.maps, [](const MapSummary& map) { return &map; })},
                  *policies().front());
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
