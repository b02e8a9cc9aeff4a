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

/// What a class's methods, and the functions that they hand the entity to, show of its keys apart from
/// KeyValue.
struct ClassUses {
    ClassKeys found;                ///< Its flags, and whether it has brushes.
    ViewMap<ScriptKey> members;     ///< Those that are precached, fired or looked up, by name.
    std::vector<ScriptKey> entvars; ///< Those that it reads and a mapper would set.
};

ClassUses find_class_uses(const Symbols& symbols, std::span<const Symbol* const> lineage);

} // namespace maplint::script
