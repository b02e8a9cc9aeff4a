#pragma once

#include "liblint/analysis/map_facts.h"

namespace maplint {

/// The custom files that a map needs, or that its .res lists.
struct FilesTable {
    std::string counts; ///< "12 files, 2 missing"
    std::string totals;
    std::string rows;
};

FilesTable files_table(const MapFacts& facts);

} // namespace maplint
