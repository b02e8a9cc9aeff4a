#include "libbsp/visibility.h"

#include "libbsp/hulls.h"
#include "libbsp/tree_plane.h"

#include <bit>

namespace maplint {

Visibility::Visibility(const BspFile& bsp) : bsp_(bsp), leaves_(bsp.records(Lump::leaves)) {
    if (!bsp.models().empty()) {
        last_leaf_ = static_cast<std::uint32_t>(std::clamp<std::int64_t>(
            bsp.models().front().leaf_count, 0, std::max<std::int64_t>(std::ssize(leaves_) - 1, 0)));
    }
}

Bounds Visibility::box_of(std::uint32_t leaf) const {
    const auto numbers = field<std::array<std::int16_t, 6>>(leaves_[leaf], 8);
    const auto corner = [&](std::size_t at) {
        return Vec3{1.0 * numbers[at], 1.0 * numbers[at + 1], 1.0 * numbers[at + 2]};
    };
    return {corner(0), corner(3)};
}

bool Visibility::is_open(std::uint32_t leaf) const {
    const std::int64_t contents = int_field(leaves_[leaf], 0);
    return contents != static_cast<int>(Contents::solid) && contents != static_cast<int>(Contents::sky);
}

Visibility::Leaves Visibility::leaves_in(const Bounds& box) const {
    const Records& nodes = bsp_.records(Lump::nodes);
    const Records& planes = bsp_.records(Lump::planes);
    Leaves found;
    std::vector<std::int64_t> waiting(last_leaf_ > 0 ? 1 : 0,
                                      last_leaf_ > 0 ? bsp_.models().front().head_nodes[0] : 0);
    for (int steps_left = 2'048; !waiting.empty() && steps_left > 0; --steps_left) {
        const std::int64_t index = waiting.back();
        waiting.pop_back();
        if (index < -1 && -1 - index <= last_leaf_) {
            found.push_back(static_cast<std::uint32_t>(-1 - index));
        } else if (nodes.has(index) && planes.has(int_field(nodes[index], 0))) {
            const std::string_view plane = planes[int_field(nodes[index], 0)];
            const int side = side_of({vector_field(plane, 0), field<float>(plane, 12)}, box, 0);
            if (side >= 0) {
                waiting.push_back(field<std::int16_t>(nodes[index], 4));
            }
            if (side <= 0) {
                waiting.push_back(field<std::int16_t>(nodes[index], 6));
            }
        }
    }
    return found;
}

std::vector<Visibility::Leaves> Visibility::leaves_of_faces() const {
    const Records& marks = bsp_.records(Lump::marksurfaces);
    const std::int64_t faces = last_leaf_ > 0 ? std::clamp<std::int64_t>(bsp_.models().front().face_count, 0,
                                                                         bsp_.count(Lump::faces))
                                              : 0;
    std::vector<Leaves> all(static_cast<std::size_t>(faces));
    // In a whole map, no two leaves share a mark.
    std::size_t marks_left = marks.size();
    for (std::uint32_t leaf = 1; leaf <= last_leaf_; ++leaf) {
        const std::int64_t first = field<std::uint16_t>(leaves_[leaf], 20);
        const std::int64_t end = first + field<std::uint16_t>(leaves_[leaf], 22);
        for (std::int64_t mark = first; mark < end && marks.has(mark) && marks_left > 0;
             ++mark, --marks_left) {
            if (const std::size_t face = marks.as<std::uint16_t>(mark); face < all.size()) {
                all[face].push_back(leaf);
            }
        }
    }
    return all;
}

/// Each leaf has a bit. A byte of 0 is followed by how many such bytes it stands for.
template <class Visit>
void Visibility::for_each_seen_from(std::uint32_t leaf, Visit visit) const {
    const Records& bytes = bsp_.records(Lump::visibility);
    std::int64_t at = int_field(leaves_[leaf], 4);
    const bool sees_all = !bytes.has(at);
    for (std::uint32_t first = 1; first <= last_leaf_ && (sees_all || bytes.has(at)); first += 8) {
        unsigned bits = sees_all ? 0xFFU : bytes.as<std::uint8_t>(at++);
        if (bits == 0 && bytes.has(at)) {
            first += 8 * (std::max<std::uint32_t>(bytes.as<std::uint8_t>(at++), 1) - 1);
        }
        for (; bits != 0; bits &= bits - 1) {
            if (const std::uint32_t seen = first + static_cast<std::uint32_t>(std::countr_zero(bits));
                seen <= last_leaf_) {
                visit(seen);
            }
        }
    }
}

std::vector<std::uint32_t> Visibility::count_in_view(std::span<const Leaves> things) const {
    std::vector<std::vector<std::uint32_t>> things_in(last_leaf_ + 1);
    for (std::uint32_t thing = 0; thing < things.size(); ++thing) {
        std::ranges::for_each(things[thing], [&](std::uint32_t leaf) { things_in[leaf].push_back(thing); });
    }
    std::vector<std::uint32_t> counts(last_leaf_ + 1);
    std::vector<std::uint32_t> last_seen_from(things.size());
    std::int64_t steps_left = 400'000'000;
    for (std::uint32_t leaf = 1; leaf <= last_leaf_ && steps_left > 0; ++leaf) {
        if (!is_open(leaf)) {
            continue;
        }
        std::uint32_t count = 0;
        for_each_seen_from(leaf, [&](std::uint32_t seen) {
            steps_left -= 1 + std::ssize(things_in[seen]);
            for (const std::uint32_t thing : things_in[seen]) {
                count += std::exchange(last_seen_from[thing], leaf) != leaf ? 1 : 0;
            }
        });
        counts[leaf] = count;
    }
    return counts;
}

} // namespace maplint
