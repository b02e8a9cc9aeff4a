#include "liblint/analysis/landing/walk.h"

#include "libplay/entities/hurt.h"

#include <unordered_map>

namespace maplint {
namespace {

constexpr double step_height = 18;
/// Over this distance the steepest slope that gives footing rises just under a step.
constexpr double stride = 16;
constexpr double district_size = 256;
constexpr double block_size = 64;

using Square = std::pair<std::int64_t, std::int64_t>;

struct SquareHash {
    std::size_t operator()(Square square) const noexcept {
        return static_cast<std::size_t>((square.first * 1021) + square.second);
    }
};

inline Square square_of(Vec3 point, double size) {
    const auto along = [size](double coordinate) {
        constexpr double farthest = 1e9;
        return static_cast<std::int64_t>(std::clamp(std::floor(coordinate / size), -farthest, farthest));
    };
    return {along(point.x), along(point.y)};
}

/// The lowest corner of the cube of that size which holds the point.
Vec3 corner_of(Vec3 point, double size) {
    return Vec3{std::floor(point.x / size), std::floor(point.y / size), std::floor(point.z / size)} * size;
}

class Walker {
public:
    explicit Walker(const Space& space) : space_(space) {}

    Walk run(std::span<const Vec3> starts) {
        for (std::uint32_t start = 0; start < starts.size(); ++start) {
            if (is_finite(starts[start]) && !is_known(starts[start])) {
                add({starts[start], start});
            }
        }
        std::size_t next = 0;
        for (; next < walk_.cells.size() && walk_.cells.size() < most_floor_cells && tests_left_ > 0;
             ++next) {
            const FloorCell cell = walk_.cells[next];
            for (const Vec3 way :
                 {Vec3{stride, 0, 0}, Vec3{-stride, 0, 0}, Vec3{0, stride, 0}, Vec3{0, -stride, 0}}) {
                if (const std::optional<Vec3> reached =
                        is_known(cell.origin + way) ? std::nullopt : step(cell.origin, way)) {
                    add({*reached, cell.start});
                }
            }
        }
        walk_.reached_bound = next < walk_.cells.size();
        return std::move(walk_);
    }

private:
    /// The brushes over one square of the map, at any height.
    struct District {
        std::vector<const BrushEntity*> solids;
        std::vector<const BrushEntity*> barriers; ///< What takes or kills a player who walks in.
    };

    /// The world around one block, at the height that was last walked there.
    struct Block {
        std::optional<double> bottom;
        std::optional<Hulls::Excerpt> world;
    };

    static constexpr std::int64_t tile_side = 16;
    /// For each of its squares, the last cell there. Neighbours share a tile, and so lie close in memory.
    using Tile = std::array<std::uint32_t, tile_side * tile_side>;

    std::uint32_t& last_in_square(Vec3 origin) {
        const auto [x, y] = square_of(origin, stride);
        // Unlike %, these go on in the same way below zero.
        const std::int64_t column = x & (tile_side - 1);
        const std::int64_t row = y & (tile_side - 1);
        return tiles_[{(x - column) / tile_side, (y - row) / tile_side}]
                     [static_cast<std::size_t>((row * tile_side) + column)];
    }

    bool is_known(Vec3 origin) {
        for (std::uint32_t cell = last_in_square(origin); cell != 0; cell = earlier_in_square_[cell - 1]) {
            if (std::abs(walk_.cells[cell - 1].origin.z - origin.z) <= step_height + 1) {
                return true;
            }
        }
        return false;
    }

    void add(const FloorCell& cell) {
        walk_.cells.push_back(cell);
        earlier_in_square_.push_back(
            std::exchange(last_in_square(cell.origin), static_cast<std::uint32_t>(walk_.cells.size())));
    }

