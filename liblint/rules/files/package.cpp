#include "liblint/analysis/needs/needs.h"
#include "liblint/analysis/release/wider_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/findings/settings_file.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

constexpr Rule package_layout{"package-layout",
                              Severity::error,
                              "An archive does not unpack into place",
                              R"(
Server owners unpack an archive straight into svencoop_addon. So maps/, models/, sound/ and the like must be
at its top. This reports extra folders around them, a map outside maps/, an archive with no map, and an
entry that is a link or leads out of the archive. `maplint pack` gets this right. For Half-Life and its
mods, one folder with the game's name may be around them.

It is a warning for a maplint.toml in the archive. Once unpacked, it would count as the server owner's, and
could hide the faults of all maps there.
)",
                              {"mymap.zip has mymap_v1/maps/mymap.bsp.", "mymap.zip has maps/mymap.bsp."}};

constexpr Rule package_extra{
    "package-extra",
    Severity::note,
    "An archive holds a file that nothing needs",
    R"(
No map in the archive needs the file or lists it in its .res. Sources and read-me files are often there on
purpose.
)",
    {"mymap.zip has maps/mymap.bsp and sound/old_test.wav.", "mymap.zip has maps/mymap.bsp."}};

constexpr Rule stock_overwritten{
    "stock-overwritten",
    Severity::warning,
    "A file has the path of one of the game's own",
    R"(
Such a file replaces the game's own on every map of the server. Give a changed file a path of its own. Name
that in the map's entities or, in Sven Co-op, in a replacement list. `maplint pack` leaves these files out.

It is reported once for a folder or archive. It is a note for a copy that is the same as the game's. For `pack`
it is an error when the stock list has the map itself, since maybe that list is not from a clean install.
)",
    {"mymap.zip has maps/mymap.bsp, and a changed model as models/barney.mdl.",
     "mymap.zip has maps/mymap.bsp, and a changed model as models/mymap/barney.mdl."}};

FindingDraft draft_of(const ArchiveListing& package, const std::vector<std::string>& paths,
                      FindingDraft draft) {
    for (const std::string& path : paths) {
        draft.add({.subject = lower(path), .file = package.name}, path);
    }
    return draft;
}

/// Sorts the files at stock paths into changed ones and plain copies.
class StockCopies {
public:
    StockCopies(const Layout& layout, const FileCache& files, Reporter& report)
        : search_(layout.search), has_replacement_lists_(layout.game->has.map_cfg), files_(files),
          changed_(report, stock_overwritten), same_(report, stock_overwritten, Severity::note) {}

    void add(const File& file, FaultSite site) {
        (equals_the_games(file) ? same_ : changed_).add(std::move(site), file.path);
    }

    void finish() {
        const std::string folder = search_.own->content().display(".");
        changed_.finish({folder, words_on_changed},
                        fmt::format("remove a plain copy; give a changed file its own path, and {}",
                                    has_replacement_lists_ ? "use a replacement list"
                                                           : "name that path in the map's entities"));
        same_.finish({folder, words_on_same}, "remove them, or they will undo the game's next update");
    }

private:
    static std::string words_on_changed(std::string_view /*detail*/, const std::vector<std::string>& paths) {
        return fmt::format("{} would replace the game's own on every map: {}", counted(paths.size(), "file"),
                           listed(paths));
    }

    static std::string words_on_same(std::string_view /*detail*/, const std::vector<std::string>& paths) {
        return fmt::format("{} of the game's own: {}",
                           counted(paths.size(), "file is a copy", "files are copies"), listed(paths));
    }

    bool equals_the_games(const File& file) const {
        return std::ranges::any_of(search_.game_roots, [&](const Root* root) {
            const File* own = root->find(file.path);
            return own != nullptr && files_.are_same_if_known(file, *own).value_or(false);
        });
    }

    const SearchOrder& search_;
    bool has_replacement_lists_;
    const FileCache& files_;
    FindingDraft changed_;
    FindingDraft same_;
};

