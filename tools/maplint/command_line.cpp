#include "liblint/findings/reporter.h"
#include "libmap/base/nearest.h"
#include "tools/maplint/commands.h"

#include <CLI/CLI.hpp>

namespace maplint {
namespace {

void add_list(CLI::App& app, const std::string& name, std::vector<std::string>& values,
              const std::string& kind, const std::string& help) {
    app.add_option(name, values, help)->option_text(kind)->allow_extra_args(false);
}

CLI::Option* add_text(CLI::App& app, const std::string& name, std::string& value, const std::string& kind,
                      const std::string& help) {
    return app.add_option(name, value, help)->option_text(kind);
}

void add_choice(CLI::App& app, const std::string& name, std::string& value,
                const std::vector<std::string>& choices) {
    std::string help = choices.front() + " (the default)";
    for (std::size_t at = 1; at < choices.size(); ++at) {
        help += (at + 1 < choices.size() ? ", " : " or ") + choices[at];
    }
    add_text(app, name, value, "NAME", help)->check(CLI::IsMember(choices));
}

void add_mod(CLI::App& app, Arguments& arguments) {
    add_text(app, "--mod", arguments.content_paths.mod, "NAME",
             "The game, such as svencoop, valve or cstrike");
}

void add_content_paths(CLI::App& app, Arguments& arguments) {
    add_text(app, "--game", arguments.content_paths.game_folder, "DIR",
             "The folder of Sven Co-op, Half-Life or a mod");
    add_mod(app, arguments);
    add_list(app, "--root", arguments.content_paths.roots, "DIR",
             "A content folder; several are searched in order");
    add_text(app, "--stock", arguments.content_paths.stock, "FILE",
             "A list of the files that ship with the game");
    add_list(app, "--fgd", arguments.content_paths.fgds, "FILE", "One more FGD; may be repeated");
    add_text(app, "--script-api", arguments.content_paths.script_api, "FILE",
             "The game's API file, to compile the scripts");
    app.add_flag("--follow-links", arguments.content_paths.follows_links,
                 "Follow links that lead out of the content folders");
}

void add_jobs(CLI::App& app, Arguments& arguments) {
    app.add_option("-j,--jobs", arguments.threads, "Maps to work on at once; default: one for each core")
        ->option_text("N")
        ->check(CLI::Range(1, 256));
}

void add_maps(CLI::App& app, Arguments& arguments) {
    app.add_option("PATH", arguments.paths, "A map, a map without its extension, or a folder")
        ->option_text(" ")
        ->required();
    add_content_paths(app, arguments);
    add_jobs(app, arguments);
}

void add_one_map(CLI::App& app, Arguments& arguments) {
    app.add_option("PATH", arguments.paths.emplace_back(), "A map, or a map without its extension")
        ->option_text(" ")
        ->required();
    add_content_paths(app, arguments);
}

void add_filters(CLI::App& app, Arguments& arguments) {
    app.add_flag("--strict", arguments.strict, "Fail on warnings too");
    app.add_flag("--notes", arguments.notes, "Show notes too");
    app.add_option("--ignore", arguments.ignore, "Hide a rule; may be repeated")
        ->option_text("RULE")
        ->allow_extra_args(false)
        ->delimiter(',');
    app.add_option("--select", arguments.select, "Show only this rule; may be repeated")
        ->option_text("RULE")
        ->allow_extra_args(false)
        ->delimiter(',');
    add_text(app, "--baseline", arguments.baseline, "FILE", "Hide the findings that are stored in this file");
}

void add_against(CLI::App& app, Arguments& arguments, const std::string& patch_help) {
    CLI::Option* against =
        add_text(app, "--against", arguments.against, "PATH",
                 "Compare with the last release, or a server's folder")
            ->check([](const std::string& path) { return path.empty() ? "the path is empty" : ""; });
    app.add_flag("--patch", arguments.patch, patch_help)->needs(against)->option_text(" ");
}

void add_output(CLI::App& app, Arguments& arguments,
                const std::string& help = "Write to this file, and not to stdout") {
    add_text(app, "-o,--output", arguments.output, "FILE", help);
}

struct Command {
    std::string_view name;
    std::string_view summary;
    std::string_view example;
    Status (*run)(Invocation&);
    void (*add_options)(CLI::App&, Arguments&);
};

constexpr std::array<Command, 13> commands{{
    {"check", "Report what is wrong with maps, or with a .zip, .7z or .rar", "check maps/mymap.bsp --strict",
     run_check,
     [](CLI::App& app, Arguments& arguments) {
         add_maps(app, arguments);
         add_choice(app, "--format", arguments.format, {"text", "json", "sarif", "github"});
         add_filters(app, arguments);
         add_text(app, "--write-baseline", arguments.write_baseline, "FILE",
                  "Store the findings, and exit 0");
         add_text(app, "--pointfile", arguments.pointfile, "FILE",
                  "Write a .pts or .lin with a mark at each finding");
         add_against(app, arguments, "With --against, its files count as present");
     }},
    {"sync", "Write each map's map_script line and .res entries", "sync maps/mymap.bsp", run_sync,
     [](CLI::App& app, Arguments& arguments) {
         add_maps(app, arguments);
         arguments.content_paths.reads_fgds = false;
         app.add_flag("--check", arguments.sync.only_check,
                      "Only show the changes, and exit 1 if there are any");
         app.add_flag("--prune", arguments.sync.prune, "Remove .res entries that nothing needs");
         app.add_flag("--include-missing", arguments.sync.include_missing,
                      "List needed files that are absent too");
         add_text(app, "--script", arguments.sync.script, "NAME",
                  "The map_script to write, where several would work");
         add_text(app, "--from", arguments.sync.old_name, "NAME",
                  "First copy what the map had under this old name");
         app.add_flag("--install-script", arguments.sync.installs_script,
                      "Write and load maplint's script for trigger_fall_catch");
     }},
    {"pack", "Check maps, then write a .zip or .7z with all that they need",
     "pack maps/mymap.bsp -o mymap.zip", run_pack,
     [](CLI::App& app, Arguments& arguments) {
         add_maps(app, arguments);
         arguments.packs = true;
         add_output(app, arguments, "The archive to write; default: MAP.zip, if that is new");
         app.add_flag("--force", arguments.pack.force, "Write it even with errors; the exit status stays 1");
         app.add_flag("--sync", arguments.syncs_first, "Run sync first");
         app.add_flag("--campaign", arguments.pack.campaign, "Add every custom map that these lead to");
         add_list(app, "--add", arguments.pack.added_files, "FILE",
                  "Pack this too, such as a readme; may be repeated");
         add_against(app, arguments, "With --against, pack only what is new or changed");
         add_filters(app, arguments);
     }},
    {"fgd", "Print an FGD for trigger_fall_catch, or for the classes of scripts",
     "fgd --editor jack -o fall_catch.fgd", run_fgd,
     [](CLI::App& app, Arguments& arguments) {
         app.add_option("CLASS", arguments.classes, "Default: trigger_fall_catch, or all the scripts have")
             ->option_text(" ");
         add_choice(app, "--editor", arguments.editor, {"hammer", "jack", "trenchbroom"});
         CLI::Option* from_script = add_text(app, "--from-script", arguments.from_script, "FILE",
                                             "Describe the classes that this script registers");
         app.add_option("--from-map", arguments.paths, "Describe the script classes that these maps load")
             ->option_text("PATH...")
             ->excludes(from_script);
         add_content_paths(app, arguments);
         add_output(app, arguments);
     }},
    {"deps", "List the files that maps need, and why", "deps maps/mymap.bsp", run_deps,
     [](CLI::App& app, Arguments& arguments) {
         add_maps(app, arguments);
         arguments.content_paths.reads_fgds = false;
         add_choice(app, "--format", arguments.format, {"text", "json", "list"});
         app.add_flag("--all", arguments.all, "Show stock files in the tree too");
     }},
    {"audit", "Show a server's broken maps, absent files and unneeded files", "audit svencoop_addon",
     run_audit,
     [](CLI::App& app, Arguments& arguments) {
         add_text(app, "DIR", arguments.paths.emplace_back(), " ",
                  "The server's folder, or one content folder")
             ->required();
         add_content_paths(app, arguments);
         add_jobs(app, arguments);
         add_choice(app, "--format", arguments.format, {"text", "json"});
         add_filters(app, arguments);
     }},
    {"route", "Show how a map is played to its end, or where that stops", "route maps/mymap.bsp", run_route,
     [](CLI::App& app, Arguments& arguments) {
         add_maps(app, arguments);
         add_choice(app, "--format", arguments.format, {"text", "json"});
     }},
    {"fire", "Show what happens when a name is fired, and when", "fire maps/mymap.bsp gate", run_fire,
     [](CLI::App& app, Arguments& arguments) {
         add_one_map(app, arguments);
         add_text(app, "NAME", arguments.name, " ", "A targetname")->required();
         app.add_option("--seconds", arguments.seconds, "How long the map then runs; default: 30")
             ->type_name("N");
         add_choice(app, "--format", arguments.format, {"text", "json"});
     }},
    {"trace", "Show what fires an entity, and what it fires",
     "trace maps/mymap.bsp gate --format dot | dot -Tsvg > gate.svg", run_trace,
     [](CLI::App& app, Arguments& arguments) {
         add_one_map(app, arguments);
         add_text(app, "NAME", arguments.name, " ", "A targetname, or a classname")->required();
         add_choice(app, "--format", arguments.format, {"text", "dot"});
         add_output(app, arguments);
     }},
    {"report", "Draw a map with its findings and files, as one HTML page",
     "report maps/mymap.bsp -o mymap.html", run_report,
     [](CLI::App& app, Arguments& arguments) {
         add_one_map(app, arguments);
         add_output(app, arguments, "The page to write; default: MAP.html");
         add_filters(app, arguments);
     }},
    {"explain", "Explain a rule, or list them all", "explain watch-missing", run_explain,
     [](CLI::App& app, Arguments& arguments) {
         add_text(app, "RULE", arguments.name, " ", "The name in brackets after a finding");
         app.add_flag("--markdown", arguments.markdown, "Print every rule's help as Markdown");
     }},
    {"init", "Write maplint.toml and the FGD here, and show how to set up an editor",
     "init --game \"C:/Games/Sven Co-op\"", run_init, add_content_paths},
    {"stock", "List the files of a clean game folder, for --stock",
     "stock \"C:/Games/Sven Co-op\" -o stock.txt", run_stock,
     [](CLI::App& app, Arguments& arguments) {
         add_text(app, "DIR", arguments.paths.emplace_back(), " ",
                  "The folder of Sven Co-op, Half-Life or a mod")
             ->required();
         add_mod(app, arguments);
         add_output(app, arguments);
     }},
}};

std::string overview() {
    std::string text = "maplint checks maps and their releases, for Sven Co-op, Half-Life and its "
                       "mods.\n\nUsage: maplint COMMAND [OPTIONS]\n"
                       "       maplint PATH    the same as: maplint check PATH\n\n";
    for (const Command& command : commands) {
        text += fmt::format("  {:<9}{}\n", command.name, command.summary);
    }
    text += "\nExamples:\n";
    for (const Command& command : std::span(commands).first(3)) {
        text += fmt::format("  maplint {}\n", command.example);
    }
    return text + "\nExit status: 0 no error, 1 errors found, 2 wrong usage or unreadable input.\n"
                  "`maplint COMMAND --help` shows a command's options; --version, the version.\n";
}

const Command& command_named(std::string_view name) {
    if (const auto command = std::ranges::find(commands, name, &Command::name); command != commands.end()) {
        return *command;
    }
    throw UsageError(fmt::format(
        "there is no command {}; {}", quote(name),
        suggest(nearest(name, collect(commands, &Command::name)), "`maplint --help` lists them")));
}

/// Returns the command's help instead, if the arguments ask for that.
std::optional<std::string> read_options(const Command& command, std::vector<std::string> typed,
                                        Arguments& arguments) {
    CLI::App app(std::string(command.summary), "maplint " + std::string(command.name));
    app.allow_windows_style_options(false);
    app.get_formatter()->column_width(26);
    app.set_help_flag("-h,--help", "Show this help");
    app.footer("Example: maplint " + std::string(command.example));
    command.add_options(app, arguments);
    app.add_flag("-v,--verbose", arguments.verbose, "Say on stderr where files are looked for");
    try {
        std::ranges::replace(typed, std::string("/?"), std::string("--help"));
        std::ranges::reverse(typed);
        app.parse(typed);
    } catch (const CLI::CallForHelp&) {
        // Without this heading, the longest help fits a new console window.
        return replace_all(app.help(), "Positionals:\n", "");
    } catch (const CLI::ParseError& error) {
        throw UsageError(fmt::format("{}; see `maplint {} --help`", error.what(), command.name));
    }
    return std::nullopt;
}

} // namespace

Status Program::dispatch(std::vector<std::string> typed) {
    if (typed.size() > 1 && is_one_of(typed[0], {"-v", "--verbose", "help"})) {
        typed[0] = std::exchange(typed[1], typed[0] == "help" ? "--help" : "-v");
    }
    if (typed.empty()) {
        console_.usage(overview());
        return Status::unusable;
    }
    if (is_one_of(typed[0], {"-h", "--help", "help", "/?", "--version"})) {
        console_.write(typed[0] == "--version" ? fmt::format("maplint {}\n", MAPLINT_VERSION) : overview());
        return Status::success;
    }
    if (std::ranges::count(commands, typed[0], &Command::name) == 0 && looks_like_a_path(typed[0])) {
        typed.insert(typed.begin(), "check");
    }
    const Command& command = command_named(typed[0]);
    if (const auto help = read_options(command, {typed.begin() + 1, typed.end()}, arguments_)) {
        console_.write(*help);
        return Status::success;
    }
    Invocation& call = call_.emplace(arguments_, console_);
    const Status status = command.run(call);
    return call.session.failures().empty() ? status : Status::unusable;
}

int Program::run(std::vector<std::string> typed) {
    Status status = Status::unusable;
    try {
        status = dispatch(std::move(typed));
    } catch (const std::bad_alloc&) {
        console_.error("there is not enough memory for this input");
    } catch (const std::exception& error) {
        console_.error(error.what());
    }
    if (!console_.flush()) {
        console_.error("the output could not be written");
        status = Status::unusable;
    }
    return static_cast<int>(status);
}

} // namespace maplint