    /// All of the world that one step from the point can meet.
    const std::optional<Hulls::Excerpt>& world_around(Vec3 point) {
        // The walk spreads outwards, so old blocks are not needed again.
        constexpr std::size_t most_blocks = 2'048;
        if (blocks_.size() > most_blocks) {
            blocks_.clear();
        }
        const Vec3 corner = corner_of(point, block_size);
        Block& block = blocks_[square_of(point, block_size)];
        if (std::exchange(block.bottom, corner.z) != corner.z) {
            const Bounds box = bounds_of(corner, corner + Vec3{block_size, block_size, block_size});
            block.world =
                space_.hulls().excerpt(Hull::standing, box.grown({stride + 1, stride + 1, step_height + 1}));
        }
        return block.world;
    }

    const District& district_of(Vec3 point) {
        const auto [found, is_new] = districts_.try_emplace(square_of(point, district_size));
        if (is_new) {
            const Vec3 corner = corner_of(point, district_size);
            const Bounds column = bounds_of(corner, corner + Vec3{district_size, district_size, 0})
                                      .grown({3 * stride, 3 * stride, Bounds::unbounded});
            tests_left_ -= std::ssize(space_.brushes());
            for (const BrushEntity& brush : space_.brushes()) {
                if (brush.bounds.overlaps(column)) {
                    sort_into(found->second, brush);
                }
            }
        }
        return found->second;
    }

    void sort_into(District& district, const BrushEntity& brush) const {
        const Entity& entity = space_.entity(brush);
        const bool opens =
            brush.solidity == Solidity::door && (space_.profile(brush).action != Action::none ||
                                                 entity.targetname.empty() || brush.changes.fired());
        const bool is_shut_door = space_.profile(brush).movement == Movement::swing &&
                                  !entity.targetname.empty() && !brush.changes.fired();
        if ((brush.is_solid && !opens) || is_shut_door) {
            district.solids.push_back(&brush);
        } else if (space_.profile(brush).effect == PlayEffect::teleports ||
                   space_.profile(brush).effect == PlayEffect::ends_map ||
                   (is_live_hurt(space_, brush, true) && Hurt(entity).kills_at_once())) {
            district.barriers.push_back(&brush);
        }
    }

    std::optional<Vec3> step(Vec3 from, Vec3 way) {
        const District& district = district_of(from);
        tests_left_ -= std::ssize(district.solids) + std::ssize(district.barriers);
        const std::optional<Hulls::Excerpt>& world = world_around(from);
        const auto move = [&](Vec3 start, Vec3 end) {
            return world ? space_.trace(*world, district.solids, start, end).trace
                         : space_.trace(district.solids, Hull::standing, start, end).trace;
        };
        Vec3 across = from + way;
        if (move(from, across).hit()) {
            const Vec3 raised = from + up(step_height * move(from, from + up(step_height)).fraction);
            across = raised + way;
            if (move(raised, across).hit()) {
                return std::nullopt;
            }
        }
        const Vec3 lowest = from + way - up(step_height + 0.1);
        const Trace down = move(across, lowest);
        if (down.starts_solid || down.fraction == 1 || down.normal.z < least_footing) {
            return std::nullopt;
        }
        const Vec3 reached = lerp(across, lowest, down.fraction);
        const bool is_barred = std::ranges::any_of(district.barriers, [&](const BrushEntity* brush) {
            return space_.trace(*brush, Hull::standing, reached, reached).starts_solid;
        });
        return is_barred || !is_finite(reached) ? std::nullopt : std::optional(reached);
    }

    const Space& space_;
    Walk walk_;
    // Cells in one square form a list, by their places counted from 1.
    std::unordered_map<Square, Tile, SquareHash> tiles_;
    std::vector<std::uint32_t> earlier_in_square_;
    std::unordered_map<Square, District, SquareHash> districts_;
    std::unordered_map<Square, Block, SquareHash> blocks_;
    std::int64_t tests_left_ = 10'000'000;
};

} // namespace

Walk walk_from(const Space& space, std::span<const Vec3> starts) {
    return Walker(space).run(starts);
}

} // namespace maplint
