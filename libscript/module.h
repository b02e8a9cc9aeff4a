#pragma once

#include "libscript/class_keys.h"
#include "libscript/effects.h"
#include "libscript/timing.h"

#include <functional>

namespace maplint::script {

/// A file that a module is made of, or should be.
struct ModuleFile {
    std::string path;
    const ScriptFile* script = nullptr; ///< Null when it could not be read.
    std::size_t entry = 0;              ///< The entry script that brought it in.
    /// For an included file, the index in Module::files() of its first includer, and that line.
    std::optional<std::size_t> includer;
    Include include;
    bool leaves_root = false;
};

/// Gives the script at a path, or null. What it gives outlives the module.
using ScriptLoader = std::function<const ScriptFile*(const std::string& path)>;

/// All the scripts of one map, which the game compiles as one. Safe to share between threads.
class Module {
public:
    /// Throws LimitError.
    Module(std::span<const std::string> entry_paths, const ScriptLoader& load);

    const std::vector<ModuleFile>& files() const { return files_; }
    const Symbols& symbols() const { return symbols_; }
    const Effects& effects() const { return effects_; }

    /// One that MapInit reaches, if there is one.
    const Registration* registration_of(std::string_view classname) const;
    /// The global functions of that name that take no arguments, such as MapInit.
    std::vector<const Routine*> entry_points(std::string_view name) const;
    /// Whether the module may define a function of that name, which may be qualified.
    bool may_define(std::string_view function) const;
    const ClassKeys& keys_of(const Symbol& script_class) const;
    const Timing& timing() const;

private:
    std::vector<ModuleFile> files_;
    std::vector<const ScriptFile*> scripts_;
    Symbols symbols_;
    Effects effects_;
    ViewMap<const Registration*> registered_;
    OnceCache<const Symbol*, ClassKeys> class_keys_;
    Once<Timing> timing_;
};

/// The file that `#include "name"` means in the script at `includer`. None when it climbs out of the root.
std::optional<std::string> included_path(std::string_view includer, std::string_view name);

} // namespace maplint::script
