#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/output/console.h"

namespace maplint {

/// Each file under the one that needs it. Stock files are only counted, unless `with_stock`.
std::string deps_tree(const MapFacts& facts, bool with_stock);

/// One item of the list "maps".
std::string deps_json(const MapFacts& facts);
void write_deps_json(const std::vector<std::string>& maps, Console& console);

} // namespace maplint
