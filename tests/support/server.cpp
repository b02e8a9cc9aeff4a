#include "tests/support/server.h"

#include "liblint/game/classes.h"
#include "tests/support/builders.h"
#include "tests/support/scratch.h"

#include <fmt/core.h>

#include <random>

namespace maplint::test {
namespace {

constexpr std::size_t maps_in_a_campaign = 15;
constexpr std::size_t models_in_a_campaign = 80;
constexpr std::size_t sounds_in_a_campaign = 200;

void write_game() {
    std::string stock = "[DEFAULT FILES]\n";
    for (int file = 0; file < 9400; ++file) {
        stock += fmt::format("sound/stock{}/file_{}.wav\n", file / 100, file);
    }
    stock += "[DEFAULT TEXTURES]\n[halflife.wad]\n";
    for (int texture = 0; texture < 3000; ++texture) {
        stock += fmt::format("stock_{}\n", texture);
    }
    put("svencoop/resguy_default_content.txt", stock);
    std::string fgd = "@BaseClass = Common [\n";
    for (const char* key : {"targetname", "target", "killtarget", "delay", "wait", "lip", "triggerstate",
                            "m_iszEntity", "m_iszPlay", "soundlist"}) {
        fgd += fmt::format("  {}(string) : \"A key\"\n", key);
    }
    fgd += "]\n";
    for (const auto& [classname, nothing] : stock_classes()) {
        fgd +=
            fmt::format("@PointClass base(Common) size(-8 -8 -8, 8 8 8) = {} : \"A class\"\n[\n", classname);
        for (int key = 0; key < 10; ++key) {
            fgd += fmt::format("  key_{}(choices) : \"What the key does\" : 0 =\n  [\n    0 : \"The "
                               "usual\"\n    1 : \"Another\"\n  ]\n",
                               key);
        }
        fgd += "]\n";
    }
    put("svencoop/sven-coop.fgd", fgd);
}

std::string weapon_script(const std::string& campaign, std::size_t number) {
    std::string text = fmt::format("namespace W{0} {{\nconst string FOLDER = \"models/{1}/\";\nclass Thing : "
                                   "ScriptBaseEntity {{\n  float m_flSpeed = 1.0f;\n"
                                   "  void Precache() {{ g_Game.PrecacheModel(FOLDER + \"m{0}.mdl\"); "
                                   "g_SoundSystem.PrecacheSound(\"{1}/s{0}.wav\"); }}\n",
                                   number, campaign);
    for (int method = 0; method < 40; ++method) {
        text += fmt::format(
            "  // Moves it on.\n  void Step{0}(CBaseEntity@ pOther) {{\n    if (pOther is null) return;\n"
            "    self.pev.velocity = pOther.pev.origin * m_flSpeed * {0};\n    self.pev.nextthink = "
            "g_Engine.time + 0.1f;\n  }}\n",
            method);
    }
    return text +
           fmt::format("}}\nvoid Register() {{ g_CustomEntityFuncs.RegisterCustomEntity(\"W{0}::Thing\", "
                       "\"thing_{0}\"); }}\n}}\n",
                       number);
}

void write_campaign(const std::string& name) {
    const auto add = [&](const std::string& path, std::string_view bytes) {
        put("svencoop_addon/" + path, bytes);
    };
    std::string replacements;
    std::string sentences;
    for (std::size_t number = 0; number < sounds_in_a_campaign; ++number) {
        add(fmt::format("sound/{}/s{}.wav", name, number), build_wave());
        replacements +=
            number < 20 ? fmt::format("\"stock0/file_{1}.wav\" \"{0}/s{1}.wav\"\n", name, number) : "";
        sentences += number < 30 ? fmt::format("SAY{1} {0}/s{1} s{2}\n", name, number, number + 1) : "";
    }
    for (std::size_t number = 0; number < models_in_a_campaign; ++number) {
        add(fmt::format("models/{}/m{}.mdl", name, number),
            build_model({.events = {{5004, fmt::format("{}/s{}.wav", name, number)},
                                    {5004, "stock1/file_100.wav"},
                                    {1, ""},
                                    {2, ""}},
                         .padding = 20'000,
                         .sequence = "wave"}));
    }
    std::vector<std::string> textures;
    textures.reserve(200);
    for (int texture = 0; texture < 200; ++texture) {
        textures.push_back(fmt::format("own_{}", texture));
    }
    add(name + ".wad", build_wad(textures));
    for (const char* side : {"bk", "dn", "ft", "lf", "rt", "up"}) {
        add(fmt::format("gfx/env/{}{}.tga", name, side), build_tga());
    }
    add(fmt::format("sound/{}/sounds.gsr", name), replacements);
    add(fmt::format("sound/{}/sentences.txt", name), sentences);
    std::string includes;
    std::string calls;
    for (std::size_t number = 0; number < 10; ++number) {
        add(fmt::format("scripts/maps/{}/w{}.as", name, number), weapon_script(name, number));
        includes += fmt::format("#include \"w{}\"\n", number);
        calls += fmt::format("  W{}::Register();\n", number);
    }
    add(fmt::format("scripts/maps/{}/main.as", name),
        includes + registering_script("trigger_fall_catch", "RegisterCatch") +
            "void MapInit() {\n  RegisterCatch();\n" + calls + "}\n");
}

/// Sixty scenes of a door, its button, and what the button sets off.
std::string scenes_of(const std::string& campaign, std::mt19937& random, BspPlan& plan) {
    std::string text;
    for (int scene = 0; scene < 60; ++scene) {
        const double x = -480 + (16.0 * scene);
        const std::string at = fmt::format("origin={}_{}_64", x, random() % 400);
        const std::size_t model = plan.models.size();
        plan.models.push_back({{{{x, 440, 0}, {x + 8, 500, 96}}}});
        plan.models.push_back({{{{x, -500, 32}, {x + 8, -492, 48}}}});
        for (const std::string& line : {
                 fmt::format("func_door model=*{} targetname=door_{} speed=100 wait=4 lip=8 angles=0_90_0 "
                             "rendermode=0 renderamt=255",
                             model, scene),
                 fmt::format(
                     "func_button model=*{} target=manager_{} speed=5 wait=3 angles=0_0_0 spawnflags=1",
                     model + 1, scene),
                 fmt::format("multi_manager {0} targetname=manager_{1} door_{1}=0 sound_{1}=0.5 relay_{1}=1 "
                             "script_{2}=2",
                             at, scene, scene + (scene % 20 == 0 ? 100 : 0)),
                 fmt::format(
                     "trigger_relay {0} targetname=relay_{1} target=light_{1} triggerstate=1 delay=0.5", at,
                     scene),
                 fmt::format("light {} targetname=light_{} _light=255 style=32 _falloff=0", at, scene),
                 fmt::format("light {} _light=200 _fade=1.0 angles=0_0_0", at),
                 fmt::format(
                     "ambient_generic {} targetname=sound_{} message={} health=10 pitch=100 spawnflags=48",
                     at, scene,
                     scene % 2 == 0
                         ? fmt::format("{}/s{}.wav", campaign, random() % (sounds_in_a_campaign + 20))
                         : fmt::format("stock2/file_{}.wav", 200 + scene)),
                 fmt::format(
                     "monster_scientist {} targetname=actor_{} model=models/{}/m{}.mdl angles=0_180_0 body=1",
                     at, scene, campaign, random() % (models_in_a_campaign / 2) * 2),
                 fmt::format("scripted_sequence {0} targetname=script_{1} m_iszEntity=actor_{1} "
                             "m_iszPlay=wave angles=0_0_0",
                             at, scene),
                 fmt::format("info_node {} angles=0_0_0", at),
                 fmt::format("thing_{} {}", scene % 10, at),
             }) {
            text += entity(line);
        }
    }
    return text;
}

void write_map(const std::string& campaign, std::size_t number) {
    std::mt19937 random(static_cast<std::uint32_t>(number));
    // The planes bring the collision lumps up to 320 KB, which is the mean of 22 released maps.
    BspPlan plan{.models = {room({{-512, -512, -256}, {512, 512, 256}})},
                 .lighting_size = 200'000,
                 .unused_planes = 10'400};
    plan.models[0].push_back({{{-512, -512, -256}, {256, 512, 0}}});
    for (int texture = 0; texture < 30; ++texture) {
        plan.wad_textures.push_back(fmt::format("stock_{}", random() % 3000));
        plan.wad_textures.push_back(fmt::format("own_{}", random() % 200));
        plan.embedded_textures.push_back(fmt::format("embedded_{}", texture));
    }
    plan.entities = entity(fmt::format("worldspawn wad=halflife.wad;{0}.wad skyname={0}", campaign));
    for (int spawn = 0; spawn < 8; ++spawn) {
        plan.entities += entity(fmt::format("info_player_deathmatch origin={}_0_40", -64 * spawn));
    }
    plan.entities += number % 40 == 0 ? entity("trigger_fall_catch origin=0_0_-128 spawnflags=1") : "";
    plan.entities += scenes_of(campaign, random, plan);
    const std::string stem = fmt::format("svencoop_addon/maps/{}_{}", campaign, number);
    put(stem + ".bsp", build_bsp(plan));
    put(stem + "_motd.txt", "Welcome.\n");
    put(stem + ".cfg", fmt::format("weapon_crowbar\nweapon_9mmhandgun\nmp_survival_supported 1\nmap_script "
                                   "{0}/main\nglobalsoundlist ../{0}/sounds.gsr\n"
                                   "sentence_file sound/{0}/sentences.txt\n",
                                   campaign));
}

} // namespace

void write_server(std::size_t maps) {
    write_game();
    std::size_t files = 2;
    for (std::size_t number = 0; number < maps; ++number) {
        const std::string campaign = fmt::format("camp{}", number / maps_in_a_campaign);
        if (number % maps_in_a_campaign == 0) {
            write_campaign(campaign);
            files += models_in_a_campaign + sounds_in_a_campaign + 20;
        }
        write_map(campaign, number);
        files += 4;
    }
    for (; files < maps * 5665 / 206; ++files) {
        put(fmt::format("svencoop_addon/sound/unused{}/u{}.wav", files / 100, files), "RIFF");
    }
}

} // namespace maplint::test
