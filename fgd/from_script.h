#pragma once

#include "fgd/class_set.h"
#include "fgd/entity_class.h"
#include "fgd/placed.h"
#include "libscript/class_keys.h"

namespace maplint::fgd {

/// The editor's view of a class that a script registers. The game's FGD, where it is among `stock`, gives the
/// labels and choices of the game's own keys.
EntityClass class_from_script(std::string_view classname, const script::ClassKeys& keys,
                              const Placed& placed = {}, const ClassSet* stock = nullptr);

/// Whether an FGD can hold this as the name of a class or key.
bool is_plain_name(std::string_view name);

} // namespace maplint::fgd
