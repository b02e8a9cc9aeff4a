#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/output/console.h"

namespace maplint {

/// Each file under the one that needs it. Stock files are only counted, unless `with_stock`.
std::string deps_tree(const MapFacts& facts, bool with_stock);

/// One item of the list "maps".
std::string deps_json(const MapFacts& facts);
/// Each file that players download, by its path in its root. No line has a control character, and no other
/// byte is changed, since a program opens these paths.
std::vector<std::string> download_lines(const MapFacts& facts);
void write_deps_json(const std::vector<std::string>& maps, Console& console);

} // namespace maplint
