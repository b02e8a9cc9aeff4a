#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/play/play.h"
#include "libplay/search/rescues.h"

#include <algorithm>
#include <cmath>

// The way out of a pit is only hoped for, and must fail. The way into it is shown, by traces of a player's
// box.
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
          progress_(search.progress()), flood_(terrain_, abilities), leads_out_(terrain_.spots().size()),
          hollow_of_(terrain_.spots().size(), in_no_hollow) {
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
            if (terrain_.spots()[spot].kind == Spot::Kind::floor && hollow_of_[spot] == in_no_hollow) {
                leads_out_[spot] = leads_out(spot);
            }
        }
        std::erase_if(hollows_, [](const std::vector<std::uint32_t>& spots) { return spots.empty(); });
        return std::move(hollows_);
    }

private:
    bool is_way_out(std::uint32_t index) const {
        const Spot& spot = terrain_.spots()[index];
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

class FallWitness {
public:
    FallWitness(const Search& search, const Space& space, const Rescues& rescues, double least_drop)
        : search_(search), space_(space), least_drop_(least_drop) {
        later_in_the_game_.at_map_start = false;
        later_in_the_game_.is_harmless = [&space, &rescues](const BrushEntity& brush) {
            return brush.solidity == Solidity::diverting && space.profile(brush).acts_by_target &&
                   !rescues.may_rescue(brush.id);
        };
    }

    /// The first fall that can be shown, from one of the rims.
    std::optional<Pit> fall_into(const std::vector<std::uint32_t>& hollow,
                                 const std::vector<std::uint32_t>& rims) {
        const std::vector<Spot>& spots = search_.terrain().spots();
        Bounds bounds;
        for (const std::uint32_t spot : hollow) {
            if (spots[spot].kind != Spot::Kind::contact) {
                bounds.add(spots[spot].box);
            }
        }
        for (const std::uint32_t rim : rims) {
            for (const std::uint32_t floor :
                 is_over(spots[rim].box, bounds) ? std::span(hollow) : std::span<const std::uint32_t>{}) {
                const bool is_tried =
                    spots[floor].kind == Spot::Kind::floor && is_over(spots[rim].box, spots[floor].box);
                if (std::optional<Pit> pit =
                        is_tried ? fall_between(spots[rim].box, spots[floor].box) : std::nullopt) {
                    pit->bounds = bounds.moved(up(-crouching_feet));
                    return pit;
                }
            }
        }
        return std::nullopt;
    }

private:
    static bool is_over(const Bounds& rim, const Bounds& floor) {
        constexpr double longest_step = 16;
        const Vec3 gap = rim.gap_to(floor);
        return gap.x <= longest_step && gap.y <= longest_step && rim.min.z > floor.min.z + feet_under_origin;
    }

    /// A walk off one floor and a fall onto the other, which the player lives through.
    std::optional<Pit> fall_between(const Bounds& rim, const Bounds& bottom) {
        const Vec3 middle = middle_between(rim, bottom);
        const Vec3 from = inside(rim, middle);
        const Vec3 to = inside(bottom, middle);
        if (--tries_left_ < 0) {
            return std::nullopt;
        }
        const Vec3 standing = up(feet_under_origin - crouching_feet);
        const Arrival stand = arrive(space_, Vec3{from.x, from.y, rim.max.z} + standing, later_in_the_game_);
        const Vec3 over{to.x, to.y, stand.rest.z + 1};
        if (!is_plain_landing(stand, rim) || !is_free(stand.rest + up(1), over)) {
            return std::nullopt;
        }
        const Arrival fall = arrive(space_, over, later_in_the_game_);
        if (!is_plain_landing(fall, bottom) || stand.rest.z - fall.rest.z <= least_drop_ ||
            (fall.liquid == Contents::empty && is_fatal(over.z - fall.rest.z))) {
            return std::nullopt;
        }
        return Pit{whole_units(stand.rest - up(feet_under_origin)),
                   whole_units(fall.rest - up(feet_under_origin))};
    }

    /// The point of the box that is nearest, and not at its very edge.
    static Vec3 inside(const Bounds& box, Vec3 point) {
        const Vec3 margin{std::min(box.size().x / 2, 4.0), std::min(box.size().y / 2, 4.0), 0};
        return box.grown(margin * -1).nearest_to(point);
    }

    static bool is_plain_landing(const Arrival& arrival, const Bounds& floor) {
        const double height = arrival.rest.z - feet_under_origin + crouching_feet;
        return arrival.room == Arrival::Room::standing && arrival.lands && arrival.doubt == nullptr &&
               arrival.hurt == nullptr && arrival.floor_normal.z >= least_footing &&
               height > floor.min.z - 2 && height < floor.max.z + 2;
    }

    bool is_free(Vec3 from, Vec3 to) const {
        return !space_.trace(space_.brushes_along(from, to), Hull::standing, from, to).trace.hit();
    }

    bool is_fatal(double height) const {
        const Level& level = search_.level();
        const double speed = std::sqrt(2 * std::max(search_.equipment().gravity, 1.0) * height);
        return level.setting(level.table().settings.fall_damage, 1) > 0 &&
               speed >= level.table().moves.fatal_fall_speed;
    }

    const Search& search_;
    const Space& space_;
    double least_drop_;
    ArrivalOptions later_in_the_game_;
    int tries_left_ = 2'000;
};

/// Its line is between the rim and the bottom, and it covers no floor outside the pit.
void place_catch(Pit& pit, const Search& search, const std::vector<std::uint32_t>& hollow) {
    constexpr double usual_offset = -8;
    constexpr double clearance = 24;
    const double line = std::round(pit.bottom.z + std::min((pit.edge.z - pit.bottom.z) / 2, 128.0));
    const auto widest_at = [&](Vec3 centre) {
        double radius = (horizontal_distance(pit.bounds.min, pit.bounds.max) / 2) +
                        horizontal_distance(centre, pit.bounds.centre()) + clearance;
        for (const auto& [index, event] : search.flood().reached()) {
            const Spot& spot = search.terrain().spots()[index];
            if (spot.kind != Spot::Kind::contact && spot.box.min.z - crouching_feet < line &&
                !std::ranges::binary_search(hollow, index)) {
                radius =
                    std::min(radius, horizontal_distance(spot.box.nearest_to(centre), centre) - clearance);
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
        const Spot& spot = search.terrain().spots()[index];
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

/// The floors that the flood has reached, and that lie in no hollow.
std::vector<std::uint32_t> rims_among(const Flood& flood, const Terrain& terrain,
                                      const std::vector<std::vector<std::uint32_t>>& hollows) {
    std::vector<bool> is_in_a_hollow(terrain.spots().size());
    for (const std::vector<std::uint32_t>& hollow : hollows) {
        std::ranges::for_each(hollow, [&](std::uint32_t spot) { is_in_a_hollow[spot] = true; });
    }
    std::vector<std::uint32_t> rims;
    for (const auto& [spot, event] : flood.reached()) {
        if (terrain.spots()[spot].kind == Spot::Kind::floor && !is_in_a_hollow[spot]) {
            rims.push_back(spot);
        }
    }
    return rims;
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
    FallWitness witness(search, *space, rescues, abilities.rise + abilities.reach);
    // It is much faster to find that no reached floor is a rim than to show the way to one.
    const std::vector<std::uint32_t> hoped_rims = rims_among(search.flood(), search.terrain(), hollows);
    std::optional<std::vector<std::uint32_t>> rims;
    std::vector<Pit> pits;
    for (const std::vector<std::uint32_t>& hollow : hollows) {
        if (!rims && witness.fall_into(hollow, hoped_rims)) {
            rims = rims_among(beaten_paths(search), search.terrain(), hollows);
        }
        if (std::optional<Pit> pit = rims ? witness.fall_into(hollow, *rims) : std::nullopt) {
            place_catch(*pit, search, hollow);
            pit->idle_rescue = idle_rescue_in(facts, search, hollow);
            pits.push_back(*pit);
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
