#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

struct Held {
    std::string name;
    std::string path;
    std::string bytes;
    std::string expected;
    std::string words;
};

std::vector<Held> held_files() {
    const std::string error = "error file-damaged";
    const std::string warning = "warning file-damaged";
    const std::string model = build_model({.padding = 100});
    const std::string sprite = build_sprite(3);
    const std::string wave = build_wave();
    const std::string grouped = Packer{build_sprite().substr(0, 810)}
                                    .i32(1)
                                    .i32(2)
                                    .zeros(8 + 8)
                                    .i32(2)
                                    .i32(2)
                                    .zeros(4 + 8)
                                    .i32(1)
                                    .i32(1)
                                    .zeros(1)
                                    .bytes;
    return {
        {"model", "a.mdl", model},
        {"model_with_a_tail", "a.mdl", model + "more"},
        {"sprite_named_mdl", "a.mdl", sprite},
        {"web_page", "a.mdl", "\r\n<!DOCTYPE html><html>", error, "it is a web page, and not a model"},
        {"lfs_pointer", "a.mdl", "version https://git-lfs.github.com/spec/v1", error, "Git LFS"},
        {"empty_model", "a.mdl", "", error, "it is empty"},
        {"cut_model", "a.mdl", model.substr(0, model.size() - 1), error, "it has 707 of its 708 bytes"},
        {"cut_header", "a.mdl", model.substr(0, 100), error, "inside its header"},
        {"source_model", "a.mdl", Packer{model}.put_at(4, 48).bytes, warning, "version 48"},
        {"wrong_table", "a.mdl", Packer{model}.put_at(168, 90'000).bytes, warning, "its sequences"},
        {"sequence_file", "a.mdl", "IDSQ", error, "only animations"},
        {"sprite", "a.spr", sprite},
        {"model_named_spr", "a.spr", model},
        {"sprite_with_a_group", "a.spr", grouped},
        {"cut_group", "a.spr", grouped.substr(0, grouped.size() - 1), error, "frames pass the end"},
        {"png", "a.spr", "\x89PNG\r\n", error, "a PNG image"},
        {"quake_sprite", "a.spr", Packer{sprite}.put_at(4, 1).bytes, error, "version 1"},
        {"no_frames", "a.spr", build_sprite(0), error, "without frames"},
        {"cut_sprite", "a.spr", sprite.substr(0, sprite.size() - 1), error, "frames pass the end"},
        {"wave", "sound/a.wav", wave},
        {"long_wave", "sound/a.wav", build_wave(1, 900'001)},
        {"cut_samples", "sound/a.wav", wave.substr(0, 100), warning, "it is cut short"},
        {"mp3_named_wav", "sound/a.wav", "\xFF\xFB\x90"},
        {"ogg_named_mp3", "sound/a.mp3", "OggS"},
        {"tracker_music", "sound/a.mod", "any title"},
        {"empty_sound", "sound/a.wav", "", warning, "it is empty"},
        {"no_data", "sound/a.wav", wave.substr(0, 36), warning, "without sound data"},
        {"no_format", "sound/a.wav", replace_all(wave, "fmt ", "junk"), warning, "its format"},
        {"text_as_sound", "sound/a.ogg", "Not Found", warning, "does not start like a sound"},
        {"sky", "gfx/env/aup.tga", build_tga()},
        {"packed_sky", "gfx/env/aup.tga", build_tga(10, 32).substr(0, 28)},
        {"cut_sky", "gfx/env/aup.tga", build_tga().substr(0, 785), warning, "pixels are missing"},
        {"cut_packed_sky", "gfx/env/aup.tga", build_tga(10, 32).substr(0, 27), warning, "pixels are missing"},
        {"grey_sky", "gfx/env/aup.tga", build_tga(3, 8), warning, "24 or 32 bits"},
        {"jpeg_sky", "gfx/env/aup.tga", "\xFF\xD8\xFF\xE0", warning, "a JPEG image"},
    };
}

class HeldFiles : public MapTest, public testing::WithParamInterface<Held> {};

TEST_P(HeldFiles, AreReadAlikeFromAFolderAndAnArchive) {
    const auto& [name, path, bytes, expected, words] = GetParam();
    std::string user = "cycler model=" + path;
    if (path.starts_with("sound/") || path.starts_with("gfx/")) {
        user = path.starts_with("gfx/") ? "trigger_changesky skyname=a"
                                        : "ambient_generic message=" + path.substr(6);
    }
    put_map({user});
    put(path, bytes);
    write_raw_archive("m.zip", {{"maps/m.bsp", contents("maps/m.bsp")}, {path, bytes}});
    for (const char* input : {"maps/m.bsp", "m.zip"}) {
        const std::vector<Found> findings = check({input, "--select", "file-damaged,syntax"});
        EXPECT_THAT(kinds(findings), testing::ElementsAreArray(split(expected, ','))) << texts(findings);
        EXPECT_THAT(texts(findings), HasSubstr(words));
    }
}

INSTANTIATE_TEST_SUITE_P(All, HeldFiles, testing::ValuesIn(held_files()),
                         [](const auto& held) { return held.param.name; });

std::vector<RuleCase> file_damage_cases() {
    const std::string crate = "item_generic model=models/m/crate.mdl";
    const Keys::value_type junk{"models/m/crate.mdl", "junk"};
    return {
        {"replaced_original",
         {crate},
         "warning file-damaged",
         "though a replacement list",
         {junk,
          {"maps/m.cfg", "globalmodellist l.gmr"},
          {"models/m/l.gmr", "models/m/crate.mdl models/barney.mdl"}}},
        {"key_of_an_unknown_class",
         {"thing model=models/m/crate.mdl"},
         "warning file-damaged",
         "though",
         {junk}},
        {"stock_file", {"cycler model=models/barney.mdl"}, "", "", {{"models/barney.mdl", "junk"}}},
        {"sequence_file_in_its_place",
         {crate},
         "",
         "",
         {crate_model({.sequence_groups = 2}), {"models/m/crate01.mdl", "IDSQ"}}},
        {"texture_file",
         {crate},
         "error file-damaged",
         "needed as texture file of",
         {crate_model({.textures = 0}), {"models/m/crateT.mdl", ""}}},
        {"sides_of_a_sky",
         {"trigger_changesky skyname=a"},
         "warning file-damaged",
         "adn.tga and gfx/env/aup.tga",
         {{"gfx/env/aup.tga", ""}, {"gfx/env/adn.tga", ""}}},
    };
}

INSTANTIATE_TEST_SUITE_P(FileDamage, Rules, with_only("file-damaged", file_damage_cases()), case_name);

TEST_F(MapTest, ARuleHidesOnlyItself) {
    put_map({"cycler model=a.mdl"});
    put("a.mdl", Packer{build_model()}.put_at(4, 48).bytes);
    for (const char* settings : {"[[ignore]]\nrules = ['syntax']", "[severity]\nsyntax = 'off'"}) {
        put("maplint.toml", settings);
        EXPECT_THAT(kinds(check_map({"--select", "file-damaged"})), ElementsAre("warning file-damaged"))
            << settings;
    }
}

} // namespace
} // namespace maplint::test
