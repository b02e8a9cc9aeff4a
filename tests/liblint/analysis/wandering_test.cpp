#include "liblint/analysis/landing/landing.h"
#include "libmap/base/numbers.h"
#include "libplay/search/search.h"
#include "tests/support/corpus.h"
#include "tests/support/hall.h"
#include "tests/support/loaded_map.h"
#include "tests/support/program.h"

#include <cstdlib>
#include <numbers>
#include <random>

// What keeps the errors true: wherever a player can get by the game's own rules of movement, the search has
// been too.
namespace maplint::test {
namespace {

/// Runs, jumps, crouches, climbs and swims at random. It knows nothing of cells. Whatever has not opened is
/// in its way.
class Wanderer {
public:
    Wanderer(const Search& search, Vec3 start, unsigned seed)
        : search_(search), hulls_(search.terrain().hulls()), origin_(start), random_(seed) {
        for (const Obstacle& obstacle : search.terrain().obstacles()) {
            if (search.propagation().milestones(obstacle.owner).open == no_event) {
                solids_.push_back(obstacle);
            }
        }
        for (EntityId id = 0; id < search.level().size(); ++id) {
            if (search.level().entities()[id].classname == "func_ladder") {
                ladders_.push_back(box_of(search.level().entities()[id]));
            }
        }
    }

    bool fits() const { return !trace(origin_, origin_).hit(); }
    bool is_on_a_floor() const { return is_on_a_floor_; }
    /// That of a crouching player with the same feet.
    Vec3 low_origin() const { return origin_ - up(half_size(hull_).z - crouching_feet); }

    /// Old compilers widen a slanted brush differently for each stance, and the search knows only the
    /// crouching one.
    bool is_the_same_crouching() const {
        Wanderer low = *this;
        low.hull_ = Hull::crouching;
        const Trace down = low.trace(low_origin(), low_origin() - up(18));
        return !down.starts_solid && (!is_on_a_floor_ || down.hit());
    }

    void tick() {
        constexpr double seconds = 0.02;
        if (happens(0.03)) {
            const double angle = std::uniform_real_distribution(0.0, 2 * std::numbers::pi)(random_);
            wish_ = Vec3{std::cos(angle), std::sin(angle), 0} * search_.equipment().speed;
        }
        if (happens(0.05)) {
            change_stance();
        }
        const bool is_on_a_ladder = std::ranges::any_of(ladders_, [this](const Bounds& box) {
            return box.overlaps(bounds_of(origin_, origin_).grown(half_size(hull_)));
        });
        if (is_on_a_ladder || hulls_.contents(0, Hull::point, origin_) == Contents::water) {
            velocity_ = wish_ * 0.5 + up(happens(0.8) ? 200 : -200);
        } else if (is_on_a_floor_) {
            velocity_ = wish_ + up(happens(0.1) ? std::sqrt(2 * 800.0 * 45) : 0);
        } else if (happens(0.1)) {
            velocity_ = wish_ + up(velocity_.z);
        }
        const bool walks = is_on_a_floor_ && velocity_.z == 0;
        const double lift = walks ? go(up(18)).z : 0;
        const double pull = walks ? 0 : search_.level().setting("sv_gravity", 800) * seconds / 2;
        velocity_.z -= pull;
        slide(seconds);
        velocity_.z -= pull;
        go(up(-lift));
        const Trace down = trace(origin_, origin_ - up(2));
        is_on_a_floor_ = down.hit() && down.normal.z >= 0.7 && (walks || velocity_.z <= 0);
    }

private:
    bool happens(double chance) { return std::bernoulli_distribution(chance)(random_); }

    Trace trace(Vec3 from, Vec3 to) const {
        Trace first = hulls_.trace(0, hull_, from, to);
        for (const Obstacle& solid : solids_) {
            if (solid.bounds.grown(half_size(hull_) + Vec3{1, 1, 1}).overlaps(bounds_of(from, to))) {
                const Trace hit = hulls_.trace(solid.model, hull_, from - solid.origin, to - solid.origin);
                first = hit.fraction < first.fraction ? hit : first;
            }
        }
        return first;
    }

    Vec3 go(Vec3 way) {
        const Vec3 gone = way * trace(origin_, origin_ + way).fraction;
        origin_ = origin_ + gone;
        return gone;
    }

    void slide(double seconds) {
        for (int bump = 0; bump < 4 && seconds > 0; ++bump) {
            const Trace hit = trace(origin_, origin_ + velocity_ * seconds);
            origin_ = origin_ + velocity_ * (seconds * hit.fraction);
            seconds *= 1 - hit.fraction;
            velocity_ = velocity_ - hit.normal * dot(velocity_, hit.normal);
        }
    }

