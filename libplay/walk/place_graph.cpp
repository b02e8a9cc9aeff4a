#include "libplay/walk/place_graph.h"

#include <bit>

namespace maplint {
namespace {

std::uint64_t square_of(const Stance& stance) {
    const double spacing = Stepper::spacing * (stance.support == Support::air ? 2 : 1);
    const auto along = [spacing](double coordinate) {
        constexpr double farthest = 500'000;
        return static_cast<std::uint64_t>(std::clamp(std::floor(coordinate / spacing), -farthest, farthest) +
                                          farthest);
    };
    return (std::uint64_t{stance.carrier} << 40U) ^ (along(stance.origin.x) << 20U) ^ along(stance.origin.y);
}

} // namespace

void PlaceGraph::set_physique(const Physique& physique) {
    physique_ = physique;
    physique_fingerprint_ = std::bit_cast<std::uint64_t>(physique.gravity + (physique.speed * 4099) +
                                                         (physique.has_long_jump ? 0.5 : 0));
}

Stance PlaceGraph::stance_of(PlaceId id) const {
    Stance stance = places_[id].stance;
    if (stance.carrier != no_collider) {
        stance.origin = scene_.colliders()[stance.carrier].to_world(stance.origin);
    }
    return stance;
}

PlaceId PlaceGraph::place_for(Move& move) {
    // More in one square and at one height would add no way.
    constexpr int most_namesakes = 6;
    if (!move.end) {
        return no_place;
    }
    Stance own = *move.end;
    if (own.carrier != no_collider) {
        own.origin = scene_.colliders()[own.carrier].to_local(own.origin);
    }
    constexpr std::array<double, 4> tolerances{24, 8, 32, 64};
    const double tolerance = tolerances[static_cast<std::size_t>(own.support)];
    PlaceId& first = squares_.try_emplace(square_of(own), no_place).first->second;
    SmallList<PlaceId, most_namesakes> near;
    for (PlaceId id = first; id != no_place; id = places_[id].next_in_square) {
        const Stance& known = places_[id].stance;
        if (known.support != own.support || known.is_at_the_surface != own.is_at_the_surface ||
            std::abs(known.origin.z - own.origin.z) > tolerance) {
            continue;
        }
        if (length(known.origin - own.origin) < 0.05) {
            return id;
        }
        near.add(id);
    }
    // One who is put or thrown somewhere cannot first go elsewhere.
    const bool can_go_on =
        own.support != Support::air || (move.by != Gait::teleport && move.by != Gait::ride);
    Stepper stepper(scene_, physique_, {});
    for (const PlaceId id : near) {
        if (can_go_on && stepper.join(move, stance_of(id).origin)) {
            return id;
        }
    }
    if (can_go_on && near.size() == most_namesakes) {
        return no_place;
    }
    scene_.spend(2);
    places_.push_back({own, std::exchange(first, static_cast<PlaceId>(places_.size()))});
    return first;
}

PlaceId PlaceGraph::place_for_arrival(Vec3 origin) {
    const std::optional<Vec3> room =
        is_finite(origin) ? Stepper(scene_, physique_, {}).room_near(origin - up(standing_up)) : std::nullopt;
    if (!room) {
        return no_place;
    }
    Move move{.origin = *room, .by = Gait::teleport, .end = Stance{*room}};
    return place_for(move);
}

Edge PlaceGraph::store(const Move& move, PlaceId to, double from_height) {
    constexpr double highest_way_back = 60;
    const Edge edge{.to = to,
                    .seconds = static_cast<float>(move.seconds),
                    .harm = static_cast<float>(move.harm),
                    .first_overlap = static_cast<std::uint32_t>(overlaps_.size()),
                    .first_turn = static_cast<std::uint32_t>(turns_.size()),
                    .overlap_count = static_cast<std::uint8_t>(move.overlaps.size()),
                    .turn_count = static_cast<std::uint8_t>(move.turns.size()),
                    .by = move.by,
                    .is_one_way = move.by != Gait::swim && move.origin.z < from_height - highest_way_back};
    overlaps_.insert(overlaps_.end(), move.overlaps.begin(), move.overlaps.end());
    turns_.insert(turns_.end(), move.turns.begin(), move.turns.end());
    scene_.spend(move.overlaps.size() + move.turns.size());
    return edge;
}

PlaceGraph::Exits PlaceGraph::trace_exits(PlaceId id, MoveSet set) {
    const Stance from = stance_of(id);
    Exits exits = set != MoveSet::plain ? exits_of(id, MoveSet::plain) : Exits{};
    exits.first = static_cast<std::uint32_t>(edges_.size());
    scene_.take_asked();
    moves_.clear();
    if (set == MoveSet::plain) {
        scene_.focus_on(Stepper::surroundings_of(from.origin));
    }
    const auto find_moves = [&](Scene::Filter filter) {
        Stepper stepper(scene_, physique_, filter);
        if (set == MoveSet::plain) {
            exits.can_stay |= stepper.find_plain_moves(from, moves_) && !filter.passes_what_yields;
            exits.brinks |= stepper.brinks();
        } else if (exits.can_stay && set == MoveSet::leaps) {
            stepper.find_leaps(from, exits.brinks, moves_);
        } else if (exits.can_stay) {
            stepper.find_lifts(from, moves_);
        }
    };
    find_moves({});
    Scene::Asked asked = scene_.take_asked();
    if (asked.met_what_yields && (set != MoveSet::leaps || from.support != Support::ground || id % 2 == 0)) {
        const auto first_hoped = std::ssize(moves_);
        find_moves({.passes_what_yields = true, .keeps = from.floor});
        const auto needs_no_yielding = [this](const Move& move) {
            return std::ranges::none_of(move.overlaps, [this](const Overlap& one) {
                return scene_.colliders()[one.collider].yields;
            });
        };
        moves_.erase(std::remove_if(moves_.begin() + first_hoped, moves_.end(), needs_no_yielding),
                     moves_.end());
    }
    for (Move& move : moves_) {
        const PlaceId to = place_for(move);
        const bool leads_nowhere = (to == id || to == no_place) && move.overlaps.empty();
        const bool is_known = std::any_of(edges_.begin() + exits.first, edges_.end(), [&](const Edge& known) {
            return known.to == to && known.harm <= move.harm &&
                   std::ranges::equal(overlaps_of(known), move.overlaps, {}, &Overlap::collider,
                                      &Overlap::collider);
        });
        if (!leads_nowhere && !is_known && !move.is_too_long) {
            edges_.push_back(
                store(move, to, from.support == Support::air ? -Bounds::unbounded : from.origin.z));
        }
    }
    scene_.end_focus();
    exits.end = static_cast<std::uint32_t>(edges_.size());
    Bounds box = bounds_of(from.origin, from.origin).grown({1, 1, 1});
    box.add(asked.box);
    box.add(scene_.take_asked().box);
    const Tiles tiles = scene_.tiles_of(box);
    std::uint32_t& last = places_[id].last_traced[static_cast<std::size_t>(set)];
    traced_.push_back({.tiles = tiles,
                       .tiles_fingerprint = scene_.fingerprint_of(tiles) + physique_fingerprint_,
                       .exits = exits,
                       .earlier = std::exchange(last, static_cast<std::uint32_t>(traced_.size())),
                       .box = box,
                       .box_fingerprint = scene_.fingerprint_of(box) + physique_fingerprint_});
    return exits;
}

bool PlaceGraph::still_holds(Traced& traced) {
    const std::uint64_t of_tiles = scene_.fingerprint_of(traced.tiles) + physique_fingerprint_;
    if (traced.tiles_fingerprint != of_tiles &&
        traced.box_fingerprint == scene_.fingerprint_of(traced.box) + physique_fingerprint_) {
        traced.tiles_fingerprint = of_tiles;
    }
    return traced.tiles_fingerprint == of_tiles;
}

PlaceGraph::Exits PlaceGraph::exits_of(PlaceId id, MoveSet set) {
    constexpr int most_tried = 6;
    std::uint32_t& last = places_[id].last_traced[static_cast<std::size_t>(set)];
    std::uint32_t* link = &last;
    for (int tried = 0; tried < most_tried && *link != none; ++tried) {
        const std::uint32_t index = *link;
        Traced& known = traced_[index];
        if (still_holds(known)) {
            // Most often it is asked for again.
            *link = known.earlier;
            known.earlier = std::exchange(last, index);
            return known.exits;
        }
        link = &known.earlier;
    }
    return trace_exits(id, set);
}

Edge PlaceGraph::ride(PlaceId id, Vec3 from) {
    Move move = Stepper(scene_, physique_, {}).ride(from, stance_of(id));
    const bool stays_aboard = move.end && move.end->carrier != no_collider;
    return store(move, stays_aboard ? id : place_for(move), -Bounds::unbounded);
}

} // namespace maplint
