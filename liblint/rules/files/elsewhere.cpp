#include "liblint/analysis/exits.h"
#include "liblint/rules/needed_file.h"
#include "libmap/content/asset_path.h"

// Names that another file must define.
namespace maplint {
namespace {

constexpr Rule sentence_missing{"sentence-missing",
                                Severity::warning,
                                "A sentence does not exist",
                                R"(
Neither the map's sentence file nor the game's sound/default_sentences.txt has a sentence or group of that
name. It is checked only when the game's file is on disk. Half-Life and its mods have only sound/sentences.txt.
)",
                                {R"(maps/mymap.cfg: sentence_file sound/mymap.txt
sound/mymap.txt: HELLO mymap/hello
scripted_sentence "sentence" "!HELO")",
                                 R"(maps/mymap.cfg: sentence_file sound/mymap.txt
sound/mymap.txt: HELLO mymap/hello
scripted_sentence "sentence" "!HELLO")"},
                                Met::if_it_acts};

constexpr Rule next_map_missing{
    "next-map-missing",
    Severity::warning,
    "The next map does not exist",
    R"(
A trigger_changelevel, or nextmap in the cfg, names a map that is not on disk and does not ship with the
game. The server cannot change to it. It is checked only when stock files are known. A trigger does not
count if the cfg's nextmap replaces its map, if nomaptrans makes it a wall, or if nothing can set it off.

A name with a folder in it is reported too, since a release has its maps only in maps/ itself. `pack` also
reports a next map that is on disk and is not packed.
)",
    {R"(trigger_changelevel (brush) "map" "mymap2.bsp")", R"(trigger_changelevel (brush) "map" "mymap2")"},
    Met::if_it_acts};

constexpr Rule next_map_overridden{"next-map-overridden",
                                   Severity::warning,
                                   "The cfg's nextmap replaces an exit's map",
                                   R"(
With a nextmap line in the cfg, every trigger_changelevel leads to that map, whatever its own "map" says.
Only the flag No CVAR override (4) keeps a trigger's own. It is reported when both maps exist.
)",
                                   {R"(maps/mymap.cfg: nextmap stadium4
trigger_changelevel (brush) "map" "mymap2")",
                                    R"(maps/mymap.cfg: nextmap stadium4
trigger_changelevel (brush) "map" "mymap2" "spawnflags" "4")"},
                                   Met::if_it_acts};

bool is_left_out_of_archive(const MapFacts& facts, const std::string& path) {
    const auto has_it = [&path](const Root* root) { return root->find(path) != nullptr; };
    return facts.site().packed_by_name && !facts.site().is_added(path) &&
           std::ranges::none_of(facts.search().released, has_it);
}

void check_next_map(const MapFacts& facts, std::string_view name, FaultSite at, FileSuggester& suggester,
                    Reporter& report) {
    at.subject = lower(name);
    if (has_a_folder(name)) {
        report.add(next_map_missing, at,
                   fmt::format("{} has a folder in it, and a release has its maps only in maps/ itself",
                               quote(name)),
                   fmt::format("put the map in maps/, and write {}", quote(file_name_of(name))));
        return;
    }
    const std::string path = fmt::format("maps/{}.bsp", name);
    const FileStatus status = name.empty() ? FileStatus::unknown : status_of_map(facts, name);
    if (status == FileStatus::found && is_left_out_of_archive(facts, path)) {
        report.add(next_map_missing, at,
                   fmt::format("{} is not packed with this map, so a fresh server cannot change to it", path),
                   "pass --campaign to pack each map that this one leads to");
    }
    if (status != FileStatus::missing) {
        return;
    }
    report.add(next_map_missing, at,
               fmt::format("{} does not exist, so the server cannot change to it", path),
               suggest(suggester.nearest(path), "release that map with this one, or correct the name"));
}

void check_replaced_exit(const MapFacts& facts, const Exit& way_out, Reporter& report) {
    const auto exists = [&](std::string_view name) { return Located{status_of_map(facts, name)}.present(); };
    const std::string_view next = way_out.replaced_by->value;
    if (!iequals(next, way_out.map) && exists(next) && exists(way_out.map)) {
        report.add(next_map_overridden, {way_out.entity, way_out.key, {}, lower(way_out.map)},
                   fmt::format("this exit names {}, but players go to {}, the nextmap of {}",
                               quote(way_out.map), quote(next), file_and_line(way_out.replaced_by->location)),
                   "remove the nextmap line, or tick the flag No CVAR override (4)");
    }
}

void check_sentences(const MapFacts& facts, Reporter& report) {
    for (const auto& [name, causes] : facts.needs().undefined_sentences) {
        FindingDraft draft(report, sentence_missing);
        for (const Cause& cause : causes) {
            draft.add({cause.entity, cause.key, cause.location, lower(name)});
        }
        draft.finish(fmt::format("no sentence or group is named {}, so nothing is said", quote(name)),
                     facts.game().has.map_cfg ? "define it in the map's sentence_file, or correct the name"
                                              : "correct the name");
    }
}

void check_elsewhere(const MapFacts& facts, Reporter& report) {
    FileSuggester suggester(facts.search());
    for (const Exit& way_out : find_exits(facts)) {
        if (way_out.replaced_by != nullptr) {
            check_replaced_exit(facts, way_out, report);
        } else {
            check_next_map(facts, way_out.map, {way_out.entity, way_out.key}, suggester, report);
        }
    }
    for (const CfgLine* setting : next_map_settings(facts)) {
        check_next_map(facts, setting->value, {.location = setting->location}, suggester, report);
    }
    check_sentences(facts, report);
}

} // namespace

RuleFamily elsewhere_rules() {
    return {RuleGroup::files, {&next_map_missing, &next_map_overridden, &sentence_missing}, check_elsewhere};
}

} // namespace maplint
