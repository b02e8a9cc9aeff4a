#pragma once

#include "liblint/analysis/map_facts.h"
#include "libmap/base/text.h"

#include <string>
#include <vector>

namespace maplint {

/// What can be done for a placed class that no loaded script registers.
enum class ScriptStep : std::uint8_t {
    add_line,
    shares_line,   ///< The line for an earlier class serves this one too.
    none,          ///< No script is known to register it, or the one that should is named already.
    may_be_loaded, ///< A script that was not read or followed may register it.
    name_too_odd,  ///< A cfg cannot hold the script's path.
    clashes,       ///< The line would bring a second MapInit or the like.
    may_clash,     ///< A script that could not be read is taken to have a MapInit.
    choose,        ///< Several scripts would do equally well.
    chosen_is_absent,
    chosen_is_wrong,
    catch_script_is_wrong,
    must_be_included, ///< No script registers it from a MapInit of its own.
    of_another_map,   ///< The only script that registers it is another map's own, and does more.
};

struct ScriptDecision {
    ScriptStep step = ScriptStep::none;
    std::string path;
    std::vector<std::string> candidates; ///< To choose from.
    std::string host; ///< The loaded script that is in the way, or the map that owns the script.
    std::vector<std::string_view> clashing;
    const MapFacts* facts = nullptr; ///< The map with the lines that were planned before this.
};

/// The map_script lines that the cfg should gain.
struct CfgPlan {
    ViewMap<ScriptDecision> by_class;
    /// For the functions of trigger_scripts that the map's scripts lack. The step is add_line or clashes
    /// where the script with the map's name has one, and otherwise none.
    ViewMap<ScriptDecision> by_function;
    /// The map as it is after each new line.
    std::vector<std::unique_ptr<const MapFacts>> stages;
};

/// `chosen_script` is the map_script value to use where several scripts would do.
CfgPlan plan_cfg(const MapFacts& facts, const ScriptLibrary& library, std::string_view chosen_script,
                 bool leaves_out_the_catch);

/// The cfg's text with a map_script line for this script.
std::string with_script_line(const MapFacts& facts, std::string_view path);

/// The path under scripts/maps/, without its extension.
std::string map_script_value(const Game& game, std::string_view path);
std::string path_of(const script::Module& module, const script::Routine& function);

/// `text` with these lines put in at `offset`, each on a line of its own, with the text's own line ending.
inline std::string with_lines(std::string_view text, std::size_t offset,
                              const std::vector<std::string>& added) {
    const std::string_view ending = contains(text, "\r\n") ? "\r\n" : "\n";
    std::string result(text.substr(0, offset));
    if (!added.empty() && !result.empty() && !result.ends_with('\n')) {
        result += result.ends_with('\r') ? "\n" : ending;
    }
    for (const std::string& line : added) {
        result.append(line).append(ending);
    }
    return result.append(text.substr(offset));
}

/// What `sync --install-script` does for one map.
struct ScriptInstall {
    enum class Copy : std::uint8_t {
        absent, ///< So it is written.
        ours,
        edited,  ///< It still registers the catch.
        useless, ///< It no longer does, or cannot be read. Nothing is changed.
    };
    Copy copy = Copy::absent;
    fs::path path;
    std::string cfg_text;
};

/// None for a map without a catch, and where a script that it loads registers the catch, or may do so.
std::optional<ScriptInstall> plan_install(const MapFacts& facts, const ScriptLibrary& library);

} // namespace maplint
