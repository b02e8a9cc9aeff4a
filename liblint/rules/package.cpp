#include "liblint/analysis/needs/needs.h"
#include "liblint/rules/run_rules.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

constexpr Rule package_layout{"package-layout", Severity::error, "An archive does not unpack into place", R"(
Server operators unpack an archive straight into svencoop_addon, so its top level must be maps/, models/,
sound/ and the like. This reports content that is wrapped in extra folders, a map outside maps/, an archive
with no map, and an entry that is a link or whose path leaves the archive. `maplint pack` writes the right
layout.
)"};

constexpr Rule package_extra{"package-extra", Severity::note, "An archive holds a file that nothing needs",
                             R"(
No map in the archive needs the file or lists it in its .res. Sources and read-me files are often there on
purpose.
)"};

constexpr Rule stock_overwritten{"stock-overwritten", Severity::warning,
                                 "A release carries a file at a stock path", R"(
Such a file takes the place of the game's own on every map of the server. Give a changed file a path of its
own, and use a replacement list. `maplint pack` leaves these files out.
)"};

std::vector<Item> items_in(const PackageListing& package, const std::vector<std::string>& paths) {
    std::vector<Item> items;
    items.reserve(paths.size());
    for (const std::string& path : paths) {
        items.push_back({{.subject = lower(path), .file = package.name}, path});
    }
    return items;
}

void report_overwritten(std::vector<Item> items, Reporter& report) {
    if (report.sift(stock_overwritten, Severity::warning, items)) {
        report.add_group(stock_overwritten, Severity::warning, items,
                         fmt::format("{} would replace the game's own on every map: {}",
                                     counted(items.size(), "file"), listed(items, 12)),
                         "remove a plain copy; give a changed file its own path, and use a replacement list");
    }
}

void check_layout(const PackageListing& package, Reporter& report) {
    if (!package.wrapper.empty()) {
        report.add(package_layout, {.subject = package.wrapper, .file = package.name},
                   fmt::format("the content is wrapped in {}, so the game will not find it once unpacked",
                               quote(package.wrapper)),
                   "put maps/ and the folders beside it at the top of the archive");
    }
    if (std::vector<Item> items = items_in(package, package.loose);
        report.sift(package_layout, Severity::error, items)) {
        report.add_group(package_layout, Severity::error, items,
                         fmt::format("the game looks only in maps/ for {}", listed(items, 8)),
                         "put the map and its side files in maps/");
    }
    if (std::vector<Item> items = items_in(package, package.unsafe);
        report.sift(package_layout, Severity::error, items)) {
        report.add_group(package_layout, Severity::error, items,
                         fmt::format("a link or a path leads out of the archive: {}", listed(items, 8)),
                         "store real files, with paths from the content folder");
    }
    StringSet maps;
    for (const std::string& path : package.files) {
        if (iequals(folder_of(path), "maps/") && iends_with(path, ".bsp")) {
            maps.insert(lower(without_extension(path)));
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
    if (std::vector<Item> items = items_in(package, {absent.begin(), absent.end()});
        report.sift(package_layout, severity, items)) {
        report.add_group(
            package_layout, severity, items,
            fmt::format("the archive lacks {}, though it has a side file of that name", listed(items)),
            "add the compiled map");
    } else if (maps.empty() && absent.empty()) {
        report.add(package_layout, {.subject = "maps/", .file = package.name},
                   "the archive has no compiled map in maps/", "add the .bsp");
    }
}

void check_stock_in_roots(const MapFacts& facts, Reporter& report) {
    if (facts.search().fresh_server) {
        return;
    }
    std::vector<Item> items;
    for (const auto& [key, needed] : facts.needs().files) {
        const File* file = needed.located.file;
        if (!needed.is_custom() && file != nullptr && file->root == facts.search().own &&
            file->root != facts.site().around->mixed_root) {
            items.push_back({{.subject = std::string(key), .file = file->display()}, file->path});
        }
    }
    report_overwritten(std::move(items), report);
}

} // namespace

void check_package(const PackageListing& package, const SearchOrder& search, const StringSet* needed,
                   Reporter& report) {
    check_layout(package, report);
    std::vector<std::string> stock;
    std::vector<std::string> extra = package.outside;
    for (const std::string& path : package.files) {
        if (search.locate(path).status == FileStatus::stock) {
            stock.push_back(path);
        } else if (needed != nullptr && !needed->contains(lower(path))) {
            extra.push_back(path);
        }
    }
    report_overwritten(items_in(package, stock), report);
    if (std::vector<Item> items = items_in(package, extra);
        report.sift(package_extra, Severity::note, items)) {
        report.add_group(package_extra, Severity::note, items,
                         fmt::format("nothing needs {}: {}", counted(items.size(), "file"), listed(items)),
                         "leave out what is not there on purpose");
    }
}

RuleFamily package_rules() {
    return {RuleGroup::files, {&package_layout, &stock_overwritten, &package_extra}, check_stock_in_roots};
}

} // namespace maplint
