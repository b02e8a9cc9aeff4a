#pragma once

#include "libscript/class_keys.h"

namespace maplint::script {

/// What a class's methods, and the functions that they hand the entity to, show of its keys apart from
/// KeyValue.
struct ClassUses {
    ClassKeys found;                ///< Its flags, and whether it has brushes.
    ViewMap<ScriptKey> members;     ///< Those that are precached, fired or looked up, by name.
    std::vector<ScriptKey> entvars; ///< Those that it reads and a mapper would set.
};

ClassUses find_class_uses(const Symbols& symbols, std::span<const Symbol* const> lineage);

} // namespace maplint::script
