#include "fgd/reader.h"
#include "fgd/writer.h"
#include "libbsp/hulls.h"
#include "libmap/formats/entity_text.h"
#include "tests/support/property.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::string text_from(const std::string& alphabet) {
    return *rc::gen::container<std::string>(rc::gen::elementOf(alphabet));
}

Strings some_of(const Strings& choices) {
    return *rc::gen::resize(12, rc::gen::container<Strings>(rc::gen::elementOf(choices)));
}

std::string side_file(const Strings& choices) {
    const std::string ending = *rc::gen::element<std::string>("\n", "\r\n");
    std::string text = *rc::gen::element<std::string>("", "", "\xEF\xBB\xBF\n");
    for (const std::string& line : some_of(choices)) {
        text += line + ending;
    }
    return *rc::gen::arbitrary<bool>() ? text : std::string(trim(text));
}

/// A map that needs some of the files in the root, with side files as people leave them.
void put_random_release() {
    fs::remove("maps/m.res");
    for (const char* sound : {"a.wav", "B.wav", "my song.wav", "event.wav", "caf\xC3\xA9.wav"}) {
        put(std::string("sound/m/") + sound);
    }
    put("models/m/c.mdl", build_model({.textures = 0, .events = {{5004, "m/event.wav"}}}));
    put("models/m/ct.mdl", build_model());
    MapTest::put_map(some_of({a_catch("sound=m/a.wav"), "ambient_generic message=m/b.wav",
                              "item_generic model=models/m/c.mdl", "ambient_generic message=stock.wav",
                              "ambient_generic message=m/caf\xC3\xA9.wav",
                              R"({"classname" "ambient_generic" "message" "m/my song.wav"})"}),
                     room_with_pit());
    put("maps/m.cfg", side_file({"weapon_crowbar", "// map_script fall_catch", "map_script fall_catch", "",
                                 "say \"open", "#"}));
    put("maps/m.res", side_file({"sound/m/a.wav", "// mine", "", "\tsound/m/event.wav // why",
                                 "sound/gone.wav", "\"\"", "sound/m/my song.wav", "x.cfg", "\"open"}));
}

TEST_F(MapTest, ASecondSyncChangesNothing) {
    holds(60, [] {
        put_random_release();
        const Strings flags = some_of({"--prune", "--include-missing"});
        RC_ASSERT(sync_map(flags).status == 0);
        const std::string once = contents("maps/m.cfg") + contents("maps/m.res");
        sync_map(flags);
        RC_ASSERT(contents("maps/m.cfg") + contents("maps/m.res") == once);
    });
}

TEST_F(MapTest, SyncKeepsEveryLineThatItDoesNotOwn) {
    holds(60, [] {
        put_random_release();
        const Keys before{{"maps/m.cfg", contents("maps/m.cfg")}, {"maps/m.res", contents("maps/m.res")}};
        sync_map();
        for (const auto& [path, old_text] : before) {
            const std::string text = contents(path);
            const std::vector<std::string_view> now = lines(text);
            auto at = now.begin();
            for (const std::string_view line : lines(old_text)) {
                at = std::find(at, now.end(), line);
                RC_ASSERT(at != now.end());
                ++at;
            }
        }
    });
}

TEST_F(MapTest, SyncDoesWhatCheckPromisesAndNoMore) {
    holds(200, [] {
        put_random_release();
        put("maps/m_motd.txt");
        put("maps/m.cfg", side_file({"map_script fall_catch", "map_script gone"}));
        put("maps/m.res",
            side_file({"sound/m/a.wav", "sound/M/A.wav", "sound/m/b.wav", "maps/m_motd.txt",
                       "sound/stock.wav", "sound/gone.wav", "x.cfg", "gone.wad", "models/m/c.mdl"}));
        const Strings rules{"--notes", "--select",
                            "res-entry-missing,res-entry-invalid,res-entry-unused,file-case"};
        std::string said;
        for (const Found& found : check_map(rules)) {
            std::ranges::for_each(found.subjects,
                                  [&](const std::string& subject) { said += subject + "\n"; });
        }
        const std::string old_res = contents("maps/m.res");
        sync_map({"--prune"});
        const std::string new_res = contents("maps/m.res");
        RC_ASSERT_FALSE(contains(texts(check_map(rules)), "run `maplint sync"));
        for (const std::string_view entry : lines(old_res)) {
            RC_ASSERT(contains(said, lower(entry)) ||
                      std::ranges::count(lines(new_res), entry) >= std::ranges::count(lines(old_res), entry));
        }
    });
}

