#include "liblint/analysis/release/changes.h"
#include "liblint/analysis/release/earlier_name.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/disk.h"

// What goes wrong for players who have an earlier release.
namespace maplint {
namespace {

constexpr Rule map_changed{"map-changed",
                           Severity::error,
                           "A map was compiled again under its old name",
                           R"(
The game never downloads a map that the player has, and it lets nobody join whose copy has another checksum.
The checksum covers all but the entities. So an edit with ripent is safe, and a new compile is not.

It is an error when the release named by `--against` has the other copy. Without `--against`, it is a
warning when a later content folder has one, as svencoop_downloads does after you played the map on a
server.
)",
                           {R"(mymap.bsp is in old.zip. You compile it again as mymap.bsp.
$ maplint check maps/mymap.bsp --against old.zip)",
                            R"(mymap.bsp is in old.zip. You compile it again as mymap_v2.bsp.
$ maplint check maps/mymap_v2.bsp --against old.zip)"}};

constexpr Rule file_changed{"file-changed",
                            Severity::warning,
                            "A download has changed under its old name",
                            R"(
The game never downloads a file that the player has. So whoever played the release named by `--against`
keeps the old sound, model, sprite or WAD. Against a server's folder, the finding also names the other maps
there that need the file, since they get the new one too. Scripts and other files that only the server reads
are not reported. But the server's other maps are checked with each new file, and a new error there is an
error of this release.
)",
                            {R"(sound/hum.wav is in old.zip.
You save a new recording as sound/hum.wav.
ambient_generic "message" "hum.wav"
$ maplint check maps/mymap.bsp --against old.zip)",
                             R"(sound/hum.wav is in old.zip.
You save a new recording as sound/hum2.wav.
ambient_generic "message" "hum2.wav"
$ maplint check maps/mymap.bsp --against old.zip)"}};

constexpr Rule map_renamed{
    "map-renamed",
    Severity::warning,
    "A new version of a map lacks files of the old one",
    R"(
The game finds a map's cfg, message of the day and detail textures by the map's name. The release named by
`--against` has such a file for a map of a near name, and this map has none, or only a bare cfg. So players
may start without their equipment. `maplint sync --from` copies the files to the new name.
)",
    {R"(mymap.bsp and mymap_motd.txt are in old.zip. You compile the map again as mymap_v2.bsp.
$ maplint check maps/mymap_v2.bsp --against old.zip)",
     R"(mymap.bsp and mymap_motd.txt are in old.zip. You compile the map again as mymap_v2.bsp.
maps/mymap_v2_motd.txt: Welcome
$ maplint check maps/mymap_v2.bsp --against old.zip)"}};

constexpr std::string_view rename_advice =
    "compile it under a new name, such as {0}_v2, and run `maplint sync --from {0}` on that";

void check_against_release(const MapSite& site, const FileCache& files, const File& own, Reporter& report) {
    const File* old = site.earlier->find("maps/" + site.name + ".bsp");
    if (old == nullptr || old == &own) {
        return;
    }

    if (!files.fingerprint(*old).map_checksum) {
        throw FileError(old->display(), "this earlier map is damaged, so it cannot be compared");
    }
    if (files.fingerprint(*old).map_checksum != files.fingerprint(own).map_checksum) {
        report.add(map_changed, {.subject = "release"},
                   fmt::format("more than the entities differs from {}, so players who have that cannot join",
                               old->display()),
                   fmt::format(rename_advice, site.name));
    }
}

/// A copy in the map's own root is only its last compile.
void check_later_roots(const MapSite& site, const FileCache& files, const File& own, Reporter& report) {

    for (const Root* root : site.search().roots) {
        const File* copy = root != site.search().own ? root->find("maps/" + site.name + ".bsp") : nullptr;
        if (copy == nullptr || identity_of(to_path(copy->display())) == identity_of(to_path(own.display()))) {
            continue;
        }
        const Parsed<Fingerprint> other =
            parse_or_damage<Fingerprint>([&] { return files.fingerprint(*copy); });
        if (other.value && other.value->map_checksum &&
            other.value->map_checksum != files.fingerprint(own).map_checksum) {
            report.add(
                map_changed, Severity::warning, {.subject = "copy"},
                fmt::format("{} is another compile of this map; if players have that, they cannot join",
                            copy->display()),
                fmt::format(rename_advice, site.name) + "; if that copy was never released, remove it");
            return;
        }
    }
}

void check_left_behind(const MapFacts& facts, Reporter& report) {
    const MapSite& site = facts.site();
    if (site.earlier->find("maps/" + site.name + ".bsp") != nullptr) {
        return;
    }
    if (const std::optional<LeftBehind> left = find_left_behind(facts, site.earlier->roots)) {
        report.add(map_renamed, {.subject = lower(left->name), .items = left->paths},
                   fmt::format("{} has {}, and this map has nothing like that", site.earlier->name,
                               listed(left->paths)),
                   advice_on(*left, facts.cfg() != nullptr ? site.name : ""));
    }
}

void check_update(const MapFacts& facts, Reporter& report) {
    const MapSite& site = facts.site();
    if (site.earlier != nullptr) {
        check_left_behind(facts, report);
    }
    const File* own = facts.bsp() != nullptr ? site.own_file().file : nullptr;
    if (own != nullptr && site.earlier != nullptr) {
        check_against_release(site, facts.files(), *own, report);
    } else if (own != nullptr && !site.search().fresh_server) {
        check_later_roots(site, facts.files(), *own, report);
    }
}

void check_downloads(const Changes& changes, Reporter& report) {
    for (const auto& [path, changed] : changes.changed) {
        if (!changed.is_download || iends_with(path, ".bsp")) {
            continue;
        }
        std::string message = fmt::format("{} differs from the one in {}, so players who have that keep it",
                                          path, changes.against);
        if (!changed.other_maps.empty()) {
            message += fmt::format("; it is also needed there by {}", listed(changed.other_maps));
        }
        report.add(file_changed, {.subject = lower(path), .file = changed.file->display()},
                   std::move(message), "give the new file another name, and use that in the map");
    }
}

} // namespace

RuleFamily update_rules() {
    return {.group = RuleGroup::files,
            .rules = {&map_changed, &map_renamed, &file_changed},
            .check_map = check_update,
            .check_changes = check_downloads};
}

} // namespace maplint
