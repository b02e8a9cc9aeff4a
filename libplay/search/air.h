#pragma once

#include "libbsp/cell_tree.h"
#include "libplay/search/flood.h"

#include <vector>

namespace maplint {

/// The open space of a map, through which a shot or a blast may go. It tells what is sealed off from players.
class Air {
public:
    /// Throws DamagedTree and TooLarge.
    explicit Air(const Terrain& terrain);

    /// From all footholds, through all that is open by now.
    void fill(const Flood& flood, const Progress& progress);
    /// The same, through every brush entity, since one may be glass, and from every camera that has acted.
    void see_from(const Flood& flood, const Progress& progress);
    bool touches(const Bounds& box) const;

private:
    std::vector<std::uint32_t> cells_at(const Flood& flood) const;
    void fill_from(std::vector<std::uint32_t> open, const Progress* progress);

    const Level* level_;
    CellTree tree_;
    std::vector<std::vector<std::uint32_t>> neighbours_;
    std::vector<bool> filled_;
};

} // namespace maplint
