#pragma once

#include "libscript/symbols.h"

namespace maplint::script {

struct Registration {
    std::string classname; ///< As placed in a map.
    const Symbol* script_class = nullptr;
    SourceLocation location;
    bool reached = false; ///< By MapInit, or by the initial value of a global.
};

struct FileUse {
    enum class Kind : std::uint8_t {
        precache,
        weapon_hud,
        entity_file,
        /// A string that looks like a file's name. Its base folder is not known.
        mention,
    };

    Kind kind = Kind::precache;
    std::string_view base;
    std::string value; ///< May hold map_name_mark.
    SourceLocation location;
    bool sure = false;
    /// The class whose every entity is sure to load it on spawning.
    const Symbol* spawned_by = nullptr;
};

struct UnresolvedPath {
    SourceLocation location;
    std::size_t values_found = 0;
};

/// What a module does that a map depends on.
struct Effects {
    std::vector<Registration> registrations;
    std::vector<FileUse> files;
    std::vector<UnresolvedPath> unresolved_paths;
    ViewSet strings; ///< Every string literal.

    bool registers_unknown_class = false;
    bool loads_unknown_entities = false;
    bool uses_reflection = false;
    bool names_entities = false; ///< It sets a targetname, which may be a computed one.
};

Effects find_effects(std::span<const ScriptFile* const> files, const Symbols& symbols);

} // namespace maplint::script
