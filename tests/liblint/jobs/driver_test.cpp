#include "liblint/findings/reporter.h"
#include "liblint/jobs/driver.h"
#include "liblint/site/content_store.h"
#include "libmap/content/memory_content.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

constexpr Rule own_rule{"own", Severity::warning};
constexpr Rule borrowed_rule{"borrowed", Severity::warning};

/// What the family below was called for, whether or not that is shown.
Strings driver_calls;

void note_call(Reporter& report, const std::string& call) {
    driver_calls.push_back(call);
    report.add(own_rule, {}, call, "");
}

const RuleFamily family_of_every_scope{
    .rules = {&own_rule},
    .check_map = [](const MapFacts& map, Reporter& report) { note_call(report, "map " + map.site().name); },
    .check_file = [](const FileFacts& file,
                     Reporter& report) { note_call(report, "file " + file.source->name()); },
    .check_release = [](const ReleaseFacts& release,
                        Reporter& report) { note_call(report, "release of " + release.maps.at(0)->name); },
    .check_run = [](const RunFacts& all,
                    Reporter& report) { note_call(report, "run of " + counted(all.maps.size(), "map")); },
    .also_reports = {&borrowed_rule}};

/// The messages for two maps that share an FGD, the second of them in an archive.
Strings drive(const Policy& policy, Scope widest = Scope::run) {
    const Scratch scratch;
    put("a.fgd", "");
    put("maps/m.ent", entities_of({}));
    ContentStore store;
    const ContentPaths paths{.fgds = {"a.fgd"}};
    const Surroundings& archive = store.surroundings_of(layout_of_fresh_server(
        {&store.add_archive(std::make_unique<MemoryContent>())}, {paths}, store.disk()));
    const Surroundings& folder = store.surroundings_of(find_layout("maps/m.ent", {paths}, store.disk()));
    const std::vector<MapTask> tasks{{{"maps/m.ent", "m", &folder}, &policy},
                                     {{"n.zip/maps/n.bsp", "n", &archive}, &policy}};
    const ArchiveTask release{{}, &archive, &policy};
    const MapFile file = read_map_file(open_file("maps/m.ent"));

    driver_calls.clear();
    Driver driver({.tasks = tasks,
                   .releases = {&release, 1},
                   .widest = widest,
                   .families = {&family_of_every_scope, 1}});
    for (std::size_t task = 0; task < tasks.size(); ++task) {
        driver.check_map(task, MapFacts(tasks[task].site, file));
    }
    Strings messages;
    std::ranges::transform(driver.finish().findings, std::back_inserter(messages), &Finding::message);
    return messages;
}

TEST(Driver, RunsEachScopeOnce) {
    EXPECT_THAT(drive({}), ElementsAre("release of n", "file a.fgd", "map m", "map n", "run of 2 maps"));
    EXPECT_THAT(drive({}, Scope::file), ElementsAre("file a.fgd", "map m", "map n"));
}

TEST(Driver, SkipsAFamilyOnlyWhenAllThatItReportsIsOff) {
    constexpr Rule unrelated{"unrelated", Severity::warning};
    const std::vector<std::pair<Policy, std::size_t>> rows{{{.off = {&own_rule, &borrowed_rule}}, 0},
                                                           {{.selected = {&unrelated}}, 0},
                                                           {{.off = {&own_rule}}, 5},
                                                           {{.selected = {&borrowed_rule}}, 5},
                                                           {{.ignored = {&own_rule, &borrowed_rule}}, 5}};
    for (const auto& [policy, calls] : rows) {
        EXPECT_THAT(drive(policy), IsEmpty());
        EXPECT_EQ(driver_calls.size(), calls);
    }
}

TEST_F(MapTest, WritingABaselineForMapsKeepsTheEntriesOfAnArchive) {
    put_map({});
    write_raw_archive("m.zip", {{"wrapped/maps/m.bsp", contents("maps/m.bsp")}});
    EXPECT_EQ(run({"check", "m.zip"}).status, 1);
    run({"check", "m.zip", "--write-baseline", "old.json"});
    run({"check", "maps", "--write-baseline", "old.json"});
    EXPECT_EQ(run({"check", "m.zip", "--baseline", "old.json"}).status, 0);
}

} // namespace
} // namespace maplint::test
