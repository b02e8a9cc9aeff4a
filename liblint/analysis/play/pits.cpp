#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/play/route.h"
#include "libplay/search/rescues.h"
#include "libplay/walk/falls.h"
#include "libplay/walk/straying.h"

#include <algorithm>
#include <cmath>
#include <map>

// The way out of a pit is only hoped for, and must fail. The way into it is shown, by traces of a
// player's box.
namespace maplint {
namespace {

constexpr std::uint32_t in_no_hollow = ~std::uint32_t{0};

bool takes_players_on(const Catch& one, const Spot& spot) {
    const Vec3 standing = up(feet_under_origin - crouching_feet);
    return spot.kind != Spot::Kind::contact && std::ranges::any_of(one.poses, [&](const CatchPose& pose) {
               const Vec3 nearest = spot.box.nearest_to(pose.reference);
               return one.catches(pose, Vec3{nearest.x, nearest.y, spot.box.min.z} + standing);
           });
}

/// Sets of floors with no way out.
struct HollowSet {
    std::vector<std::vector<std::uint32_t>> spots; ///< Of each. One that another has taken in has none.
    std::vector<std::uint32_t> hollow_of;          ///< For each spot of the terrain.
};

/// Finds each set of floors from which one player gets to nothing that acts, and to no other floor.
class HollowFinder {
public:
    HollowFinder(const Search& search, const Landing& landing, const Rescues& rescues,
                 const Abilities& abilities)
        : search_(search), landing_(landing), rescues_(rescues), terrain_(search.terrain()),
          progress_(search.progress()), flood_(terrain_, abilities), leads_out_(terrain_.spot_count()),
          unmarked_floors_(terrain_.tree().cells().size()), hollow_of_(terrain_.spot_count(), in_no_hollow) {
        // A door that never opens is not known to be meant so.
        for (EntityId id = 0; id < search.level().size(); ++id) {
            const bool may_open =
                search.level()[id].opens() || !search.level().entities()[id].targetname.empty();
            progress_.milestones[id].open = may_open ? Journal::map_start : no_event;
            progress_.milestones[id].runs = progress_.milestones[id].unveiled = Journal::map_start;
        }
        std::vector<std::uint32_t> cells;
        for (const Entrance& entrance : search.entrances()) {
            terrain_.tree().find_cells(entrance.box, cells);
        }
        has_entrance_.resize(terrain_.tree().cells().size());
        std::ranges::for_each(cells, [this](std::uint32_t cell) { has_entrance_[cell] = true; });
    }

    HollowSet find() {
        for (const auto& [index, event] : search_.flood().reached()) {
            const Spot spot = terrain_.spot(index);
            unmarked_floors_[spot.cell] += spot.kind == Spot::Kind::floor ? 1 : 0;
        }
        for (const auto& [spot, event] : search_.flood().reached()) {
            if (is_unmarked_floor(spot) && hollow_of_[spot] == in_no_hollow && leads_out(spot)) {
                mark_all_that_lead_to(spot);
            }
        }
        return {std::move(hollows_), std::move(hollow_of_)};
    }

private:
    bool is_way_out(std::uint32_t index) const {
        const Spot spot = terrain_.spot(index);
        if (leads_out_[index] || spot.kind == Spot::Kind::poison ||
            (spot.kind == Spot::Kind::contact && !search_.level()[spot.entity].is_catch &&
             rescues_.may_rescue(spot.entity))) {
            return true;
        }
        return is_at_an_entrance(spot) || std::ranges::any_of(landing_.catches(), [&](const Catch& one) {
                   return (one.is_steady || one.changes.open_to_a_script) && takes_players_on(one, spot) &&
                          rescues_.may_rescue(one.id);
               });
    }

    /// A room that players are sent to is meant to hold them.
    bool is_at_an_entrance(const Spot& spot) const {
        constexpr double near = 128;
        return has_entrance_[spot.cell] && std::ranges::any_of(search_.entrances(), [&](const auto& arrival) {
                   return length(arrival.box.gap_to(spot.box)) < near;
               });
    }

    bool is_unmarked_floor(std::uint32_t index) const {
        return !leads_out_[index] && search_.flood().has_reached(index) &&
               terrain_.spot(index).kind == Spot::Kind::floor;
    }

    void mark(std::uint32_t floor) {
        leads_out_[floor] = true;
        --unmarked_floors_[terrain_.spot(floor).cell];
        newly_marked_.push_back(floor);
    }

