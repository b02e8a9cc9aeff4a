#include "liblint/release/cfg_update.h"

#include "liblint/game/scripts.h"
#include "liblint/release/lines.h"
#include "liblint/release/script_joining.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// The length of the longest run of letters that the file's name shares with the class, less what is left
/// over.
std::pair<std::size_t, std::ptrdiff_t> closeness(std::string_view path, std::string_view classname) {
    const std::string name = lower(without_extension(file_name_of(path)));
    std::size_t longest = 0;
    for (std::size_t start = 0; start + longest < name.size(); ++start) {
        while (start + longest < name.size() &&
               contains(classname, std::string_view(name).substr(start, longest + 1))) {
            ++longest;
        }
    }
    constexpr std::size_t by_chance = 3;
    return longest <= by_chance ? std::pair<std::size_t, std::ptrdiff_t>{}
                                : std::pair{longest, static_cast<std::ptrdiff_t>(longest) - std::ssize(name)};
}

std::vector<std::string> best_candidates(const std::vector<Registrar>& registrars,
                                         std::string_view classname) {
    const auto merit = [classname](const Registrar& registrar) {
        return std::pair(registrar.in_own_file, closeness(registrar.path, classname));
    };
    const Registrar* best = nullptr;
    std::vector<std::string> paths;
    for (const Registrar& registrar : registrars) {
        if (registrar.from_own_map_init && (best == nullptr || merit(registrar) >= merit(*best))) {
            if (best != nullptr && merit(registrar) > merit(*best)) {
                paths.clear();
            }
            best = &registrar;
            paths.push_back(registrar.path);
        }
    }
    return paths;
}

class ScriptChooser {
public:
    ScriptChooser(const MapFacts& facts, std::string_view classname, SyncPlan& plan)
        : facts_(facts), classname_(classname), is_catch_(classname == fgd::fall_catch::classname),
          registrars_(facts.site().around->script_index().registrars_of(classname)), plan_(plan) {}

    /// The path of the script to load, if a line for it will work.
    std::optional<std::string> choose(std::string_view chosen) {
        const MapScripts& scripts = facts_.scripts();
        if (!is_catch_ &&
            (registrars_.empty() || !scripts.unread.empty() || scripts.effects().registers_unknown_class)) {
            return std::nullopt;
        }
        std::optional<std::string> path = chosen.empty() ? find_best() : accept(chosen);
        if (!path || is_loaded(*path)) {
            return std::nullopt;
        }
        if (!fits_cfg_value(map_script_value(*path))) {
            plan_.obstacles.push_back(fmt::format(
                "a cfg cannot name {}: the path is over 63 bytes, or has a #, a quote or a control character",
                quote(*path)));
            return std::nullopt;
        }
        if (const std::optional<std::string> advice = why_it_would_clash(facts_, *path)) {
            plan_.obstacles.push_back(*advice);
            return std::nullopt;
        }
        if (!facts_.search().locate(*path).present()) {
            plan_.remarks.push_back(fmt::format(
                "{} was not found{}", *path,
                is_catch_
                    ? ": copy fall_catch.as there from the GitHub repository ej-mentol/trigger_fall_catch"
                    : ""));
        }
        return path;
    }

private:
    bool is_loaded(std::string_view path) const {
        return std::ranges::any_of(facts_.scripts().module->files(), [&](const script::ModuleFile& file) {
            const bool is_unseen_catch = is_catch_ && file.script == nullptr && is_catch_script(file.path);
            return iequals(file.path, path) || is_unseen_catch;
        });
    }

    std::optional<std::string> accept(std::string_view chosen) {
        const Resolved target = resolve_script(facts_.search(), chosen);
        const auto found = std::ranges::find_if(
            registrars_, [&](const Registrar& registrar) { return iequals(registrar.path, target.path); });
        if (found != registrars_.end() && found->from_own_map_init) {
            return found->path;
        }
        if (!is_catch_) {
            return find_best();
        }
        if (target.located.file == nullptr && istarts_with(target.path, scripts_folder) &&
            target.located.status != FileStatus::missing) {
            return target.path;
        }
        plan_.obstacles.push_back(
            fmt::format("--script {}: {}", quote(chosen),
                        target.located.file == nullptr
                            ? "there is no such script under scripts/maps/"
                            : fmt::format("that script has no MapInit that registers {}", classname_)));
        return std::nullopt;
    }

    std::optional<std::string> find_best() {
        std::vector<std::string> best = best_candidates(registrars_, classname_);
        if (best.size() == 1) {
            return best.front();
        }
        if (best.size() > 1) {
            std::ranges::transform(best, best.begin(), map_script_value);
            plan_.obstacles.push_back(fmt::format("several scripts register {}: {}; choose one with --script",
                                                  classname_, listed(best, 20)));
            return std::nullopt;
        }
        const bool documented_will_do =
            is_catch_ && (registrars_.empty() || !facts_.search().locate(documented_catch_script).present());
        if (documented_will_do && facts_.search().locate(documented_catch_script).file == nullptr) {
            return std::string(documented_catch_script);
        }
        plan_.obstacles.push_back(registrars_.empty()
                                      ? fmt::format("{} does not register {}; replace it with the one from "
                                                    "the GitHub repository ej-mentol/trigger_fall_catch",
                                                    documented_catch_script, classname_)
                                      : how_to_include(facts_, registrars_, classname_));
        return std::nullopt;
    }

    const MapFacts& facts_;
    std::string_view classname_;
    bool is_catch_;
    const std::vector<Registrar>& registrars_;
    SyncPlan& plan_;
};

} // namespace

std::unique_ptr<MapFacts> add_map_scripts(const MapFacts& facts, const MapFile& file,
                                          std::string_view chosen_script, SyncPlan& plan) {
    std::vector<std::string_view> classes;
    for (const auto& [classname, known] : facts.entities().classes()) {
        if (!known.is_stock && known.registration == nullptr &&
            facts.entities().is_placed(known.members.front())) {
            classes.insert(classname == fgd::fall_catch::classname ? classes.begin() : classes.end(),
                           classname);
        }
    }
    std::unique_ptr<MapFacts> changed;
    for (const std::string_view classname : classes) {
        const MapFacts& now = changed ? *changed : facts;
        if (now.scripts().module->registration_of(classname) != nullptr) {
            continue;
        }
        if (const std::optional<std::string> path =
                ScriptChooser(now, classname, plan).choose(chosen_script)) {
            const std::string value = map_script_value(*path);
            const std::string_view text = now.cfg() != nullptr ? now.cfg()->source->text() : "";
            const std::string line = "map_script " + (contains(value, " ") ? "\"" + value + "\"" : value);
            changed = std::make_unique<MapFacts>(
                facts.site(), file,
                std::make_shared<const Source>(facts.site().name + ".cfg",
                                               with_lines(text, text.size(), {line})));
        }
    }
    return changed;
}

} // namespace maplint
