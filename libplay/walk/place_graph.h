#pragma once

#include "libplay/walk/moves.h"

#include <unordered_map>

namespace maplint {

using PlaceId = std::uint32_t;
constexpr PlaceId no_place = ~PlaceId{0};

/// A traced move between two places.
struct Edge {
    PlaceId to = no_place; ///< None where the player finds no footing.
    float seconds = 0;
    float harm = 0;
    std::uint32_t first_overlap = 0;
    std::uint32_t first_turn = 0;
    std::uint8_t overlap_count = 0;
    std::uint8_t turn_count = 0;
    Gait by = Gait::walk; ///< On its last stretch.
    bool is_one_way = false;
};

/// The places that a player has been put or has moved to, and the moves from them. Those are traced when they
/// are first asked for, and again only when a collider near them is where it has not been before.
class PlaceGraph {
public:
    struct Exits {
        std::uint32_t first = 0;
        std::uint32_t end = 0;
        bool can_stay = false;
        Brinks brinks;
    };

    explicit PlaceGraph(Scene& scene) : scene_(scene) {}

    Scene& scene() const { return scene_; }
    const Physique& physique() const { return physique_; }
    void set_physique(const Physique& physique);

    std::size_t size() const { return places_.size(); }
    /// With its carrier where that is now.
    Stance stance_of(PlaceId id) const;
    ColliderId carrier_of(PlaceId id) const { return places_[id].stance.carrier; }
    /// For a standing player who is put there. None where nobody fits.
    PlaceId place_for_arrival(Vec3 origin);

    Exits exits_of(PlaceId id, MoveSet set);
    /// What happens to one who stays at a carried place, which was at `from`.
    Edge ride(PlaceId id, Vec3 from);

    const Edge& edge(std::uint32_t index) const { return edges_[index]; }
    /// These two last until a move is traced.
    std::span<const Overlap> overlaps_of(const Edge& edge) const {
        return std::span(overlaps_).subspan(edge.first_overlap, edge.overlap_count);
    }
    std::span<const Waypoint> turns_of(const Edge& edge) const {
        return std::span(turns_).subspan(edge.first_turn, edge.turn_count);
    }

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    struct Place {
        Stance stance; ///< In the terms of its carrier.
        PlaceId next_in_square = no_place;
        std::array<std::uint32_t, 3> last_traced{none, none, none}; ///< For each MoveSet.
    };
    struct Traced {
        Tiles tiles;
        std::uint64_t tiles_fingerprint = 0;
        Exits exits;
        std::uint32_t earlier = none;
        Bounds box; ///< All that was looked at.
        std::uint64_t box_fingerprint = 0;
    };

    PlaceId place_for(Move& move);
    Edge store(const Move& move, PlaceId to, double from_height);
    bool still_holds(Traced& traced);
    Exits trace_exits(PlaceId id, MoveSet set);

    Scene& scene_;
    Physique physique_;
    std::uint64_t physique_fingerprint_ = 0;
    std::vector<Place> places_;
    std::unordered_map<std::uint64_t, PlaceId> squares_;
    std::vector<Traced> traced_;
    std::vector<Edge> edges_;
    std::vector<Overlap> overlaps_;
    std::vector<Waypoint> turns_;
    std::vector<Move> moves_;
};

} // namespace maplint