    /// Those from which a jump gets as high as `height`, and as far as `to`.
    void mark_floors_in(std::uint32_t cell, double height, const Spot& to) {
        const auto [first, end] = terrain_.spots_in(cell);
        for (std::uint32_t index = first; index < end && unmarked_floors_[cell] > 0; ++index) {
            if (is_unmarked_floor(index) &&
                terrain_.spot(index).box.max.z + flood_.abilities().rise >= height &&
                flood_.is_in_range(terrain_.spot(index), to)) {
                mark(index);
            }
        }
    }

    /// Goes backwards over each jump through one opening. So only a few floors need a flood of their own.
    void mark_all_that_lead_to(std::uint32_t floor) {
        mark(floor);
        while (!newly_marked_.empty()) {
            const Spot to = terrain_.spot(newly_marked_.back());
            newly_marked_.pop_back();
            mark_floors_in(to.cell, to.box.min.z, to);
            if (shut_cover_of(terrain_.tree(), to.cell, progress_) != no_entity) {
                continue;
            }
            for (const Opening& opening : terrain_.openings_of(to.cell)) {
                if (unmarked_floors_[opening.to] > 0 &&
                    opening.top + flood_.abilities().rise >= to.box.min.z) {
                    mark_floors_in(opening.to, std::max<double>(to.box.min.z, opening.bottom), to);
                }
            }
        }
    }

    bool leads_out(std::uint32_t start) {
        constexpr std::size_t largest_pit = 300;
        flood_.clear();
        flood_.seed_on(start, progress_);
        const auto is_out = [&](std::uint32_t spot) {
            return is_way_out(spot) || flood_.reached().size() > largest_pit;
        };
        if (flood_.spread(progress_, is_out) || flood_.board(progress_)) {
            return true;
        }
        // It takes in the hollows below it.
        std::vector<std::uint32_t> spots =
            collect(flood_.reached(), [](const auto& reached) { return reached.first; });
        for (const auto& [spot, event] : flood_.reached()) {
            if (hollow_of_[spot] != in_no_hollow) {
                std::ranges::copy(std::exchange(hollows_[hollow_of_[spot]], {}), std::back_inserter(spots));
            }
        }
        std::ranges::sort(spots);
        spots.erase(std::unique(spots.begin(), spots.end()), spots.end());
        std::ranges::for_each(spots, [this](std::uint32_t spot) {
            hollow_of_[spot] = static_cast<std::uint32_t>(hollows_.size());
        });
        hollows_.push_back(std::move(spots));
        return false;
    }

