#include "tests/support/server.h"

#include "tests/support/builders.h"
#include "tests/support/scratch.h"
#include "tests/support/server_parts.h"

#include <fmt/core.h>

#include <array>

namespace maplint::test {
namespace {

/// The classes below this number are in a library that all campaigns share.
constexpr std::size_t library_classes = 4;

void add_to_server(const std::string& path, std::string_view bytes) {
    put("svencoop_addon/" + path, bytes);
}

std::string class_script(std::size_t number, const std::string& model, const std::string& sound) {
    std::string text = fmt::format("namespace W{0} {{\nconst string MODEL = \"{1}\";\n"
                                   "class Thing : ScriptBaseEntity {{\n  float m_flSpeed = 1.0f;\n"
                                   "  void Precache() {{ g_Game.PrecacheModel(MODEL); "
                                   "g_SoundSystem.PrecacheSound(\"{2}\"); }}\n",
                                   number, model, sound);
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

/// This and the two below return the number of files that they wrote.
std::size_t write_script_library() {
    for (std::size_t number = 0; number < library_classes; ++number) {
        add_to_server(fmt::format("scripts/maps/Common/Entities/W{}.as", number),
                      class_script(number, Campaign{}.model(number), stock_sound(number)));
    }
    return library_classes;
}

std::size_t write_scripts(const Campaign& campaign) {
    const std::string folder = "scripts/maps/" + campaign.name();
    std::string includes;
    std::string calls;
    for (std::size_t number = 0; number < Campaign::script_classes; ++number) {
        const bool is_shared = number < library_classes;
        if (!is_shared) {
            add_to_server(fmt::format("{}/Weapons/W{}.as", folder, number),
                          class_script(number, campaign.model(number), campaign.sound(number)));
        }
        includes +=
            fmt::format("#include \"{}/W{}\"\n", is_shared ? "../Common/Entities" : "Weapons", number);
        calls += fmt::format("  W{}::Register();\n", number);
    }
    add_to_server(folder + "/main.as", includes + registering_script("trigger_fall_catch", "RegisterCatch") +
                                           "void MapInit() {\n  RegisterCatch();\n" + calls + "}\n");
    return Campaign::script_classes - library_classes + 1;
}

std::size_t write_assets(const Campaign& campaign) {
    std::string replacements;
    std::string sentences;
    for (std::size_t number = 0; number < Campaign::sounds; ++number) {
        const std::string sound = campaign.sound(number);
        add_to_server("sound/" + sound, build_wave());
        replacements += number < 20 ? fmt::format("\"{}\" \"{}\"\n", stock_sound(number), sound) : "";
        sentences += number < 30 ? fmt::format("SAY{} {}\n", number, before(sound, ".wav")) : "";
    }
    add_to_server(fmt::format("sound/{}/sounds.gsr", campaign.name()), replacements);
    add_to_server(fmt::format("sound/{}/sentences.txt", campaign.name()), sentences);
    for (std::size_t number = 0; number < Campaign::models; ++number) {
        add_to_server(
            campaign.model(number),
            build_model(
                {.events = {{5004, campaign.sound(number)}, {5004, stock_sound(100)}, {1, ""}, {2, ""}},
                 .padding = 20'000,
                 .sequence = "wave"}));
    }
    std::vector<std::string> textures;
    textures.reserve(Campaign::textures);
    for (std::size_t texture = 0; texture < Campaign::textures; ++texture) {
        textures.push_back(fmt::format("own_{}", texture));
    }
    add_to_server(campaign.name() + ".wad", build_wad(textures));
    for (const char* side : {"bk", "dn", "ft", "lf", "rt", "up"}) {
        add_to_server(fmt::format("gfx/env/{}{}.tga", campaign.name(), side), build_tga());
    }
    return Campaign::sounds + Campaign::models + 9;
}

} // namespace

std::string Campaign::model(std::size_t index) const {
    constexpr std::array folders{"", "props/", "Monsters/", "weapons/rifles/", "props/lab/"};
    return fmt::format("models/{}/{}model_{}.mdl", name(), folders[index % folders.size()], index);
}

std::string Campaign::sound(std::size_t index) const {
    constexpr std::array folders{"",           "ambience/",      "music/",         "vo/guard/",
                                 "vo/Doctor/", "weapons/rifle/", "weapons/pistol/"};
    return fmt::format("{}/{}sound_{}.wav", name(), folders[index % folders.size()], index);
}

void write_server(std::size_t maps) {
    write_stock_game();
    std::size_t files = 2 + write_script_library();
    for (std::size_t number = 0; number < maps; ++number) {
        const Campaign campaign{number / Campaign::maps};
        if (number % Campaign::maps == 0) {
            files += write_assets(campaign) + (campaign.has_scripts() ? write_scripts(campaign) : 0);
        }
        write_server_map(campaign, number);
        // With the .res that `sync` adds.
        files += 4;
    }
    for (; files < maps * 5665 / 206; ++files) {
        add_to_server(fmt::format("sound/unused{}/Old/u{}.wav", files / 20, files), "RIFF");
    }
}

} // namespace maplint::test
