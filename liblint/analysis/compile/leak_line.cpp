#include "liblint/analysis/compile/leak_line.h"

#include "libbsp/leak.h"
#include "liblint/analysis/compile/last_compile.h"
#include "liblint/analysis/compile/solids.h"
#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/site/file_cache.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace maplint {
namespace {

using SightTest = std::function<bool(Vec3 from, Vec3 to)>;

/// Towards the sides, edges and corners of a cube, a little askew so that no ray runs along a wall.
std::vector<Vec3> ray_directions() {
    std::vector<Vec3> directions;
    for (const double x : {-1, 0, 1}) {
        for (const double y : {-1, 0, 1}) {
            for (const double z : {-1, 0, 1}) {
                if (x != 0 || y != 0 || z != 0) {
                    directions.push_back({x + 0.013, y + 0.017, z + 0.019});
                }
            }
        }
    }
    return directions;
}

/// The line runs from the inside out. Inside, a ray escapes only through the hole; outside, many do.
std::optional<Vec3> find_hole(const std::vector<Vec3>& line, const SightTest& is_open) {
    constexpr double past_any_map = 131'072;
    constexpr double most_steps = 4096;
    constexpr int many = 4;
    const std::vector<Vec3> directions = ray_directions();
    double total = 0;
    for (std::size_t at = 1; at < line.size(); ++at) {
        total += length(line[at] - line[at - 1]);
    }
    const double spacing = std::max(8.0, total / most_steps);
    double walked = 0; // Since the start of this part of the line.
    for (std::size_t at = 1; at < line.size(); ++at) {
        const double part = length(line[at] - line[at - 1]);
        while (walked < part) {
            const Vec3 point = lerp(line[at - 1], line[at], walked / part);
            if (std::ranges::count_if(directions, [&](Vec3 way) {
                    return is_open(point, point + way * past_any_map);
                }) >= many) {
                return whole_units(point);
            }
            walked += spacing;
        }
        walked -= part;
    }
    return std::nullopt;
}

Exposed most_exposed(const Map& map, const Space& space) {
    constexpr int most_tries = 2048;
    Exposed most;
    int tries = 0;
    for (const Entity& entity : map.entities) {
        // The compiler does not look for leaks from 0 0 0.
        const Vec3 origin = entity.origin();
        if (entity.brush_model || origin == Vec3{} || !is_finite(origin) || ++tries > most_tries) {
            continue;
        }
        if (std::vector<Vec3> ways = ways_out(space.hulls(), space.bounds(), origin);
            ways.size() > most.ways_out.size()) {
            most = {&entity, std::move(ways)};
        }
    }
    return most;
}

void add_line(const MapFacts& facts, Leak& leak) {
    for (const File* file : {facts.last_compile().pointfile, facts.site().side_file(".lin").file,
                             facts.site().side_file(".pts").file}) {
        leak.pointfile = leak.pointfile != nullptr ? leak.pointfile : file;
    }
    if (leak.shows_in_walls) {
        leak.exposed = most_exposed(facts.map(), *facts.landing().space());
    }
    if (leak.pointfile != nullptr) {
        const auto read = parse_or_damage<std::vector<Vec3>>(
            [&] { return read_pointfile(*leak.pointfile->open()->read_all(limits::compiler_file)); });
        leak.line = read.value ? *read.value : std::vector<Vec3>{};
    } else if (const Entity* entity = leak.exposed.entity) {
        const double across = length(facts.landing().space()->bounds().size());
        leak.line = {entity->origin(), entity->origin() + (leak.exposed.ways_out.front() * across)};
    }
    if (leak.shows_in_walls) {
        const Hulls& hulls = facts.landing().space()->hulls();
        leak.hole = find_hole(leak.line, [&](Vec3 from, Vec3 to) { return hulls.is_open_between(from, to); });
    } else if (!facts.solids().empty()) {
        SolidsView view(facts.solids());
        leak.hole = find_hole(leak.line, [&](Vec3 from, Vec3 to) { return view.free_part(from, to) == 1; });
    }
}

} // namespace

Leak find_leak(const MapFacts& facts) {
    const LastCompile& last = facts.last_compile();
    Leak leak{last.leaked};
    const bool is_unfilled = std::ranges::any_of(
        last.stages, [](const CompileStage& stage) { return stage.has_argument("-nofill"); });
    try {
        if (const Space* space = facts.bsp() != nullptr && !facts.bsp()->models().empty()
                                     ? facts.landing().space()
                                     : nullptr) {
            leak.shows_in_walls = !is_unfilled && is_leaked(space->hulls(), space->bounds());
            leak.is_there = leak.is_there || leak.shows_in_walls;
        }
        if (leak.is_there) {
            add_line(facts, leak);
        }
    } catch (const DamagedTree& error) {
        leak.tree_damage = error.what();
    }
    return leak;
}

} // namespace maplint