    const Search& search_;
    const Landing& landing_;
    const Rescues& rescues_;
    const Terrain& terrain_;
    Progress progress_;
    Flood flood_;
    std::vector<bool> leads_out_;
    std::vector<std::uint32_t> unmarked_floors_; ///< How many each cell has.
    std::vector<std::uint32_t> newly_marked_;
    std::vector<bool> has_entrance_;
    std::vector<std::uint32_t> hollow_of_;
    std::vector<std::vector<std::uint32_t>> hollows_;
};

/// Goes where players come by walking, plain jumps, ladders and lifts, until `is_enough` holds for a spot.
void follow_beaten_paths(const Search& search, const std::function<bool(std::uint32_t)>& is_enough) {
    const Terrain& terrain = search.terrain();
    const PlayerMoves& moves = search.level().table().moves;
    Progress progress = search.progress();
    // A jump with no crouch, no gain in the air, and no change of gravity.
    Equipment equipment = search.equipment();
    equipment.gravity = search.level().setting(search.level().table().settings.gravity, moves.gravity);
    Abilities abilities = equipment.abilities(moves, Allowance::alone);
    abilities.speed /= moves.air_gain;
    abilities.reach = 0;
    abilities.water_reach = moves.crouch_lift;
    abilities.needs_witness = true;
    Flood flood(terrain, abilities);
    for (const Entrance& entrance : search.entrances()) {
        if (entrance.is_sure &&
            terrain.hulls().contents(0, Hull::crouching, entrance.box.centre()) != Contents::solid) {
            flood.seed(entrance.box, Journal::map_start, progress);
        }
    }
    flood.spread(progress, is_enough);
}

Bounds bounds_of_hollow(const Terrain& terrain, const std::vector<std::uint32_t>& hollow) {
    Bounds bounds;
    for (const std::uint32_t spot : hollow) {
        if (terrain.spot(spot).kind != Spot::Kind::contact) {
            bounds.add(terrain.spot(spot).box);
        }
    }
    return bounds;
}

/// Its line is between the rim and the bottom, and it covers no floor outside the pit.
void place_catch(Pit& pit, const Search& search, const std::vector<std::uint32_t>& hollow) {
    constexpr double usual_offset = -8;
    constexpr double clearance = 24;
    const double line = std::round(pit.bottom.z + std::min((pit.edge.z - pit.bottom.z) / 2, 128.0));
    const auto widest_at = [&](Vec3 centre) {
        double radius = (horizontal_distance(pit.bounds.min, pit.bounds.max) / 2) +
                        horizontal_distance(centre, pit.bounds.centre()) + clearance;
        for (const auto& [index, event] : search.flood().reached()) {
            const Spot spot = search.terrain().spot(index);
            if (spot.kind != Spot::Kind::contact && spot.box.min.z - crouching_feet < line &&
                !std::ranges::binary_search(hollow, index)) {
                radius =
                    std::min(radius, horizontal_distance(search.terrain().nearest_on(spot, centre), centre) -
                                         clearance);
            }
        }
        return radius;
    };
    const Vec3 middle = whole_units(pit.bounds.centre());
    const Vec3 centre = widest_at(middle) > horizontal_distance(middle, pit.bottom) ? middle : pit.bottom;
    pit.catch_origin = {centre.x, centre.y, line - usual_offset};
    pit.catch_offset = usual_offset;
    pit.catch_radius = std::max(std::floor(widest_at(centre)), 8.0);
}

EntityId idle_rescue_in(const MapFacts& facts, const Search& search,
                        const std::vector<std::uint32_t>& hollow) {
    for (const std::uint32_t index : hollow) {
        const Spot spot = search.terrain().spot(index);
        if (spot.kind == Spot::Kind::contact &&
            search.level().entities()[spot.entity].classname == fgd::hurt::classname) {
            return spot.entity;
        }
        for (const Catch& one : facts.landing().catches()) {
            if (takes_players_on(one, spot)) {
                return one.id;
            }
        }
    }
    return no_entity;
}

/// Near the rim's edge, if no wall of the world lies between that and the floor under it.
std::optional<Vec3> point_over(const Terrain& terrain, const Spot& rim, const Spot& floor) {
    const auto inside = [&terrain](const Spot& spot, Vec3 edge) {
        constexpr double margin = 4;
        const Vec3 middle = terrain.middle_of(spot);
        return lerp(edge, middle, margin / std::max(horizontal_distance(edge, middle), margin));
    };
    const auto [near, far] = terrain.nearest_points(rim, floor);
    const Vec3 from = inside(rim, near);
    const Vec3 to = inside(floor, far);
    const Vec3 start{from.x, from.y, rim.box.max.z + 1};
    return terrain.is_open_between(start, {to.x, to.y, floor.box.max.z + 1}) ? std::optional(start)
                                                                             : std::nullopt;
}

std::optional<std::size_t> hollow_at(const Terrain& terrain, const std::vector<std::uint32_t>& hollow_of,
                                     Vec3 origin) {
    const Bounds near = bounds_of(origin, origin).grown({0.01, 0.01, 1});
    std::vector<std::uint32_t> cells;
    terrain.tree().find_cells(bounds_of(origin, origin), cells);
    for (const std::uint32_t cell : cells) {
        const auto [first, end] = terrain.spots_in(cell);
        for (std::uint32_t index = first; index < end; ++index) {
            const Spot spot = terrain.spot(index);
            if (hollow_of[index] != in_no_hollow && spot.kind != Spot::Kind::contact &&
                spot.box.overlaps(near) &&
                horizontal_distance(terrain.nearest_on(spot, origin), origin) < 0.1) {
                return hollow_of[index];
            }
        }
    }
    return std::nullopt;
}

/// Looks for a fall into each hollow, from the floors that it is given.
class RimSearch {
public:
    RimSearch(const Terrain& terrain, const Bounds& world, const HollowSet& hollows, const Rescues& rescues,
              double least_drop)
        : terrain_(terrain), world_(world), hollows_(hollows), rescues_(rescues), least_drop_(least_drop) {
        for (std::size_t hollow = 0; hollow < hollows.spots.size(); ++hollow) {
            if (!hollows.spots[hollow].empty()) {
                pending_.push_back({hollow, bounds_of_hollow(terrain, hollows.spots[hollow])});
            }
        }
    }

    /// By the number of their hollows.
    const std::map<std::size_t, Fall>& falls() const { return falls_; }

