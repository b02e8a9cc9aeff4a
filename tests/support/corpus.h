#pragma once

#include "libmap/base/geometry.h"

#include <string>
#include <vector>

// Real maps by other people, which the project may not hold. They are looked for in $MAPLINT_CORPUS.
namespace maplint::test {

bool has_corpus();
std::string corpus_path(const std::string& inner);
std::vector<std::string> corpus_files(const std::string& folder, const std::string& extension);

std::string entity_text_of(const std::string& bsp);
std::string with_entity_text(const std::string& bsp, const std::string& text);
std::string with_more_entities(const std::string& bsp, const std::string& more);
/// The origin of a spawn point that is on as the map starts, or else of any.
Vec3 first_spawn(const std::string& map_path);

} // namespace maplint::test
