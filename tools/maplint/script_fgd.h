#pragma once

#include "fgd/entity_class.h"
#include "tools/maplint/session.h"

namespace maplint {

// Both say on stderr what they could not work out, and throw when they find no class.

/// The classes that the script of --from-script registers.
std::vector<fgd::EntityClass> classes_of_script(Session& session);
/// The script classes that the maps of --from-map load.
std::vector<fgd::EntityClass> classes_of_maps(Session& session);

} // namespace maplint