    /// True when no hollow is left to try.
    bool try_from(std::uint32_t index) {
        const Spot rim = terrain_.spot(index);
        if (rim.kind == Spot::Kind::floor && hollows_.hollow_of[index] == in_no_hollow) {
            for (Pending& one : pending_) {
                try_into(one, rim);
            }
            std::erase_if(pending_, [](const Pending& one) { return one.tries_left == 0; });
        }
        return pending_.empty();
    }

    /// Forgets the falls, to look for them again in only the hollows that have one.
    void start_again() {
        pending_.clear();
        for (const auto& [hollow, fall] : std::exchange(falls_, {})) {
            pending_.push_back({hollow, bounds_of_hollow(terrain_, hollows_.spots[hollow])});
        }
    }

private:
    struct Pending {
        std::size_t hollow = 0;
        Bounds bounds;
        int tries_left = 24;
    };

    bool is_over(const Bounds& rim, const Bounds& floor) const {
        constexpr double longest_step = 16;
        return rim.max.z > floor.min.z + least_drop_ &&
               rim.grown({longest_step, longest_step, Bounds::unbounded}).overlaps(floor);
    }

    std::optional<Vec3> point_on(const Spot& rim, std::size_t hollow) const {
        for (const std::uint32_t index : hollows_.spots[hollow]) {
            const Spot floor = terrain_.spot(index);
            if (floor.kind != Spot::Kind::floor || !is_over(rim.box, floor.box)) {
                continue;
            }
            if (const std::optional<Vec3> point = point_over(terrain_, rim, floor)) {
                return point;
            }
        }
        return std::nullopt;
    }

    void try_into(Pending& one, const Spot& rim) {
        const std::optional<Vec3> point =
            is_over(rim.box, one.bounds) ? point_on(rim, one.hollow) : std::nullopt;
        if (!point) {
            return;
        }
        --one.tries_left;
        if (const std::optional<Fall> fall = finder().fall_from(*point, one.hollow)) {
            falls_.emplace(one.hollow, *fall);
            one.tries_left = 0;
        }
    }

    /// Most maps have no rim, and need none.
    FallFinder& finder() {
        if (!finder_) {
            finder_.emplace(
                terrain_.level(), world_,
                Hollows{.hollow_at =
                            [this](Vec3 origin) { return hollow_at(terrain_, hollows_.hollow_of, origin); },
                        .least_drop = least_drop_,
                        .may_rescue = [this](EntityId id) { return rescues_.may_rescue(id); }});
        }
        return *finder_;
    }