TEST_F(MapTest, WhatPackWritesPassesCheck) {
    holds(30, [] {
        put_random_release();
        sync_map({"--prune"});
        const std::string archive = *rc::gen::element<std::string>("m.zip", "m.7z");
        RC_ASSERT(run({"pack", "maps/m.bsp", "-o", archive}).status == 0);
        RC_ASSERT(kinds(check({archive, "--stock", "resguy_default_content.txt"})) == kinds(check_map()));
    });
}

TEST(Properties, WrittenEntityTextReadsBackTheSame) {
    holds(200, [] {
        std::deque<std::string> kept;
        std::vector<Entity> entities(*rc::gen::inRange<std::size_t>(1, 5));
        for (Entity& entity : entities) {
            entity.pairs = {{"classname", "a"}};
            for (int pair = *rc::gen::inRange(0, 5); pair > 0; --pair) {
                entity.pairs.push_back({kept.emplace_back("k" + text_from("aB#/{")),
                                        kept.emplace_back("v" + text_from("a \n\t/{}\\\xE9"))});
            }
        }
        const std::string text = write_entity_text(entities);
        const Map map = read_entity_text(std::make_shared<const Source>("m", text));
        RC_ASSERT(map.diagnostics.empty());
        RC_ASSERT(map.entities.size() == entities.size());
        for (std::size_t at = 0; at < entities.size(); ++at) {
            RC_ASSERT(std::ranges::equal(
                map.entities[at].pairs, entities[at].pairs,
                [](const Pair& a, const Pair& b) { return a.key == b.key && a.value == b.value; }));
        }
    });
}

TEST(Properties, AWrittenFgdReadsBackTheSame) {
    holds(200, [] {
        const auto prose = [] { return text_from("a :[]=()@/,+") + "."; };
        fgd::EntityClass made{*rc::gen::element(fgd::ClassKind::point, fgd::ClassKind::solid),
                              "c" + text_from("a_1"), prose()};
        for (int key = *rc::gen::inRange(0, 5); key > 0; --key) {
            fgd::Property property{
                "k" + std::to_string(key), *rc::gen::element<std::string>("string", "integer", "choices"),
                prose(), *rc::gen::element<std::optional<std::string>>(std::nullopt, "0", "-8", "0.5", "a b"),
                prose()};
            if (property.type == "choices") {
                property.choices = {{"0", prose()}, {"some/path.wav", prose()}};
            }
            made.properties.push_back(property);
        }
        const fgd::FgdFile file =
            fgd::read_fgd(std::make_shared<const Source>("a", fgd::write_fgd({&made, 1}, fgd::Editor::jack)));
        RC_ASSERT(file.classes.size() == 1U);
        RC_ASSERT(file.classes[0] == made);
    });
}

TEST(Properties, TracesAgreeWithDensePointTests) {
    for (const char* scene : {"slope", "spawn_steep", "spawn_solid", "spawn_wet"}) {
        const auto file = open_file(std::string(MAPLINT_SCENES "/maps/") + scene + ".bsp");
        const BspFile bsp(*file);
        const Hulls hulls(bsp);
        holds(300, [&] {
            const auto along = [](int most) {
                return *rc::gen::resize(100, rc::gen::inRange(-most * 7, most * 7)) / 7.0 + 0.013;
            };
            const Vec3 from{along(1100), along(500), along(500)};
            const Vec3 to{along(1100), along(600), along(600)};
            const Hull hull = *rc::gen::element(Hull::point, Hull::standing, Hull::large, Hull::crouching);
            const auto is_solid = [&](double fraction) {
                return hulls.contents(0, hull, lerp(from, to, fraction)) == Contents::solid;
            };
            const Trace trace = hulls.trace(0, hull, from, to);
            RC_ASSERT(trace.starts_solid == is_solid(0));
            for (int step = 0; step <= 1000 && !trace.starts_solid; ++step) {
                RC_ASSERT_FALSE(is_solid(trace.fraction * step / 1000));
            }
            if (trace.hit() && !trace.starts_solid) {
                // It stops 1/32 of a unit before the plane.
                RC_ASSERT(is_solid(trace.fraction + (1.001 / 32 / -dot(trace.normal, to - from))));
            }
        });
    }
}

} // namespace
} // namespace maplint::test
