#pragma once

#include "libscript/symbols.h"

#include <map>

namespace maplint::script {

enum class KeyType : std::uint8_t {
    text,
    integer,
    decimal,
    boolean,
    vector,
    colour,
    sound,
    model,
    sprite,
    target
};

struct ScriptKey {
    std::string name;
    KeyType type = KeyType::text;
    std::optional<std::string> default_value;
    bool fired = false; ///< A target that the script fires, as against one that it looks up.
};

/// The kind of entity that the game makes for a script class, by its base class.
enum class GameBase : std::uint8_t { plain, animated, monster, weapon, pickup };

/// What a script class takes from the map, as far as its code shows.
struct ClassKeys {
    std::vector<ScriptKey> keys;
    std::map<std::uint32_t, std::string> flags; ///< By bit, with the script's name for it where it has one.
    bool has_brushes = false;
    bool takes_other_keys = false;
    bool tests_other_flags = false;
    std::vector<std::string> not_worked_out;
    GameBase base = GameBase::plain;

    /// Takes in what another class of the same name has.
    void add(const ClassKeys& other);
};

ClassKeys find_class_keys(const Symbols& symbols, const Symbol& script_class);

} // namespace maplint::script
