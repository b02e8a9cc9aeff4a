#pragma once

#include "libbsp/bsp_file.h"

#include <span>

namespace maplint {

/// What the engine draws from each leaf of the world. A number that leaves its table counts for nothing.
class Visibility {
public:
    using Leaves = std::vector<std::uint32_t>;

    explicit Visibility(const BspFile& bsp);

    /// Leaves are numbered from 1 to this.
    std::uint32_t last_leaf() const { return last_leaf_; }
    Bounds box_of(std::uint32_t leaf) const;
    /// Those that the box touches.
    Leaves leaves_in(const Bounds& box) const;
    /// For each face of the world, the leaves that list it.
    std::vector<Leaves> leaves_of_faces() const;
    /// For each leaf, how many things have a leaf that is seen from it. It is 0 for one that is solid, and
    /// for those that are left when far more work has been done than any map needs.
    std::vector<std::uint32_t> count_in_view(std::span<const Leaves> things) const;

private:
    template <class Visit>
    void for_each_seen_from(std::uint32_t leaf, Visit visit) const;
    bool is_open(std::uint32_t leaf) const;

    const BspFile& bsp_;
    const Records& leaves_;
    std::uint32_t last_leaf_ = 0;
};

} // namespace maplint