    /// On a floor the feet stay where they are, and in the air the waist does.
    void change_stance() {
        const Hull old_hull =
            std::exchange(hull_, hull_ == Hull::standing ? Hull::crouching : Hull::standing);
        const Vec3 old_origin = std::exchange(
            origin_, origin_ + up(is_on_a_floor_ ? half_size(hull_).z - half_size(old_hull).z : 0));
        if (!fits()) {
            hull_ = old_hull;
            origin_ = old_origin;
        }
    }

    const Search& search_;
    const Hulls& hulls_;
    std::vector<Obstacle> solids_;
    std::vector<Bounds> ladders_;
    Hull hull_ = Hull::standing;
    Vec3 origin_;
    Vec3 velocity_;
    Vec3 wish_;
    bool is_on_a_floor_ = false;
    std::mt19937 random_;
};

/// The hulls of the two stances may differ by a little, so all that is near counts.
bool has_been_at(const Search& search, Vec3 point, bool is_on_a_floor) {
    const Bounds near = bounds_of(point, point).grown({4, 4, is_on_a_floor ? 20.0 : 4.0});
    std::vector<std::uint32_t> cells;
    search.terrain().tree().find_cells(near, cells);
    const auto is_reached = [&](std::uint32_t cell) {
        const auto [first, end] = search.terrain().spots_in(cell);
        bool holds = !is_on_a_floor;
        for (std::uint32_t spot = first; spot < end; ++spot) {
            holds =
                holds || (search.flood().has_reached(spot) && search.terrain().spot(spot).box.overlaps(near));
        }
        return holds && search.flood().height_in(cell) >= near.min.z;
    };
    return cells.empty() || std::ranges::any_of(cells, is_reached);
}

/// Returns the number of places on a floor that it has tried.
int wander_in(const std::string& map, unsigned walks) {
    const LoadedMap loaded({.paths = {map}});
    const MapFacts& facts = loaded.facts();
    const Space& space = *facts.landing().space();
    const Terrain terrain(facts.level(), space.hulls(), space.bounds(), PlainWalls::solid);
    Search search(facts.level(), facts.level().start(), &terrain);
    search.run(Allowance::alone);
    // No script runs here.
    search.run_past_catches();
    int places = 0;
    std::vector<Vec3> starts =
        collect(search.entrances(), [](const Entrance& entrance) { return entrance.box.centre(); });
    for (unsigned seed = 0; seed < walks && !starts.empty(); ++seed) {
        // Each walk may go on from where an earlier one has been.
        Wanderer player(search, starts[std::mt19937(seed)() % starts.size()], seed);
        for (int tick = 1; tick <= 1'000 && player.fits(); ++tick) {
            player.tick();
            if (!has_been_at(search, player.low_origin(), player.is_on_a_floor()) &&
                player.is_the_same_crouching()) {
                ADD_FAILURE() << map << ": walk " << seed << " got to " << show(player.low_origin())
                              << (player.is_on_a_floor() ? ", on a floor" : "");
                return places;
            }
            places += player.is_on_a_floor() ? 1 : 0;
            if (player.is_on_a_floor() && places % 200 == 0) {
                starts.push_back(player.low_origin() + up(19));
            }
        }
    }
    return places;
}

TEST(Wandering, StaysInsideTheSearchOnTheCourse) {
    for (const std::string map :
         {"crossing", "door_never_fired", "gap_too_wide", "crawl_too_low", "lift_too_short", "moat"}) {
        EXPECT_GT(wander_in(MAPLINT_SOURCE "/tests/play/maps/" + map + ".bsp", 8), 500);
    }
}

TEST_F(MapTest, WanderingStaysInsideTheSearchAtTheEdgeOfWhatCanBeDone) {
    for (const Hall& hall :
         {Hall().block(128, 2048, 0, 62).block(256, 2048, 0, 124), Hall().ditch(128, 330, 900),
          Hall().block(128, 300, 37, 768), Hall().block(128, 2048, 0, 300).cfg("sv_gravity 100")}) {
        Hall(hall).cfg("mp_disable_autoclimb 1").write();
        EXPECT_GT(wander_in("maps/m.bsp", 8), 100);
    }
}

TEST(Wandering, StaysInsideTheSearchOnRealMaps) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe)
    const char* const folder = std::getenv("MAPLINT_WANDER_IN");
    if (folder == nullptr && !has_corpus()) {
        GTEST_SKIP() << "no real maps are at hand";
    }
    int places = 0;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(folder != nullptr ? folder : corpus_path("games/as_samples/maps"))) {
        places += entry.path().extension() == ".bsp"
                      ? wander_in(to_utf8(entry.path()), folder != nullptr ? 300 : 8)
                      : 0;
    }
    RecordProperty("places", places);
    EXPECT_GT(places, 500);
}

} // namespace
} // namespace maplint::test
