#include "tests/support/rig.h"

#include "libgame/games.h"
#include "libmap/formats/entity_text.h"
#include "tests/support/builders.h"

#include <fmt/core.h>

namespace maplint::test {
namespace {

Map map_of_short_forms(const std::vector<std::string>& short_forms) {
    std::string text =
        entity("worldspawn") + entity("info_player_deathmatch targetname=first origin=1000_0_36");
    for (const std::string& form : short_forms) {
        text += entity(form);
    }
    Map map = read_entity_text(std::make_shared<const Source>("rig", std::move(text)));
    for (Entity& one : map.entities) {
        one.bounds = one.brush_model ? Bounds{{0, 0, 0}, {64, 64, 64}} : Bounds{};
    }
    return map;
}

} // namespace

Rig::Rig(const std::vector<std::string>& short_forms, std::string_view game)
    : game_(game == default_game_name ? default_game()
                                      : make_game({.name = std::string(game), .folder = std::string(game)})),
      map_(map_of_short_forms(short_forms)), scripts_{std::make_shared<const script::Module>(
                                                 std::span<const std::string>{}, script::ScriptLoader{})},
      entities_(game_, map_, {}, scripts_, fgds_), links_(entities_), level_(links_, {}) {}

EntityId Rig::id_of(std::string_view name) const {
    return links_.name(links_.names().index_of(name).value_or(0)).bearers.at(0);
}

Run Rig::joined() const {
    Run run(level_);
    run.run_until(Run::join_time);
    run.join();
    run.run_until(Run::join_time + 1);
    return run;
}

std::vector<std::string> firings_since(const Run& run, double time) {
    constexpr std::array<std::string_view, 4> uses{" off", " on", "", " set"};
    std::vector<std::string> all;
    for (const FiredName& one : run.fired()) {
        if (one.time >= time) {
            all.push_back(fmt::format("{:.1f} {}{}", one.time - time, one.name,
                                      uses[static_cast<std::size_t>(one.use)]));
        }
    }
    return all;
}

} // namespace maplint::test
