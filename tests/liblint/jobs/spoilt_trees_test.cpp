#include "tests/support/property.h"
#include "tests/support/rule_case.h"

#include <set>

// Properties over content folders with links, unreadable folders, odd case and absent files.
namespace maplint::test {
namespace {

/// A release in root/ that needs files in every way, with its .res up to date.
void put_whole_tree() {
    const Keys files{
        {"resguy_default_content.txt", "[DEFAULT FILES]\nsound/stock.wav\n"},
        {"maps/m.bsp", build_bsp({.entities = entities_of(
                                      {"worldspawn wad=m.wad", "info_player_start origin=0_0_40", "thing",
                                       "ambient_generic message=m/a.wav", "ambient_generic message=stock.wav",
                                       "item_generic model=models/m/c.mdl"}),
                                  .wad_textures = {"wall"}})},
        {"maps/m.cfg", "map_script m/main\nglobalsoundlist l.gsr\nsentence_file sound/m/s.txt\n"},
        {"maps/m.res", "# by hand\nsound/m/by_script.wav\nsound/vo/line1.wav\n"},
        {"m.wad", build_wad({"wall"})},
        {"models/m/c.mdl", build_model({.textures = 0, .events = {{5004, "m/event.wav"}}})},
        {"models/m/cT.mdl", build_model()},
        {"scripts/maps/m/main.as", "#include \"more\"\n" + registering_script("thing")},
        {"scripts/maps/m/more.as",
         R"(void f(int n) { g_SoundSystem.PrecacheSound("m/by_script.wav"); g_SoundSystem.PrecacheSound("vo/line" + n + ".wav"); })"},
        {"sound/m/l.gsr", "stock.wav m/other.wav"},
        {"sound/m/s.txt", "HI m/word"},
    };
    for (const auto& [path, bytes] : files) {
        put("root/" + path, bytes);
    }
    for (const char* sound : {"m/a", "m/event", "m/other", "m/word", "m/by_script", "vo/line1"}) {
        put(std::string("root/sound/") + sound + ".wav");
    }
    fs::create_directory("outside");
    RC_ASSERT(run({"sync", "root"}).status == 0);
}

enum class Spoiling : std::uint8_t { link_out, unreadable, upper_case, absent };

/// Spoils a few parts of the tree, and restores their permissions when it ends.
class SpoiltTree {
public:
    SpoiltTree() {
        put_whole_tree();
        needed_entries = contents("root/maps/m.res");
        // The innermost first, so that each path still holds when its turn comes.
        for (const char* part : {"maps/m.cfg", "maps/m.res", "m.wad", "models/m/c.mdl", "models/m/cT.mdl",
                                 "scripts/maps/m/more.as", "sound/m/l.gsr", "sound/m/s.txt", "sound/m/a.wav",
                                 "sound/m/event.wav", "models/m", "scripts/maps/m", "sound/m", "sound/vo",
                                 "models", "scripts", "sound"}) {
            if (const int choice = *rc::gen::resize(100, rc::gen::inRange(0, 28)); choice < 4) {
                spoil(fs::path("root") / part, static_cast<Spoiling>(choice));
            }
        }
    }
    SpoiltTree(const SpoiltTree&) = delete;
    SpoiltTree& operator=(const SpoiltTree&) = delete;
    ~SpoiltTree() { shell("chmod -R u+rwX ."); }

    /// Runs a command, and gives the files that it changed.
    Strings changed_by(const std::string& arguments) {
        const std::set<std::string> earlier = snapshot();
        last = run_unprivileged(arguments);
        const std::set<std::string> later = snapshot();
        std::set<std::string> changed;
        Strings differing;
        std::ranges::set_symmetric_difference(earlier, later, std::back_inserter(differing));
        for (const std::string& state : differing) {
            changed.insert(lower(to_utf8(to_path(before(state, "\t")).filename())));
        }
        return {changed.begin(), changed.end()};
    }

    Scratch scratch;
    std::string needed_entries;
    Ran last;

private:
    void spoil(const fs::path& path, Spoiling how) {
        const bool names_the_needs =
            path.filename() == "m.cfg" || path.filename() == "m.res" || path.filename() == "vo";
        if (how == Spoiling::link_out) {
            const fs::path target = fs::absolute("outside") / std::to_string(++links_) / path.filename();
            fs::create_directory(target.parent_path());
            fs::rename(path, target);
            fs::create_symlink(target, path);
        } else if (how == Spoiling::unreadable) {
            fs::permissions(path, fs::perms::none);
        } else if (how == Spoiling::upper_case) {
            std::string name = to_utf8(path.filename());
            name[0] = static_cast<char>(name[0] - ('a' - 'A'));
            fs::rename(path, path.parent_path() / name);
        } else if (!names_the_needs) {
            fs::remove_all(path);
        }
    }

    /// Each file's path, kind, permissions, size and time, which any write changes.
    static std::set<std::string> snapshot() {
        const std::string listing = shell("find . ! -type d -printf '%p\\t%y %m %s %T@\\n' 2>/dev/null").out;
        const std::vector<std::string_view> states = lines(listing);
        return {states.begin(), states.end()};
    }

    int links_ = 0;
};

std::string some_flags() {
    return *rc::gen::element<std::string>("", "", " --follow-links");
}

TEST(SpoiltTrees, PruneKeepsWhatAReadableTreeWouldNeed) {
    holds(80, [] {
        SpoiltTree tree;
        const Strings changed = tree.changed_by("sync root --prune" + some_flags());
        RC_ASSERT(changed.empty() || changed == Strings{"m.res"});
        const std::string left = lower(shell("chmod u+r root/maps/?.res; cat root/maps/?.res").out);
        for (const std::string_view entry : lines(tree.needed_entries)) {
            RC_ASSERT(contains(left, lower(entry)));
        }
    });
}

TEST(SpoiltTrees, PackWritesAnArchiveThatPassesOrSaysWhyNot) {
    int written = 0;
    int refused = 0;
    holds(80, [&] {
        SpoiltTree tree;
        const Strings changed = tree.changed_by("pack root -o m.zip" + some_flags());
        if (tree.last.status == 0) {
            ++written;
            RC_ASSERT(changed == Strings{"m.zip"});
            RC_ASSERT(run({"check", "m.zip", "--stock", "root/resguy_default_content.txt"}).status == 0);
        } else {
            ++refused;
            RC_ASSERT(changed.empty());
            RC_ASSERT(contains(tree.last.out, "error: "));
        }
    });
    EXPECT_GE(std::min(written, refused), 10);
}

TEST(SpoiltTrees, OtherCommandsChangeOnlyTheirOutput) {
    holds(40, [] {
        SpoiltTree tree;
        const std::string command = *rc::gen::element<std::string>(
            "check root --notes", "deps root", "sync root --check --prune", "check root --write-baseline out",
            "report root -o out", "trace root thing -o out");
        const Strings changed = tree.changed_by(command + some_flags());
        RC_ASSERT(changed == (command.ends_with(" out") ? Strings{"out"} : Strings{}));
    });
}

} // namespace
} // namespace maplint::test
