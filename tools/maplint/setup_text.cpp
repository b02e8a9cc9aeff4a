#include "tools/maplint/setup_text.h"

#include "libmap/base/text.h"

namespace maplint {
namespace {

std::string as_typed_here(const fs::path& path) {
    return replace_all(to_utf8(absolute_path(path)), "/", is_windows ? "\\" : "/");
}

std::string program_as_typed() {
    return program_path().empty() ? "maplint" : as_typed_here(program_path());
}

} // namespace

std::vector<std::string> how_to_start() {
    return {"maplint checks maps and their releases, for Sven Co-op, Half-Life and its mods.",
            "",
            "To check a map, a folder or an archive, drag it onto maplint.exe.",
            "",
            "To set up your editor:",
            "  1. Open the folder of your map sources in Explorer.",
            "  2. Type cmd in the address bar, and press Enter.",
            "  3. Run: \"" + program_as_typed() + "\" init",
            "",
            "The manual is " + as_typed_here(program_path().parent_path() / "manual.html")};
}

std::vector<std::string> editor_lines(const std::optional<fs::path>& fgd) {
    const std::string program = program_as_typed();
    std::vector<std::string> text;
    const auto add = [&text](std::initializer_list<std::string> more) { text.insert(text.end(), more); };
    const auto add_steps = [&](const std::string& source, const std::string& map) {
        // Before the first compile there is no .res or cfg. The second step writes them.
        add({"    Before:     check " + source + " --ignore res-entry-missing" +
                 (fgd ? ",script-not-loaded" : ""),
             "    After:      sync " + map + (fgd ? " --install-script" : ""),
             "    Last:       check " + map});
    };
    add({"", "J.A.C.K."});
    if (fgd) {
        add({"  In Tools > Options > Game Profiles > Resources, add:", "    " + as_typed_here(*fgd)});
    }
    add({"  In Run Map > Expert, add a step before the compilers, and two after them:",
         "    Command:    " + program});
    add_steps("$path/$file.map", "$bspdir/$file");
    add({"", "Hammer 3.x"});
    if (fgd) {
        add({"  In Tools > Options > Game Configurations, add:", "    " + as_typed_here(*fgd)});
    }
    add({"  In Run Map > Expert, add a step before the compilers, and two after them.",
         "  Tick \"Use process window\" for each:", "    Command:    " + program});
    add_steps("$path\\$file.map", "$bspdir\\$file");
    add({"", "TrenchBroom"});
    if (fgd) {
        add({"  Copy this file into the folder of the FGD that your map uses:", "    " + as_typed_here(*fgd),
             "  At the end of that FGD, add:", "    @include \"" + to_utf8(fgd->filename()) + "\""});
    }
    add({"  In Run > Compile Map, add a Rename File task after the compilers:",
         "    Source:     ${WORK_DIR_PATH}/${MAP_BASE_NAME}-compile.bsp",
         "    Target:     ${WORK_DIR_PATH}/${MAP_BASE_NAME}.bsp",
         "  Add a Run Tool task after Export Map, and two after Rename File.",
         "  Tick \"Stop on nonzero error code\" for the first:", "    Tool:       " + program});
    add_steps("\"${WORK_DIR_PATH}/${MAP_BASE_NAME}-compile.map\"", "\"${WORK_DIR_PATH}/${MAP_BASE_NAME}\"");
    return text;
}

} // namespace maplint
