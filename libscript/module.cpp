#include "libscript/module.h"

#include "libmap/base/limits.h"
#include "libmap/content/asset_path.h"

namespace maplint::script {
namespace {

/// Breadth first, so that a file's depth is that of its shortest chain of includes.
std::vector<ModuleFile> follow_includes(std::span<const std::string> entry_paths, const ScriptLoader& load) {
    std::vector<ModuleFile> files;
    std::vector<std::size_t> depths;
    StringSet seen;
    const auto add = [&](ModuleFile file, std::size_t depth) {
        if (seen.insert(lower(file.path)).second) {
            limits::module_files.enforce(files.size() + 1, entry_paths[file.entry]);
            limits::include_depth.enforce(depth, file.path);
            file.script = file.leaves_root ? nullptr : load(file.path);
            files.push_back(std::move(file));
            depths.push_back(depth);
        }
    };
    std::size_t next = 0;
    for (std::size_t entry = 0; entry < entry_paths.size(); ++entry) {
        add({.path = entry_paths[entry], .entry = entry}, 0);
        for (; next < files.size(); ++next) {
            const ScriptFile* script = files[next].script;
            if (script != nullptr) {
                for (const Include& include : script->tokens.includes) {
                    const std::optional<std::string> path = included_path(files[next].path, include.name);
                    add({path.value_or(std::string(include.name) + ".as"), nullptr, entry, next, include,
                         !path},
                        depths[next] + 1);
                }
            }
        }
    }
    return files;
}

std::vector<const ScriptFile*> scripts_of(const std::vector<ModuleFile>& files) {
    std::vector<const ScriptFile*> scripts;
    for (const ModuleFile& file : files) {
        if (file.script != nullptr) {
            scripts.push_back(file.script);
        }
    }
    return scripts;
}

} // namespace

std::optional<std::string> included_path(std::string_view includer, std::string_view name) {
    return is_absolute(name) ? std::nullopt : join_path(folder_of(includer), std::string(name) + ".as");
}

Module::Module(std::span<const std::string> entry_paths, const ScriptLoader& load)
    : files_(follow_includes(entry_paths, load)), scripts_(scripts_of(files_)), symbols_(scripts_),
      effects_(find_effects(scripts_, symbols_)) {
    for (const Registration& registration : effects_.registrations) {
        const Registration*& best = registered_[registration.classname];
        if (best == nullptr || (registration.reached && !best->reached)) {
            best = &registration;
        }
    }
}

const Registration* Module::registration_of(std::string_view classname) const {
    const auto* found = registered_.find(classname);
    return found != nullptr ? *found : nullptr;
}

std::vector<const Routine*> Module::entry_points(std::string_view name) const {
    std::vector<const Routine*> found;
    if (const Symbol* symbol = symbols_.find(name)) {
        std::ranges::copy_if(symbol->functions, std::back_inserter(found), [](const Routine* function) {
            return function->declaration->parameters.empty();
        });
    }
    return found;
}

bool Module::may_define(std::string_view function) const {
    if (const Symbol* symbol = symbols_.resolve(function, "");
        symbol != nullptr && !symbol->functions.empty()) {
        return true;
    }
    return std::ranges::any_of(scripts_,
                               [](const ScriptFile* script) { return !script->tokens.excluded.empty(); });
}

const ClassKeys& Module::keys_of(const Symbol& script_class) const {
    return class_keys_.get(&script_class, [&] { return find_class_keys(symbols_, script_class); });
}

const Timing& Module::timing() const {
    return timing_.get([this] { return Timing(symbols_, effects_); });
}

} // namespace maplint::script
