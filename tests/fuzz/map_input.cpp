#include "tests/fuzz/map_input.h"

#include "libgame/games.h"
#include "liblint/site/archive.h"
#include "liblint/site/surroundings.h"
#include "libmap/content/memory_content.h"
#include "tests/fuzz/targets.h"
#include "tests/support/corpus.h"
#include "tests/support/scratch.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <map>
#include <utility>

namespace maplint::test {
namespace {

constexpr const char* recordings_folder = MAPLINT_SCENES "/../recordings/";
constexpr std::string_view next_file = "\n@@\n";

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

const std::map<std::string, std::string, std::less<>>& known_maps() {
    static const auto maps = [] {
        std::map<std::string, std::string, std::less<>> all{
            {"rig", contents(fs::path(recordings_folder) / "rig.bsp")}};
        for (const fs::directory_entry& entry : fs::directory_iterator(MAPLINT_SCENES "/../play/maps")) {
            if (entry.path().extension() == ".bsp") {
                all.emplace(to_utf8(entry.path().stem()), contents(entry.path()));
            }
        }
        return all;
    }();
    return maps;
}

std::string with_its_walls(std::string_view bytes) {
    const auto known = known_maps().find(before(bytes, "\n"));
    if (known == known_maps().end()) {
        return std::string(bytes);
    }
    bytes.remove_prefix(known->first.size());
    const std::string_view entities = before(bytes, next_file);
    return with_entity_text(known->second, std::string(entities)).append(bytes.substr(entities.size()));
}

} // namespace

void with_map_of(std::string_view bytes, const std::function<void(const MapFacts&, const MapFile&)>& use) {
    const Game& game = take_game(bytes);
    const std::string whole = with_its_walls(bytes);
    bytes = whole;
    const char* const text_path = contains(bytes, "mapversion") ? "maps/m.map" : "maps/m.ent";
    const std::string map_path = is_bsp(bytes) ? "maps/m.bsp" : text_path;
    auto content = std::make_unique<MemoryContent>();
    for (const char* path : {map_path.c_str(), "maps/m.cfg", "maps/m.res", "scripts/maps/a.as",
                             "sound/m/a.txt", "models/a.mdl", "a.wad"}) {
        std::string_view part = before(bytes, next_file);
        bytes.remove_prefix(std::min(bytes.size(), part.size() + next_file.size()));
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
    use(MapFacts(site, file), file);
}

void with_findings_of(const MapFacts& facts, const std::function<void(const Outcome&)>& use) {
    const Policy policy{.notes = true};
    const MapTask task{facts.site(), &policy};
    Driver driver({.tasks = {&task, 1}});
    driver.check_map(0, facts);
    use(driver.finish());
}

std::vector<std::string> courses_as_inputs(std::size_t stride) {
    std::vector<std::string> inputs;
    std::size_t number = 0;
    for (const auto& [name, bsp] : known_maps()) {
        if (number++ % stride == 0) {
            inputs.push_back((name.starts_with("hl_") ? "valve\n" : "") + name + "\n" + entity_text_of(bsp));
        }
    }
    return inputs;
}

std::vector<std::string> recordings_as_inputs(std::size_t stride) {
    std::vector<std::string> inputs;
    std::size_t number = 0;
    for (const std::string kind : {"crash", "designed", "random", "sven"}) {
        const std::string text = contents(recordings_folder + ("entities-" + kind + ".jsonl"));
        for (const std::string_view line : lines(text)) {
            if (number++ % stride != 0) {
                continue;
            }
            const auto recorded = nlohmann::ordered_json::parse(line);
            std::string& input = inputs.emplace_back(recorded["game"] == "valve" ? "valve\nrig\n" : "rig\n");
            for (const auto& keys : recorded["entities"]) {
                input += "{\n";
                for (const auto& [key, value] : keys.items()) {
                    input += fmt::format("\"{}\" {}\n", key, value.dump());
                }
                input += "}\n";
            }
        }
    }
    return inputs;
}

} // namespace maplint::test
