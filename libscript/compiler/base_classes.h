#pragma once

#include "libmap/base/view_map.h"

#include <string>

namespace maplint::script {

/// The script text that the game adds to each module, as far as `names` asks for it.
std::string base_class_text(const ViewSet& names);
std::vector<std::string_view> base_class_names();
/// Whether the API's class of that name is an entity, which no global variable may point to.
bool is_entity_type(std::string_view name);
/// Whether the game hides that part of the API from a map's scripts. `owner` is a method's class, and empty
/// for a class or a global.
bool is_only_for_plugins(std::string_view name, std::string_view owner);
/// The same for a name in the compiler's message, which does not tell the class.
bool may_be_only_for_plugins(std::string_view name);

} // namespace maplint::script
