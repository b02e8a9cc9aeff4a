#include "libgame/games.h"
#include "liblint/jobs/driver.h"
#include "liblint/jobs/sync/prepare.h"
#include "liblint/output/deps.h"
#include "liblint/output/report/page.h"
#include "liblint/output/route.h"
#include "liblint/output/trace.h"
#include "liblint/site/archive.h"
#include "libmap/content/memory_content.h"
#include "tests/fuzz/targets.h"

#include <utility>

namespace maplint::test {
namespace {

/// Takes a first line such as "cstrike" off the input.
const Game& take_game(std::string_view& bytes) {
    static const std::array games{make_game({"valve", "valve"}), make_game({"cstrike", "cstrike"}),
                                  make_game({"gearbox", "gearbox"}), make_game({"tfc", "tfc"}),
                                  make_game({"a_mod", "a_mod", {"cstrike"}, "singleplayer_only", 2048})};
    for (const Game& game : games) {
        if (const std::string line = std::string(game.name) + "\n"; bytes.starts_with(line)) {
            bytes.remove_prefix(line.size());
            return game;
        }
    }
    return default_game();
}

} // namespace
} // namespace maplint::test

// Every analysis, rule and output. The input is a map, then its side files, each after a line of "@@".
void maplint::test::fuzz_check(std::string_view bytes) {
    const Game& game = take_game(bytes);
    const char* const text_path = contains(bytes, "mapversion") ? "maps/m.map" : "maps/m.ent";
    const std::string map_path = is_bsp(bytes) ? "maps/m.bsp" : text_path;
    auto content = std::make_unique<MemoryContent>();
    for (const char* path : {map_path.c_str(), "maps/m.cfg", "maps/m.res", "scripts/maps/a.as",
                             "sound/m/a.txt", "models/a.mdl", "a.wad"}) {
        std::string_view part = before(bytes, "\n@@\n");
        bytes.remove_prefix(std::min(bytes.size(), part.size() + 4));
        if (path == map_path) {
            content->add(path, {part.size(), {{0, std::string(part)}}});
        } else {
            content->add(path,
                         hold_needed_ranges(path, part.size(), [&part] { return std::exchange(part, {}); }));
        }
    }
    const Root root(std::move(content));
    const StockList stock(*source_of("sound/stock.wav\n"));
    const FileCache files;
    const FgdClasses classes({});
    const Surroundings around(
        {.game = &game, .search = {.roots = {&root}, .own = &root, .stock_list = &stock}}, files, classes,
        nullptr);
    const MapSite site{map_path, "m", &around};
    const MapFile file = read_map_file(root.find(map_path)->open(), game);
    const MapFacts facts(site, file);

    const Policy policy{.notes = true};
    const MapTask task{site, &policy};
    Driver driver({.tasks = {&task, 1}});
    driver.check_map(0, facts);
    require(!contains(report_page(facts, driver.finish()), "<img"));
    require(
        !contains(deps_tree(facts, true) + deps_json(facts) + route_text(facts) + route_json(facts), "\x1B"));
    const std::vector<std::uint32_t> roots = find_trace_roots(facts.links(), "catch");
    require(!contains(trace_tree(facts.links(), roots) + trace_dot(facts.links(), roots), "\x1B"));
    for (const FileChange& change : prepare_sync(site, file, {}).changes) {
        require(change.path.extension() == ".res" || change.after.starts_with(change.before));
    }
}
