#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/analysis/release/wider_facts.h"
#include "liblint/output/console.h"

namespace maplint {

/// Each file under the one that needs it. Stock files are only counted, unless `with_stock`.
std::string deps_tree(const MapFacts& facts, bool with_stock);

/// One item of the list "maps".
std::string deps_json(const MapFacts& facts);
void write_deps_json(const std::vector<std::string>& maps, Console& console);

// Words on what was published, and what was not.

/// A line for each reason, and a last one with the way to publish such a file. None when there is no file.
std::vector<std::string> held_back_lines(const HeldBackFiles& files);

/// A count for each folder at the top, and the name of each file there.
void write_packed_folders(const PackList& files, std::string_view scripts_folder, Console& console);

} // namespace maplint
