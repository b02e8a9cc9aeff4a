#pragma once

#include "libbsp/cell_tree.h"
#include "liblint/analysis/play/flood.h"

#include <vector>

namespace maplint {

/// The open space of a map, through which a shot or a blast may go. It tells what is sealed off from players.
class Air {
public:
    /// Throws DamagedTree and TooLarge.
    explicit Air(const Terrain& terrain);

    /// From all footholds, through all that is open by now.
    void fill(const Flood& flood, const Progress& progress);
    bool touches(const Bounds& box) const;

private:
    CellTree tree_;
    std::vector<std::vector<std::uint32_t>> neighbours_;
    std::vector<bool> filled_;
};

} // namespace maplint
