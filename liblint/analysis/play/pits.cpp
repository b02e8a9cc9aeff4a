#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/play/play.h"
#include "libplay/search/rescues.h"
#include "libplay/walk/falls.h"

#include <algorithm>
#include <cmath>

// The way out of a pit is only hoped for, and must fail. The way into it is shown, by traces of a
// player's box.
namespace maplint {
namespace {

constexpr std::uint32_t in_no_hollow = ~std::uint32_t{0};

bool takes_players_on(const Catch& one, const Spot& spot) {
    const Vec3 standing = up(feet_under_origin - crouching_feet);
    return std::ranges::any_of(one.poses, [&](const CatchPose& pose) {
        const Vec3 nearest = spot.box.nearest_to(pose.reference);
        return one.catches(pose, Vec3{nearest.x, nearest.y, spot.box.min.z} + standing);
    });
}

/// Finds each set of floors from which one player gets to nothing that acts, and to no other floor.
class HollowFinder {
public:
    HollowFinder(const Search& search, const Landing& landing, const Rescues& rescues,
                 const Abilities& abilities)
        : search_(search), landing_(landing), rescues_(rescues), terrain_(search.terrain()),
          progress_(search.progress()), flood_(terrain_, abilities), leads_out_(terrain_.spot_count()),
          hollow_of_(terrain_.spot_count(), in_no_hollow) {
        // A door that never opens is not known to be meant so.
        for (EntityId id = 0; id < search.level().size(); ++id) {
            const bool may_open =
                search.level()[id].opens() || !search.level().entities()[id].targetname.empty();
            progress_.milestones[id].open = may_open ? Journal::map_start : no_event;
            progress_.milestones[id].runs = Journal::map_start;
        }
        std::vector<std::uint32_t> cells;
        for (const Entrance& entrance : search.entrances()) {
            terrain_.tree().find_cells(entrance.box, cells);
        }
        has_entrance_.resize(terrain_.tree().cells().size());
        std::ranges::for_each(cells, [this](std::uint32_t cell) { has_entrance_[cell] = true; });
    }

    /// The spots of each.
    std::vector<std::vector<std::uint32_t>> find() {
        for (const auto& [spot, event] : search_.flood().reached()) {
            if (terrain_.spot(spot).kind == Spot::Kind::floor && hollow_of_[spot] == in_no_hollow) {
                if (!leads_out_[spot] && leads_out(spot)) {
                    mark_all_that_lead_to(spot);
                }
            }
        }
        std::erase_if(hollows_, [](const std::vector<std::uint32_t>& spots) { return spots.empty(); });
        return std::move(hollows_);
    }

private:
    bool is_way_out(std::uint32_t index) const {
        const Spot spot = terrain_.spot(index);
        if (leads_out_[index] || spot.kind == Spot::Kind::poison ||
            (spot.kind == Spot::Kind::contact && rescues_.may_rescue(spot.entity))) {
            return true;
        }
        return is_at_an_entrance(spot) || std::ranges::any_of(landing_.catches(), [&](const Catch& one) {
                   return takes_players_on(one, spot) && rescues_.may_rescue(one.id);
               });
    }

    /// A room that players are sent to is meant to hold them.
    bool is_at_an_entrance(const Spot& spot) const {
        constexpr double near = 128;
        return has_entrance_[spot.cell] && std::ranges::any_of(search_.entrances(), [&](const auto& arrival) {
                   return length(arrival.box.gap_to(spot.box)) < near;
               });
    }

    /// Each floor from which one jump through one opening leads to a marked one is marked too. So most floors
    /// need no flood of their own.
    void mark_all_that_lead_to(std::uint32_t way_out) {
        leads_out_[way_out] = true;
        for (std::vector pending{way_out}; !pending.empty();) {
            const Spot to = terrain_.spot(pending.back());
            pending.pop_back();
            const auto mark_in = [&](std::uint32_t cell, double least_height) {
                const auto [first, end] = terrain_.spots_in(cell);
                for (std::uint32_t index = first; index < end; ++index) {
                    if (leads_out_[index]) {
                        continue;
                    }
                    if (const Spot from = terrain_.spot(index);
                        from.kind == Spot::Kind::floor &&
                        from.box.max.z + flood_.abilities().rise >= least_height &&
                        flood_.is_in_range(from, to)) {
                        leads_out_[index] = true;
                        pending.push_back(index);
                    }
                }
            };
            mark_in(to.cell, to.box.min.z);
            if (shut_cover_of(terrain_.tree(), to.cell, progress_) != no_entity) {
                continue;
            }
            for (const Opening& opening : terrain_.openings_of(to.cell)) {
                if (opening.top + flood_.abilities().rise >= to.box.min.z) {
                    mark_in(opening.to, std::max<double>(to.box.min.z, opening.bottom));
                }
            }
        }
    }