    const Terrain& terrain_;
    const Bounds& world_;
    const HollowSet& hollows_;
    const Rescues& rescues_;
    double least_drop_;
    std::vector<Pending> pending_;
    std::map<std::size_t, Fall> falls_;
    std::optional<FallFinder> finder_;
};

/// With one of these, a way out may be anywhere.
std::optional<SkippedWork> why_pits_are_hidden(const MapFacts& facts, const Search& search,
                                               const Rescues& rescues) {
    if (search.equipment().has_flight) {
        return SkippedWork{
            "pits were not looked for, since players may have a gauss gun, a grapple or a displacer",
            "look for pits yourself, since a weapon may get players out of them"};
    }
    if (!facts.scripts().unseen().empty()) {
        return SkippedWork{"pits were not looked for, since " + facts.scripts().unseen() + " was not read",
                           "look for pits yourself, since a script was not read"};
    }
    if (std::ranges::any_of(facts.landing().roaming_catches(),
                            [&](EntityId id) { return rescues.may_rescue(id); })) {
        return SkippedWork{"pits were not looked for, since a catch may be anywhere",
                           "look for pits yourself, since a catch moves freely"};
    }
    return std::nullopt;
}

/// Whether a player who stands there has less than half their width to spare, in some direction.
bool is_narrow(const Terrain& terrain, Vec3 origin) {
    constexpr double widest = 16;
    constexpr int directions = 8;
    for (int direction = 0; direction < directions; ++direction) {
        const Vec3 way = turned({widest, 0, 0}, 180.0 * direction / directions);
        if (terrain.hulls().trace(0, Hull::crouching, origin, origin + way).fraction +
                terrain.hulls().trace(0, Hull::crouching, origin, origin - way).fraction <
            1) {
            return true;
        }
    }
    return false;
}

bool is_a_crack(const Terrain& terrain, const std::vector<std::uint32_t>& hollow) {
    return std::ranges::all_of(hollow, [&](std::uint32_t index) {
        const Spot spot = terrain.spot(index);
        return spot.kind != Spot::Kind::floor || is_narrow(terrain, terrain.middle_of(spot) + up(1));
    });
}

/// The first that has acted in that state, or else the first that has not.
const Link* switcher_of(const Level& level, EntityId id, const RunState& state, bool has_acted) {
    const std::vector<const Link*> callers = level.callers(id);
    const auto link = std::ranges::find_if(
        callers, [&](const Link* one) { return state.entities[one->from].has_acted == has_acted; });
    return link != callers.end() ? *link : nullptr;
}

/// False where some catches are there for all who fall in, though each is not always on.
bool add_lapse(Pit& pit, const MapFacts& facts, const Search& search, const Rescues& rescues,
               const HollowSet& hollows, std::size_t hollow) {
    const Terrain& terrain = search.terrain();
    std::vector<const Catch*> rescuers;
    for (const Catch& one : facts.landing().catches()) {
        if (rescues.may_rescue(one.id) && std::ranges::any_of(hollows.spots[hollow], [&](std::uint32_t spot) {
                return takes_players_on(one, terrain.spot(spot));
            })) {
            rescuers.push_back(&one);
        }
    }
    if (rescuers.empty()) {
        return true;
    }
    const auto has_lapsed = [&](const Run& run) {
        return std::ranges::none_of(rescuers, [&](const Catch* one) {
            return run.is_ready(one->id) && run.state().entities[one->watched.value_or(one->id)].exists;
        });
    };
    const Catch& first = *rescuers.front();
    const Sighting sighting = look_for_a_place(
        search.level(), facts.landing().space()->bounds(), destination_of(search), first.id, has_lapsed,
        [&](const Run& run, Vec3 feet, Gait by) {
            return by != Gait::walk && has_lapsed(run) &&
                   hollow_at(terrain, hollows.hollow_of, feet + up(crouching_feet)) == hollow;
        });
    if (!sighting.state) {
        return false;
    }
    const RunState& state = *sighting.state;
    const EntityId watched = first.watched.value_or(first.id);
    pit.idle_rescue = first.id;
    if (watched != first.id && !state.entities[watched].exists) {
        pit.lapse = Pit::Lapse::lost_its_line;
        pit.switcher = switcher_of(search.level(), watched, state, true);
    } else {
        const Link* past = switcher_of(search.level(), first.id, state, true);
        pit.lapse = past != nullptr ? Pit::Lapse::switched_off : Pit::Lapse::not_yet_on;
        pit.switcher = past != nullptr ? past : switcher_of(search.level(), first.id, state, false);
    }
    return true;
}

std::vector<Pit> pits_in(const MapFacts& facts, const Search& search, const Rescues& rescues) {
    const Space* space = facts.landing().space();
    if (space == nullptr) {
        return {};
    }
    Equipment own = search.equipment();
    own.crate = 0;
    const Abilities abilities = own.abilities(search.level().table().moves, Allowance::alone);
    const HollowSet hollows = HollowFinder(search, facts.landing(), rescues, abilities).find();
    const Terrain& terrain = search.terrain();
    RimSearch rims(terrain, space->bounds(), hollows, rescues, abilities.rise + abilities.reach);
    // It is much faster to find that no reached floor is a rim than to show the way to one.
    for (const auto& [spot, event] : search.flood().reached()) {
        if (rims.try_from(spot)) {
            break;
        }
    }
    if (rims.falls().empty()) {
        return {};
    }
    rims.start_again();
    follow_beaten_paths(search, [&rims](std::uint32_t spot) { return rims.try_from(spot); });
    std::vector<Pit> pits;
    for (const auto& [hollow, fall] : rims.falls()) {
        const std::vector<std::uint32_t>& spots = hollows.spots[hollow];
        Pit pit{whole_units(fall.edge), whole_units(fall.bottom),
                bounds_of_hollow(terrain, spots).moved(up(-crouching_feet))};
        place_catch(pit, search, spots);
        pit.is_a_crack = is_a_crack(terrain, spots);
        pit.idle_rescue = idle_rescue_in(facts, search, spots);
        if (add_lapse(pit, facts, search, rescues, hollows, hollow)) {
            pits.push_back(pit);
        }
    }
    return pits;
}

} // namespace

std::vector<Pit> find_pits(const MapFacts& facts) {
    const Play& play = facts.play();
    return within_limits(play, [&](const Search& search) {
        const Rescues rescues(search.level());
        std::optional<SkippedWork> why = why_pits_are_hidden(facts, search, rescues);
        if (why) {
            play.skipped = std::move(why);
            return std::vector<Pit>{};
        }
        return pits_in(facts, search, rescues);
    });
}

} // namespace maplint
