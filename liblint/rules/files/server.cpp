#include "liblint/analysis/release/server_facts.h"
#include "liblint/rules/needed_file.h"
#include "liblint/site/install/game_folder.h"

// What only a look at a whole server shows.
namespace maplint {
namespace {

constexpr Rule file_shadowed{"file-shadowed",
                             Severity::warning,
                             "A server has two different files for one path",
                             R"(
Two content folders have the path, or two paths differ only in upper and lower case, and the files are not
the same. The game takes only one, so a map may get another map's model or sound. Only `audit` looks for
this.
)",
                             {R"(The server has models/guard.mdl, and another model as models/Guard.mdl.
$ maplint audit .)",
                              R"(The server has models/guard.mdl, and another model as models/guard2.mdl.
$ maplint audit .)"}};

constexpr Rule listed_map_missing{"listed-map-missing",
                                  Severity::warning,
                                  "The map cycle or the vote list names an absent map",
                                  R"(
mapcycle.txt, or an addvotemap line in mapvote.cfg, names a map that is not on the server and does not ship
with the game. The server cannot change to it. Where server.cfg names other lists, those are read. Only `audit` looks for this.
)",
                                  {R"(mapcycle.txt: mymap.bsp
$ maplint audit .)",
                                   R"(mapcycle.txt: mymap
$ maplint audit .)"}};

/// The game's high-definition models are meant to replace its plain ones.
bool are_both_the_games(const Game& game, const File& one, const File& other) {
    return one.root != other.root && is_the_games_own(game, *one.root) && is_the_games_own(game, *other.root);
}

/// Every file that the game takes for this path, itself included.
std::vector<const File*> namesakes_of(const File& file, const SearchOrder& search) {
    std::vector<const File*> files;
    for (const Root* root : search.roots) {
        const File* first = root->find(file.path);
        for (const File* one = first; one != nullptr; one = one->twin != first ? one->twin : nullptr) {
            files.push_back(one);
        }
    }
    return files;
}

void check_shadowed_files(const ServerFacts& server, Reporter& report) {
    const Game& game = *server.layout.game;
    StringSet reported;
    for (const File* file : server.files) {
        for (const File* other : namesakes_of(*file, server.layout.search)) {
            if (other == file || starts_with_any(file->path, game.server.generated) ||
                are_both_the_games(game, *file, *other) ||
                server.cache.are_same_if_known(*file, *other).value_or(true) ||
                !reported.insert(lower(file->path)).second) {
                continue;
            }
            report.add(file_shadowed, {.subject = lower(file->path), .file = file->display()},
                       fmt::format("{} and {} differ, and the game takes only one of them", file->display(),
                                   other->display()),
                       "remove the one that is out of date; if maps need both, give one another name");
        }
    }
}

void check_listed_maps(const ServerFacts& server, Reporter& report) {
    const SearchOrder& search = server.layout.search;
    FileSuggester suggester(search);
    for (const auto& [name, list, location] : server.listed_maps) {
        const std::string path = fmt::format("maps/{}.bsp", name);
        const Located located = search.locate(path);
        if (located.present() || located.access_fault != nullptr) {
            continue;
        }
        std::optional<std::string_view> near =
            iends_with(name, ".bsp") ? std::optional(name) : suggester.nearest(path);
        if (near) {
            near = without_extension(file_name_of(*near));
        }
        report.add(listed_map_missing,
                   {.location = location, .subject = lower(name), .merge = Merge::same_file},
                   located.status == FileStatus::missing
                       ? fmt::format("{} does not exist, so the server cannot change to it", path)
                       : fmt::format("{} was not found; {}", path, why_unknown(search)),
                   suggest(near, "add the map, or remove the line"));
    }
}

void check_server(const ServerFacts& server, Reporter& report) {
    check_listed_maps(server, report);
    if (report.wants(file_shadowed, file_shadowed.severity)) {
        check_shadowed_files(server, report);
    }
}

} // namespace

RuleFamily server_rules() {
    return {.group = RuleGroup::files,
            .rules = {&listed_map_missing, &file_shadowed},
            .check_server = check_server};
}

} // namespace maplint
