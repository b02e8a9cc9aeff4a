#pragma once

#include "liblint/analysis/release/wider_facts.h"
#include "liblint/output/console.h"

// Words on what was published, and what was not.
namespace maplint {

/// A line for each reason, and a last one with the way to publish such a file. None when there is no file.
std::vector<std::string> held_back_lines(const HeldBackFiles& files);

/// A count for each folder at the top, and the name of each file there.
void write_packed_folders(const PackList& files, std::string_view scripts_folder, Console& console);

} // namespace maplint
