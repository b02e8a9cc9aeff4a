#pragma once

#include "fgd/entity_class.h"
#include "liblint/jobs/session.h"

namespace maplint {

// Both remark on what they could not work out, and throw when they find no class. An empty `wanted` is all.

/// The classes that the script of that name registers.
std::vector<fgd::EntityClass> classes_of_script(Session& session, const std::string& name,
                                                const std::vector<std::string>& wanted);
/// The script classes that the request's maps load.
std::vector<fgd::EntityClass> classes_of_maps(Session& session, const std::vector<std::string>& wanted);

} // namespace maplint