    bool leads_out(std::uint32_t start) {
        constexpr std::size_t largest_pit = 300;
        bool is_out = false;
        flood_.clear();
        flood_.seed_on(start, progress_);
        flood_.spread(progress_, [&](std::uint32_t spot) {
            return is_out = is_way_out(spot) || flood_.reached().size() > largest_pit;
        });
        if (is_out || flood_.board(progress_) ||
            std::ranges::any_of(flood_.reached(),
                                [this](const auto& one) { return is_way_out(one.first); })) {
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
    std::vector<bool> has_entrance_;
    std::vector<std::uint32_t> hollow_of_;
    std::vector<std::vector<std::uint32_t>> hollows_;
};

/// Where players come by walking, plain jumps, ladders and lifts.
Flood beaten_paths(const Search& search) {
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
    for (bool goes_on = true; goes_on; goes_on = flood.board(progress)) {
        flood.spread(progress);
    }
    return flood;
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
    const Vec3 over{to.x, to.y, start.z};
    const auto is_open = [&terrain](Vec3 one, Vec3 other) {
        return !terrain.hulls().trace(0, Hull::crouching, one, other).hit();
    };
    return is_open(start, over) && is_open(over, {to.x, to.y, floor.box.max.z + 1}) ? std::optional(start)
                                                                                    : std::nullopt;
}

/// Points on the reached floors that lie over the hollow's, and in no hollow.
std::vector<Vec3> rims_of(const Terrain& terrain, const Flood& flood,
                          const std::vector<std::uint32_t>& hollow,
                          const std::vector<std::uint32_t>& hollow_of, double least_drop) {
    constexpr double longest_step = 16;
    constexpr std::size_t most_rims = 24;
    const auto is_over = [&](const Bounds& rim, const Bounds& floor) {
        const Vec3 gap = rim.gap_to(floor);
        return gap.x <= longest_step && gap.y <= longest_step && rim.max.z > floor.min.z + least_drop;
    };
    const Bounds bounds = bounds_of_hollow(terrain, hollow);
    std::vector<Vec3> rims;
    for (const auto& [index, event] : flood.reached()) {
        const Spot rim = terrain.spot(index);
        if (rim.kind != Spot::Kind::floor || hollow_of[index] != in_no_hollow || !is_over(rim.box, bounds)) {
            continue;
        }
        for (const std::uint32_t under : hollow) {
            const Spot floor = terrain.spot(under);
            const std::optional<Vec3> point = floor.kind == Spot::Kind::floor && is_over(rim.box, floor.box)
                                                  ? point_over(terrain, rim, floor)
                                                  : std::nullopt;
            if (point) {
                rims.push_back(*point);
                break;
            }
        }
        if (rims.size() == most_rims) {
            break;
        }
    }
    return rims;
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

std::vector<Pit> pits_in(const MapFacts& facts, const Search& search, const Rescues& rescues) {
    const Space* space = facts.landing().space();
    if (space == nullptr) {
        return {};
    }
    Equipment own = search.equipment();
    own.crate = 0;
    const Abilities abilities = own.abilities(search.level().table().moves, Allowance::alone);
    const std::vector<std::vector<std::uint32_t>> hollows =
        HollowFinder(search, facts.landing(), rescues, abilities).find();
    const Terrain& terrain = search.terrain();
    std::vector<std::uint32_t> hollow_of(terrain.spot_count(), in_no_hollow);
    for (std::uint32_t at = 0; at < hollows.size(); ++at) {
        std::ranges::for_each(hollows[at], [&](std::uint32_t spot) { hollow_of[spot] = at; });
    }
    const double least_drop = abilities.rise + abilities.reach;
    Hollows pending{.hollow_at = [&](Vec3 origin) { return hollow_at(terrain, hollow_of, origin); },
                    .least_drop = least_drop,
                    .may_rescue = [&](EntityId id) { return rescues.may_rescue(id); }};
    const auto falls_from = [&](const Flood& flood) {
        pending.rims = collect(hollows, [&](const auto& hollow) {
            return rims_of(terrain, flood, hollow, hollow_of, least_drop);
        });
        return find_falls(search.level(), space->bounds(), pending);
    };
    // It is much faster to find that no reached floor is a rim than to show the way to one.
    if (std::ranges::none_of(falls_from(search.flood()),
                             [](const std::optional<Fall>& fall) { return fall.has_value(); })) {
        return {};
    }
    const std::vector<std::optional<Fall>> falls = falls_from(beaten_paths(search));
    std::vector<Pit> pits;
    for (std::size_t at = 0; at < hollows.size(); ++at) {
        if (const std::optional<Fall>& fall = falls[at]) {
            Pit& pit =
                pits.emplace_back(Pit{whole_units(fall->edge), whole_units(fall->bottom),
                                      bounds_of_hollow(terrain, hollows[at]).moved(up(-crouching_feet))});
            place_catch(pit, search, hollows[at]);
            pit.idle_rescue = idle_rescue_in(facts, search, hollows[at]);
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
