#include "libplay/search/air.h"

#include "libbsp/portals.h"

#include <algorithm>

namespace maplint {

Air::Air(const Terrain& terrain)
    : level_(&terrain.level()), tree_(terrain.hulls(), Hull::point, terrain.tree().bounds(),
                                      terrain.obstacles(), terrain.obstacles().size()),
      neighbours_(tree_.cells().size()) {
    for (const Portal& portal : find_cell_faces(tree_).portals) {
        neighbours_[portal.one].push_back(portal.other);
        neighbours_[portal.other].push_back(portal.one);
    }
}

std::vector<std::uint32_t> Air::cells_at(const Flood& flood) const {
    std::vector<std::uint32_t> cells;
    for (const Foothold& foothold : flood.footholds()) {
        tree_.find_cells(bounds_of(foothold.box.centre(), foothold.box.centre()), cells);
    }
    return cells;
}

void Air::fill(const Flood& flood, const Progress& progress) {
    fill_from(cells_at(flood), &progress);
}

void Air::see_from(const Flood& flood, const Progress& progress) {
    std::vector<std::uint32_t> cells = cells_at(flood);
    for (EntityId id = 0; id < level_->size(); ++id) {
        if ((*level_)[id].shows_a_place && progress.milestones[id].acted != no_event) {
            tree_.find_cells(box_of(level_->entities()[id]).grown({8, 8, 8}), cells);
        }
    }
    fill_from(std::move(cells), nullptr);
}

void Air::fill_from(std::vector<std::uint32_t> open, const Progress* progress) {
    filled_.assign(tree_.cells().size(), false);
    while (!open.empty()) {
        const std::uint32_t cell = open.back();
        open.pop_back();
        if (!filled_[cell] && (progress == nullptr || shut_cover_of(tree_, cell, *progress) == no_entity)) {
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
