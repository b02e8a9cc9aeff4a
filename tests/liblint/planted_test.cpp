#include "libbsp/hulls.h"
#include "liblint/site/map_file.h"
#include "libmap/base/disk.h"
#include "libmap/base/numbers.h"
#include "tests/support/builders.h"
#include "tests/support/corpus.h"
#include "tests/support/program.h"

#include <fmt/core.h>

#include <random>

namespace maplint::test {
namespace {

/// A real map, and the means to spoil it.
struct RealMap : BspBytes {
    Vec3 feet;    ///< Of a player at a spawn point.
    Vec3 to_wall; ///< From there.

    void add(const Strings& short_forms) {
        std::string text;
        for (const std::string& form : short_forms) {
            text += entity(form);
        }
        bytes = with_more_entities(bytes, text);
    }
    std::string origin(Vec3 from_feet = {}) const {
        return " origin=" + replace_all(show(feet + from_feet), " ", "_");
    }
    /// A copy of the world's record, as a brush model whose box lies around `centre`.
    std::string add_model(Vec3 centre) {
        Packer model;
        model.vector(centre - Vec3{8, 8, 8}).vector(centre + Vec3{8, 8, 8});
        model.bytes += bytes.substr(start_of(Lump::models) + 24, 40);
        const std::string models = bytes.substr(start_of(Lump::models), size_of(Lump::models)) + model.bytes;
        put_at(entry_of(Lump::models), static_cast<std::int32_t>(bytes.size())).bytes += models;
        resize(Lump::models, models.size());
        return fmt::format(" model=*{}", (models.size() / 64) - 1);
    }
};

struct Plant {
    std::string rule;
    void (*spoil)(RealMap&);
};

std::vector<Plant> plants() {
    return {
        {"bsp-damaged", [](RealMap& map) { map.put_at(map.start_of(Lump::marksurfaces), std::int16_t{-1}); }},
        // All that is solid shares the first leaf.
        {"map-leaked", [](RealMap& map) { map.put_at(map.start_of(Lump::leaves), -1); }},
        {"map-unfinished", [](RealMap& map) { map.resize(Lump::lighting, 0); }},
        {"texture-invalid",
         [](RealMap& map) {
             const std::size_t lump = map.start_of(Lump::textures);
             map.bytes.replace(lump + static_cast<std::size_t>(int_field(map.bytes, lump + 4)), 7, "+3plant");
         }},
        {"limit-exceeded",
         [](RealMap& map) {
             for (std::size_t at = 0; at < map.size_of(Lump::texinfo); at += 40) {
                 map.put_at(map.start_of(Lump::texinfo) + at, 50.0F);
             }
         }},
        {"value-out-of-range", [](RealMap& map) { map.add({"trigger_changelevel percent_of_players=50"}); }},
        {"trigger-untouchable",
         [](RealMap& map) { map.add({"trigger_once model=*1 spawnflags=2 target=a"}); }},
        {"origin-missing",
         [](RealMap& map) { map.add({"func_door_rotating distance=90" + map.add_model({900, 0, 0})}); }},
        {"brush-missing", [](RealMap& map) { map.add({"func_door" + map.origin()}); }},
        {"file-damaged",
         [](RealMap& map) {
             map.add({"env_sprite model=sprites/planted.spr"});
             put("sprites/planted.spr", "<html>");
         }},
        {"sequence-missing",
         [](RealMap& map) {
             map.add({"monster_generic targetname=plant model=planted.mdl",
                      "scripted_sequence m_iszEntity=plant m_iszPlay=idel"});
             put("planted.mdl");
         }},
        {"sound-silent", [](RealMap& map) { map.add({"ambient_generic message=planted.wav health=0"}); }},
        {"sound-never-stops",
         [](RealMap& map) {
             map.add({"ambient_generic message=planted.wav spawnflags=48 targetname=plant",
                      "func_button target=plant"});
             put("sound/planted.wav", build_wave(1));
         }},
        {"teleport-blocked",
         [](RealMap& map) {
             map.add({"trigger_teleport model=*1 target=plant",
                      "info_target targetname=plant" + map.origin(map.to_wall)});
         }},
        {"teleport-harmful",
         [](RealMap& map) {
             map.add({"trigger_teleport model=*1 target=plant", "info_target targetname=plant" + map.origin(),
                      "trigger_fall_catch spawnflags=1 radius=64" + map.origin(up(64))});
         }},
        {"monster-stuck", [](RealMap& map) { map.add({"monster_zombie" + map.origin(map.to_wall)}); }},
        {"item-lost", [](RealMap& map) { map.add({"weapon_shotgun" + map.origin(up(-30'000))}); }},
        {"key-required", [](RealMap& map) { map.add({"env_shooter"}); }},
        {"master-invalid",
         [](RealMap& map) { map.add({"multisource targetname=plant", "func_door master=plant"}); }},
        {"path-invalid",
         [](RealMap& map) { map.add({"func_tracktrain target=plant", "path_corner targetname=plant"}); }},
        {"next-map-overridden",
         [](RealMap& map) {
             map.add({"trigger_changelevel map=stadium4"});
             put("maps/m.cfg", "nextmap hplanet");
         }},
        {"setting-unknown", [](RealMap& /*map*/) { put("maps/m.cfg", "mp_flashlihgt 1"); }},
        {"setting-value", [](RealMap& /*map*/) { put("maps/m.cfg", "mp_flashlight on"); }},
    };
}

class RealMaps : public testing::Test {
public:
    void SetUp() override {
        if (!has_corpus()) {
            GTEST_SKIP() << "there is no corpus of real maps";
        }
        const std::string path = corpus_path("games/eshq/maps/eshq04_v10.bsp");
        const Vec3 spawn = first_spawn(path);
        const Vec3 aside{30'000, 0, 0};
        const double way =
            Hulls(*read_map_file(open_file(path)).bsp).trace(0, Hull::point, spawn, spawn + aside).fraction;
        map = {{{contents(path)}}, spawn - up(36), aside * way};
    }

    static Strings arguments_for(const RealMap& spoilt) {
        put("maps/m.bsp", spoilt.bytes);
        return {"maps/m.bsp", "--root", ".", "--stock", corpus_path("stock-5.25.txt"), "--notes"};
    }

    RealMap map;
    Scratch scratch;
};

class Planted : public RealMaps, public testing::WithParamInterface<Plant> {};

TEST_P(Planted, FaultIsFoundInARealMap) {
    const auto count = [this] {
        Strings arguments = arguments_for(map);
        arguments.insert(arguments.end(), {"--select", GetParam().rule});
        return check(arguments).size();
    };
    const std::size_t before_planting = count();
    GetParam().spoil(map);
    EXPECT_GT(count(), before_planting);
}

INSTANTIATE_TEST_SUITE_P(All, Planted, testing::ValuesIn(plants()),
                         [](const auto& plant) { return replace_all(plant.param.rule, "-", "_"); });

TEST_F(RealMaps, ALumpCutInHalfOrFilledWithNoiseIsNoticed) {
    const auto complaints = [](const RealMap& spoilt) {
        Strings arguments = arguments_for(spoilt);
        arguments.insert(arguments.begin(), {"check", "--select", "syntax,bsp-damaged,limit-exceeded"});
        const Ran ran = run(arguments);
        return contains(ran.out, "No problems") && ran.status == 0 ? "" : ran.out + ran.err;
    };
    ASSERT_EQ(complaints(map), "");
    std::mt19937 random(1);
    for (std::size_t index = 0; index < lump_count; ++index) {
        const auto lump = static_cast<Lump>(index);
        // Any bytes are light, and working maps point past its end.
        if (lump == Lump::lighting) {
            continue;
        }
        RealMap cut = map;
        // 6,720 is a whole number of records in every lump.
        cut.resize(lump, map.size_of(lump) / 2 / 6720 * 6720);
        EXPECT_NE(complaints(cut), "") << name_of(lump);
        RealMap noisy = map;
        std::generate_n(&noisy.bytes[map.start_of(lump)], map.size_of(lump),
                        [&random] { return static_cast<char>(random()); });
        // Any bytes are visibility data too.
        EXPECT_EQ(complaints(noisy).empty(), lump == Lump::visibility) << name_of(lump);
    }
}

} // namespace
} // namespace maplint::test
