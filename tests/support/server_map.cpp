#include "tests/support/builders.h"
#include "tests/support/scratch.h"
#include "tests/support/server_parts.h"

#include <fmt/core.h>

#include <random>

namespace maplint::test {
namespace {

constexpr double half_width = 2048;

/// A floor with a pit at one end, and rows of blocks on it. At the mean size, the lumps that are read take
/// 1.2 MB, as they do in 88 released maps.
std::vector<Box> world_of(std::size_t scenes, std::mt19937& random) {
    std::vector<Box> boxes = room({{-half_width, -half_width, -256}, {half_width, half_width, 256}});
    boxes.push_back({{{-half_width, -half_width, -256}, {half_width - 256, half_width, 0}}});
    const auto up_to = [&random](unsigned most) { return static_cast<double>(random() % most); };
    for (std::size_t block = 0; block < scenes * 11; ++block) {
        const std::size_t row = block / 28;
        const Vec3 corner{-1900 + (128 * static_cast<double>(block % 28)) + up_to(16),
                          -1000 + (80 * static_cast<double>(row)) + up_to(8), 0};
        boxes.push_back({{corner, corner + Vec3{16 + up_to(16), 4 + up_to(4), 16 + up_to(200)}}});
    }
    return boxes;
}

/// A door, its button, and what the button sets off.
std::string scene_of(const Campaign& campaign, std::size_t scene, std::mt19937& random, BspPlan& plan) {
    const double x = -1900 + (32 * static_cast<double>(scene));
    const std::string at = fmt::format("origin={}_-{}_64", x, 1200 + (random() % 400));
    const std::size_t model = plan.models.size();
    plan.models.push_back({{{{x, -1900, 0}, {x + 8, -1840, 96}}}});
    plan.models.push_back({{{{x, -2000, 32}, {x + 8, -1992, 48}}}});
    // A few of the numbers are past the last file.
    const std::string sound = scene % 2 == 0 ? campaign.sound(random() % (Campaign::sounds + 4))
                                             : stock_sound(random() % stock_sounds);
    const std::string actor = campaign.model(random() % (Campaign::models / 2 + 1) * 2);
    std::string text;
    for (const std::string& line : {
             fmt::format("func_door model=*{} targetname=door_{} speed=100 wait=4 lip=8 angles=0_90_0 "
                         "rendermode=0 renderamt=255",
                         model, scene),
             fmt::format("func_button model=*{} target=manager_{} speed=5 wait=3 angles=0_0_0 spawnflags=1",
                         model + 1, scene),
             fmt::format("multi_manager {0} targetname=manager_{1} door_{1}=0 sound_{1}=0.5 relay_{1}=1 "
                         "script_{2}=2",
                         at, scene, scene + (scene % 20 == 0 ? 200 : 0)),
             fmt::format("trigger_relay {0} targetname=relay_{1} target=light_{1} triggerstate=1 delay=0.5",
                         at, scene),
             fmt::format("light {} targetname=light_{} _light=255 style=32 _falloff=0", at, scene),
             fmt::format("light {} _light=200 _fade=1.0 angles=0_0_0", at),
             fmt::format(
                 "ambient_generic {} targetname=sound_{} message={} health=10 pitch=100 spawnflags=48", at,
                 scene, sound),
             fmt::format("monster_scientist {} targetname=actor_{} model={} angles=0_180_0 body=1", at, scene,
                         actor),
             fmt::format("scripted_sequence {0} targetname=script_{1} m_iszEntity=actor_{1} m_iszPlay=wave "
                         "angles=0_0_0",
                         at, scene),
             fmt::format("info_node {} angles=0_0_0", at),
             campaign.has_scripts() ? fmt::format("thing_{} {}", scene % Campaign::script_classes, at)
                                    : fmt::format("item_battery {}", at),
         }) {
        text += entity(line);
    }
    return text;
}

} // namespace

void write_server_map(const Campaign& campaign, std::size_t number) {
    std::mt19937 random(static_cast<std::uint32_t>(number));
    // Released maps are from half to one and a half times the mean size, but for a fifth of them.
    const std::size_t scenes = 22 + (number * 7 % 71);
    // The light data is never read, so its size does not matter.
    BspPlan plan{.models = {world_of(scenes, random)}, .lighting_size = 3'000, .is_like_a_compilers = true};
    for (std::size_t texture = 0; texture < scenes; ++texture) {
        plan.wad_textures.push_back(fmt::format("stock_{}", random() % textures_of_halflife_wad));
        plan.wad_textures.push_back(fmt::format("own_{}", random() % Campaign::textures));
        if (texture % 3 == 0) {
            plan.embedded_textures.push_back(fmt::format("embedded_{}", texture));
        }
    }
    plan.entities = entity(fmt::format("worldspawn wad=halflife.wad;{0}.wad skyname={0}", campaign.name()));
    for (int spawn = 0; spawn < 8; ++spawn) {
        plan.entities += entity(fmt::format("info_player_deathmatch origin={}_-1100_40", -64 * spawn));
    }
    plan.entities += number % 40 == 0 ? entity("trigger_fall_catch origin=0_0_-128 spawnflags=1") : "";
    // Many released maps keep a class from another game, or from a script that they no longer load.
    plan.entities += number % 3 == 1 ? entity("env_leftover origin=0_-1200_64") : "";
    for (std::size_t scene = 0; scene < scenes; ++scene) {
        plan.entities += scene_of(campaign, scene, random, plan);
    }
    const std::string stem = fmt::format("svencoop_addon/maps/{}_{}", campaign.name(), number);
    put(stem + ".bsp", build_bsp(plan));
    put(stem + "_motd.txt", "Welcome.\n");
    put(stem + ".cfg",
        fmt::format("weapon_crowbar\nweapon_9mmhandgun\nmp_survival_supported 1\n"
                    "globalsoundlist ../{0}/sounds.gsr\nsentence_file sound/{0}/sentences.txt\n",
                    campaign.name()) +
            (campaign.has_scripts() ? "map_script " + campaign.name() + "/main\n" : ""));
}

} // namespace maplint::test
