#pragma once

#include "libmap/base/source.h"
#include "libmap/base/view_map.h"
#include "libmap/content/root.h"

#include <vector>

namespace maplint {

/// The files and textures that ship with the game, in resguy's format.
class StockList {
public:
    explicit StockList(const Source& source);
    StockList(const StockList&) = delete;
    StockList& operator=(const StockList&) = delete;

    /// Both take names in lower case.
    bool has_file(std::string_view path) const { return files_.contains(path); }
    /// Null when the list does not give this WAD's textures.
    const ViewSet* textures_of(std::string_view wad) const;
    std::vector<std::string_view> files_in(std::string_view folder) const;

private:
    struct Wad {
        std::string_view lines;
        Once<ViewSet> textures;
    };
    void read_wads(std::string_view section);

    std::string text_;
    ViewSet files_;
    ViewMap<std::unique_ptr<Wad>> wads_;
    Once<ViewMap<std::vector<std::string_view>>> files_by_folder_;
};

/// The list of a clean game folder. WADs that cannot be read are added to `problems`.
std::string write_stock_list(const std::vector<const Root*>& roots, std::vector<std::string>& problems);

} // namespace maplint
