#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/findings/policy.h"
#include "liblint/rules/all_rules.h"
#include "liblint/site/surroundings.h"

namespace maplint {

/// What a rule looks at, from the narrowest to the widest.
enum class Scope : std::uint8_t { map, file, release, run };

/// One map to work on.
struct MapTask {
    MapSite site;
    const Policy* policy = nullptr;
    /// The map, if it was read to tell its game. The first to work on the task takes it from here.
    std::shared_ptr<std::optional<MapFile>> read_early;
};

/// An archive. Its maps are the tasks that have its surroundings.
struct ArchiveTask {
    ArchiveListing listing;
    const Surroundings* around = nullptr;
    const Policy* policy = nullptr;
};

/// For a run that has no map.
std::vector<Finding> check_fgds(const fgd::ClassSet& fgds, const Policy& policy);

/// Runs the rules of every scope. A family is skipped when none of the rules that it reports runs.
class Driver {
public:
    struct Setup {
        std::span<const MapTask> tasks;
        std::span<const ArchiveTask> releases;
        Scope widest = Scope::run;
        const EarlierRelease* earlier = nullptr;
        PackList added_files; ///< They go into the release, though no map needs them.
        const ServerFacts* server = nullptr;

        std::span<const RuleFamily> families = rule_families();
    };

    /// What the setup points to outlives the driver.
    explicit Driver(Setup setup) : setup_(std::move(setup)), results_(setup_.tasks.size()) {}

    /// Call once for each job whose map can be read. Calls for different tasks may run in parallel.
    void check_map(std::size_t task, const MapFacts& facts);
    /// Runs the wider scopes. A release's findings come first, and a file's before the first map that uses
    /// it.
    Outcome finish();

private:
    struct MapResult {
        MapSummary summary;
        std::vector<std::optional<FolderFault>> hidden;
        std::vector<Finding> findings;
    };

    void check_release(const ArchiveTask& release);
    void check_files(const MapTask& task);
    void check_changes(const EarlierRelease& earlier);
    void check_run();
    std::vector<const Policy*> policies() const;
    template <class Check>
    void note_covered_rules(Check RuleFamily::* check, const Policy& policy);
    template <class Facts>
    void run_wider(void (*RuleFamily::*check)(const Facts&, Reporter&), const Facts& facts,
                   const Policy& policy);

    Setup setup_;
    std::vector<std::optional<MapResult>> results_;
    StringSet checked_files_;
    std::set<const Policy*> policies_of_files_;
    Outcome outcome_;
};

} // namespace maplint
