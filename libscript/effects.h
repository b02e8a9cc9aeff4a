#pragma once

#include "libscript/computed_text.h"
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
        data_file, ///< The script reads it by itself.
                   /// A string that looks like a file's name. Its base folder is not known.
        mention,
        entity_key, ///< An entity that the script makes loads it.
        sound_list, ///< The same, for a list of replacements.
    };

    Kind kind = Kind::precache;
    std::string_view base;
    std::string value; ///< May hold the marks of computed_text.h.
    SourceLocation location;
    bool sure = false;
    /// The class whose every entity is sure to load it on spawning.
    const Symbol* spawned_by = nullptr;
    bool is_a_model = false; ///< Or a sprite: the call takes no other file.
};

/// A key that a script gives to an entity.
struct GivenKey {
    std::string classname; ///< Empty when it is not known, and then the key may not be for an entity at all.
    std::string_view key;
    std::string value; ///< May hold the marks of computed_text.h.
    SourceLocation location;
};

/// A call whose path is not constant. What is known of it is among the uses of files, at this location.
struct UnresolvedPath {
    SourceLocation location;
    std::size_t values_found = 0; ///< Those without a gap.
    bool has_gaps = false;
};

/// A RegisterCustomEntity whose first argument is the name of no class.
struct AbsentClass {
    std::string name;
    SourceLocation location;
    bool reached = false;
};

/// A call that precaches a model or sprite, or needs one that is precached.
struct ModelCall {
    const Call* call = nullptr;
    std::string path; ///< May hold the marks of computed_text.h.
    bool precaches = false;
};

/// What a module does that a map depends on.
struct Effects {
    std::vector<Registration> registrations;
    std::vector<AbsentClass> absent_classes;
    std::vector<ModelCall> model_calls;
    std::vector<FileUse> files;
    std::vector<GivenKey> given_keys;
    std::vector<UnresolvedPath> unresolved_paths;
    ViewSet strings; ///< Every string literal.

    // These are not constant.
    std::vector<ComputedText> computed_classes;
    std::vector<ComputedText> given_names;
    std::vector<ComputedText> sought_names; ///< It fires or looks up entities by these.

    bool uses_reflection = false;
};

Effects find_effects(std::span<const ScriptFile* const> files, const Symbols& symbols);

} // namespace maplint::script
