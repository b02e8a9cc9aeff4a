#pragma once

#include "fgd/entity_class.h"
#include "libscript/class_keys.h"

namespace maplint::fgd {

/// The editor's view of a class that a script registers.
EntityClass class_from_script(std::string_view classname, const script::ClassKeys& keys);

/// Whether an FGD can hold this as the name of a class or key.
bool is_plain_name(std::string_view name);

} // namespace maplint::fgd