void check_layout(const ArchiveListing& package, const Layout& layout, Reporter& report) {
    const SearchOrder& search = layout.search;
    // Releases for Half-Life's mods are often made to be unpacked in its own folder.
    const InstallFolders& install = layout.game->install;
    const bool is_for_the_top =
        install.mixes_files && iequals(package.wrapper, std::string(install.base) + "/");
    if (!package.wrapper.empty() && !is_for_the_top) {
        report.add(package_layout, {.subject = package.wrapper, .file = package.name},
                   fmt::format("the content is wrapped in {}, so the game will not find it once unpacked",
                               quote(package.wrapper)),
                   "put maps/ and the folders beside it at the top of the archive");
    }
    FindingDraft loose = draft_of(package, package.loose, {report, package_layout});
    loose.finish("the game looks only in maps/ for " + loose.list(),
                 "put the map and its side files in maps/");
    FindingDraft unsafe = draft_of(package, package.unsafe, {report, package_layout});
    unsafe.finish("a link or a path leads out of the archive: " + unsafe.list(),
                  "store real files, with paths from the content folder");
    // A patch may rely on the maps of the release before it.
    std::vector<const Root*> roots = search.released;
    roots.push_back(search.own);
    StringSet maps;
    for (const Root* root : roots) {
        for (const File* file : root->files_in("maps/")) {
            if (iends_with(file->path, ".bsp")) {
                maps.insert(lower(without_extension(file->path)));
            }
        }
    }
    std::set<std::string> absent;
    for (const std::string& path : package.files) {
        const bool is_side_file = iends_with(path, ".res") ||
                                  (maps.empty() && iends_with(path, ".cfg") && !iends_with(path, "_skl.cfg"));
        if (iequals(folder_of(path), "maps/") && is_side_file &&
            !maps.contains(lower(without_extension(path)))) {
            absent.insert(std::string(without_extension(path)) + ".bsp");
        }
    }
    const Severity severity = maps.empty() ? Severity::error : Severity::warning;
    FindingDraft lacking =
        draft_of(package, {absent.begin(), absent.end()}, {report, package_layout, severity});
    lacking.finish(
        fmt::format("the archive has no {}, though it has a .cfg or .res of that name", lacking.list()),
        "add the compiled map");
    if (maps.empty() && absent.empty()) {
        report.add(package_layout, {.subject = "maps/", .file = package.name},
                   "the archive has no compiled map in maps/", "add the .bsp");
    }
}

void check_settings_inside(const ArchiveListing& package, Reporter& report) {
    std::vector<std::string> paths = package.files;
    std::erase_if(paths,
                  [](const std::string& path) { return !iequals(file_name_of(path), settings_file_name); });
    FindingDraft settings = draft_of(package, paths, {report, package_layout, Severity::warning});
    settings.finish(
        fmt::format(
            "once unpacked, {} would count as your own settings, and could hide the faults of your maps",
            settings.list()),
        "take it out of the archive, or do not unpack it");
}

void check_stock_in_roots(const MapFacts& facts, Reporter& report) {
    if (facts.search().fresh_server) {
        return;
    }
    if (const MapSite& site = facts.site(); site.is_being_packed && site.is_in_stock_list()) {
        report.add(
            stock_overwritten, Severity::error, {.subject = lower("maps/" + site.name + ".bsp")},
            "the stock list has this very map, so it may have your own files too, and they would not be "
            "packed",
            "make the list from a clean install; or, if the game has a map of this name, give yours another");
    }
    StockCopies files(facts.layout(), facts.files(), report);
    for (const auto& [key, needed] : facts.needs().files) {
        const File* file = needed.located.file;
        if (!needed.is_custom() && file != nullptr && file->root == facts.search().own &&
            file->root != facts.layout().mixed_root) {
            files.add(*file, {.subject = std::string(key), .file = file->display()});
        }
    }
    files.finish();
}

void check_package(const ReleaseFacts& release, Reporter& report) {
    const ArchiveListing& package = release.listing;
    StringSet needed;
    for (const MapSummary* map : release.maps) {
        for (const auto& [path, file] : map->files) {
            needed.insert(lower(path));
        }
    }
    const bool knows_needs = release.all_maps_were_read && !release.maps.empty();
    const SearchOrder& search = release.layout.search;
    check_layout(package, release.layout, report);
    check_settings_inside(package, report);
    StockCopies stock(release.layout, release.files, report);
    std::vector<std::string> extra = package.outside;
    for (const std::string& path : package.files) {
        if (const Located located = search.locate(path);
            located.status == FileStatus::stock && located.file != nullptr) {
            stock.add(*located.file, {.subject = lower(path), .file = package.name});
        } else if (knows_needs && !needed.contains(lower(path))) {
            extra.push_back(path);
        }
    }
    stock.finish();
    FindingDraft unneeded = draft_of(package, extra, {report, package_extra});
    unneeded.finish(
        fmt::format("nothing needs {}: {}", counted(unneeded.labels().size(), "file"), unneeded.list()),
        "leave out what is not there on purpose");
}

} // namespace

RuleFamily package_rules() {
    return {.group = RuleGroup::files,
            .rules = {&package_layout, &stock_overwritten, &package_extra},
            .check_map = check_stock_in_roots,
            .check_release = check_package};
}

} // namespace maplint
