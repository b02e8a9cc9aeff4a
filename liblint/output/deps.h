#pragma once

#include "liblint/analysis/map_facts.h"

#include <set>

namespace maplint {

/// Each file under the one that needs it. Stock files are only counted, unless `with_stock`.
std::string deps_tree(const MapFacts& facts, bool with_stock);

/// One map's files, in a form that outlives its facts.
struct ListedFiles {
    struct Entry {
        std::string path;
        FileStatus status;
        bool in_res;
        bool in_package;
        std::set<std::string> needed_by;
    };

    std::string map;
    std::vector<Entry> files;
};

ListedFiles list_files(const MapFacts& facts);
std::string deps_json(const std::vector<ListedFiles>& maps);

} // namespace maplint
