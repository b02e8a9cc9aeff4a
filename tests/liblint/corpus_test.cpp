#include "fgd/reader.h"
#include "fgd/writer.h"
#include "libbsp/hulls.h"
#include "liblint/site/map_file.h"
#include "libmap/base/numbers.h"
#include "tests/support/corpus.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

class Corpus : public testing::Test {
public:
    void SetUp() override {
        if (!has_corpus()) {
            GTEST_SKIP() << "there is no corpus of real maps";
        }
    }

    /// Copies the map and its side files here, and returns the arguments that check the copy among the
    /// originals.
    static Strings copy_of(const std::string& map, const std::string& bytes) {
        const fs::path original = to_path(map);
        const std::string copy = "maps/" + to_utf8(original.stem());
        put(copy + ".bsp", bytes);
        for (const char* suffix : {".cfg", ".res"}) {
            const fs::path side = fs::path(original).replace_extension(suffix);
            put(copy + suffix, fs::exists(side) ? contents(side) : "");
        }
        return {copy + ".bsp",
                "--root",
                ".",
                "--root",
                to_utf8(original.parent_path().parent_path()),
                "--stock",
                corpus_path("stock-5.25.txt")};
    }

    static Strings command(const char* name, Strings arguments) {
        arguments.insert(arguments.begin(), name);
        return arguments;
    }

    Scratch scratch;
};

TEST_F(Corpus, EveryMapIsReadOrRefusedByVersion) {
    for (const char* extension : {".bsp", ".map", ".ent", ".jmf", ".rmf"}) {
        for (const std::string& path : corpus_files(".", extension)) {
            const Ran ran = run({"check", path, "--select", "syntax,brush-invalid,texture-invalid"});
            EXPECT_TRUE(ran.status == 0 || contains(ran.err, "RMF version") ||
                        contains(ran.out, "mapversion"))
                << path << ran.out << ran.err;
        }
    }
}

TEST_F(Corpus, EditorFilesGiveTheFindingsOfTheirExports) {
    const auto entities = [](const fs::path& path) {
        std::multiset<std::string> pairs;
        for (const Entity& entity : read_map_file(open_file(path)).map.entities) {
            for (const Pair& pair : entity.pairs) {
                if (entity.classname != "worldspawn" && !is_one_of(pair.key, {"model", "origin", "angles"}) &&
                    pair.value != "0") {
                    pairs.insert(describe(entity) + std::string(pair.key) + std::string(pair.value));
                }
            }
        }
        return pairs;
    };
    const auto findings = [](const std::string& path) {
        return kinds(check({path, "--stock", corpus_path("stock-5.25.txt"), "--fgd",
                            corpus_path("fgd/sven-coop-5.25.fgd")}));
    };
    int compared = 0;
    for (const char* extension : {".jmf", ".rmf"}) {
        for (const std::string& path : corpus_files("sources", extension)) {
            const fs::path exported = to_path(path).replace_extension(".map");
            if (fs::exists(exported) && entities(path) == entities(exported)) {
                EXPECT_THAT(findings(path), testing::UnorderedElementsAreArray(findings(to_utf8(exported))))
                    << path;
                ++compared;
            }
        }
    }
    EXPECT_GE(compared, 10);
}

TEST_F(Corpus, OurResHasEachEntryOfResguys) {
    for (const std::string& reference : corpus_files("resguy", ".res")) {
        const std::string name = to_utf8(to_path(reference).stem());
        const std::string map = corpus_path("games/" + to_utf8(to_path(reference).parent_path().filename()) +
                                            "/maps/" + name + ".bsp");
        const Strings arguments = copy_of(map, contents(map));
        put("maps/" + name + ".res", "");
        run(command("sync", arguments));
        const std::string ours = contents("maps/" + name + ".res");
        const std::string theirs = contents(reference);
        for (const std::string_view entry : lines(theirs)) {
            EXPECT_TRUE(entry.empty() || entry.starts_with("//") || contains(ours, entry))
                << name << " lacks " << entry;
        }
    }
}

TEST_F(Corpus, AFaultyCatchIsFoundAndSyncKeepsEveryByte) {
    put("sound/added.wav");
    for (const std::string& map : corpus_files("games", ".bsp")) {
        const Strings arguments = copy_of(
            map, with_more_entities(
                     contents(map),
                     entity("info_target targetname=the_ferry") +
                         entity("trigger_fall_catch watch=the_fery offset=16 scantime=0 sound=added.wav")));
        EXPECT_THAT(kinds(check(arguments)),
                    testing::IsSupersetOf({"error watch-missing", "error offset-positive",
                                           "error scantime-too-low", "error res-entry-missing"}))
            << map;
        const std::string stem = arguments[0].substr(0, arguments[0].size() - 4);
        const std::string cfg = contents(stem + ".cfg");
        const std::string res = contents(stem + ".res");
        run(command("sync", arguments));
        EXPECT_THAT(contents(stem + ".cfg"), testing::StartsWith(cfg));
        EXPECT_THAT(contents(stem + ".res"), AllOf(testing::StartsWith(res), HasSubstr("sound/added.wav")));
    }
}

TEST_F(Corpus, ASpawnInAWallAndACatchOverASpawnAreFound) {
    for (const std::string& map : corpus_files("games", ".bsp")) {
        const std::string bytes = contents(map);
        const Vec3 spawn = first_spawn(map);
        const std::string catcher =
            entity("trigger_fall_catch spawnflags=1", "\"origin\" \"" + show(spawn + up(64)) + "\"\n");
        EXPECT_THAT(kinds(check(copy_of(map, with_more_entities(bytes, catcher)))),
                    Contains(HasSubstr("respawn-loop")))
            << map;

        const MapFile file = read_map_file(open_file(map));
        const Vec3 aside = spawn + Vec3{30'000, 0, 0};
        const Vec3 wall = lerp(spawn, aside, Hulls(*file.bsp).trace(0, Hull::point, spawn, aside).fraction);
        const std::string moved =
            replace_all(entity_text_of(bytes), "\"" + show(spawn) + "\"", "\"" + show(wall) + "\"");
        Strings arguments = copy_of(map, with_entity_text(bytes, moved));
        arguments.emplace_back("--notes");
        EXPECT_THAT(kinds(check(arguments)), Contains(HasSubstr("spawn-blocked"))) << map;
    }
}

TEST_F(Corpus, EveryFgdLoadsAndReadsBackTheSame) {
    for (const std::string& path : corpus_files("fgd", ".fgd")) {
        const fgd::FgdFile file = fgd::read_fgd(open_file(path)->read_all(limits::fgd_file));
        // These lack a colon, quotes around a colour, or a class's body.
        const std::map<std::string, std::size_t> malformed{{"jack-sven-community", 6}, {"spirit", 1}};
        const auto known = malformed.find(to_utf8(to_path(path).stem()));
        EXPECT_EQ(file.diagnostics.size(), known != malformed.end() ? known->second : 0) << path;
        const fgd::FgdFile again = fgd::read_fgd(
            std::make_shared<const Source>("again", fgd::write_fgd(file.classes, fgd::Editor::jack)));
        ASSERT_EQ(again.classes.size(), file.classes.size()) << path;
        for (std::size_t at = 0; at < file.classes.size(); ++at) {
            EXPECT_TRUE(again.classes[at] == file.classes[at]) << path << ": " << file.classes[at].name;
        }
        if (path.ends_with("sven-coop-5.25.fgd")) {
            EXPECT_EQ(file.classes.size(), 361);
        }
    }
}

} // namespace
} // namespace maplint::test
