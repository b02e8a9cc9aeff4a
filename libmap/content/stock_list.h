#pragma once

#include "libmap/base/source.h"
#include "libmap/base/view_map.h"
#include "libmap/content/root.h"

#include <vector>

namespace maplint {

/// Unlike any other file, it adds to those of later content folders, and does not replace them.
constexpr std::string_view decal_wad = "decals.wad";

/// The files and textures that ship with the game, in resguy's format.
class StockList {
public:
    explicit StockList(const Source& source);
    StockList(const StockList&) = delete;
    StockList& operator=(const StockList&) = delete;

    bool empty() const { return folders_.empty(); }
    /// Both take names in lower case.
    bool has_file(std::string_view path) const;
    /// Null when the list does not give this WAD's textures.
    const ViewSet* textures_of(std::string_view wad) const;
    std::vector<std::string_view> files_in(std::string_view folder) const;

private:
    /// The files of one folder, or the textures of one WAD. A map asks about few of them, so each is indexed
    /// on first use.
    struct Group {
        std::vector<std::string_view> stretches; ///< Of whole lines.
        Once<ViewSet> index;

        const ViewSet& names() const;
    };
    using Groups = ViewMap<std::unique_ptr<Group>>;

    void read_files(std::string_view section);
    void read_wads(std::string_view section);
    Group& group_of_folder(std::string_view folder);

    std::string text_;
    Groups folders_;
    Groups wads_;
};

/// The list of a clean game folder. `problems` gets a message for each thing that is left out.
std::string write_stock_list(const std::vector<const Root*>& roots, std::vector<std::string>& problems);

} // namespace maplint
