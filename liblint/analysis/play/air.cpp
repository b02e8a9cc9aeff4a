#include "liblint/analysis/play/air.h"

#include "libbsp/portals.h"

#include <algorithm>

namespace maplint {

Air::Air(const Terrain& terrain)
    : tree_(terrain.hulls(), Hull::point, terrain.tree().bounds(), terrain.obstacles()),
      neighbours_(tree_.cells().size()) {
    for (const Portal& portal : find_cell_faces(tree_).portals) {
        neighbours_[portal.one].push_back(portal.other);
        neighbours_[portal.other].push_back(portal.one);
    }
}

void Air::fill(const Flood& flood, const Progress& progress) {
    std::vector<std::uint32_t> open;
    for (const Foothold& foothold : flood.footholds()) {
        tree_.find_cells(bounds_of(foothold.box.centre(), foothold.box.centre()), open);
    }
    filled_.assign(tree_.cells().size(), false);
    while (!open.empty()) {
        const std::uint32_t cell = open.back();
        open.pop_back();
        if (!filled_[cell] && shut_cover_of(tree_, cell, progress) == no_entity) {
            filled_[cell] = true;
            open.insert(open.end(), neighbours_[cell].begin(), neighbours_[cell].end());
        }
    }
}

bool Air::touches(const Bounds& box) const {
    std::vector<std::uint32_t> cells;
    tree_.find_cells(box, cells);
    return std::ranges::any_of(cells, [this](std::uint32_t cell) { return filled_[cell]; });
}

} // namespace maplint
