#pragma once

#include "libplay/walk/reach.h"
#include "libplay/walk/wishes.h"

#include <queue>

namespace maplint {

/// What a leg may take. Each has those before it.
struct Effort {
    bool goes_one_way = false; ///< Down a drop, or through a teleport.
    bool leaps = false;
    bool is_desperate = false; ///< To respawn, or to use things through walls.
    double patience = 0;       ///< For how many seconds it waits while nothing changes.
    /// To get on, off and past things while they move. Otherwise it waits until they rest.
    bool boards_the_restless = false;
    bool takes_help = false; ///< To stand on other players. It also tries far more lines for a shot.
};

/// One move of a leg. With no `from`, the player only waits, or respawns.
struct Hop {
    double time = 0; ///< When the scene was as the move needs it.
    PlaceId from = no_place;
    PlaceId to = no_place;
    ColliderId through = no_collider; ///< A trigger that it must touch.
    EntityId spawn_point = no_entity;
    MoveSet set = MoveSet::plain;
    EntityId catcher = no_entity; ///< A catch that must catch them.
};

/// The way to one goal.
struct Leg {
    std::vector<Hop> hops;
    double time = 0;
    EntityId goal = no_entity;
    Rank rank = ranks::never;
    bool is_aboard = false;
    bool boards_the_restless = false;
    bool is_by_hand = false; ///< The player operates the goal at the end. Otherwise a hop or the wait does.
    ColliderId cover = no_collider; ///< They break this in its place.
    bool ends_at_rest = false;      ///< They let things come to rest just before the goal.
};

/// Finds the nearest goal of the lowest rank. The player is the set of all places where they could be by now.
/// It grows in the order of time, while a copy of the run goes on and carriers take their places along, so
/// timed doors and lifts need no rule of their own. What the player would set off on the way is not looked
/// at.
class LegFinder {
public:
    explicit LegFinder(PlaceGraph& graph)
        : graph_(graph), scene_(graph.scene()), influence_(scene_.influence()),
          is_cooperative_(scene_.level().entities().mode() == PlayMode::cooperative),
          has_catches_(!scene_.level().entities().catches().empty()) {}

    /// It leaves the scene at a later time.
    std::optional<Leg> find(const Run& run, PlaceId start, const Wishes& wishes, const Effort& effort);

    static constexpr double tick = 0.25;

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    struct Visit {
        PlaceId place = no_place;
        std::uint32_t parent = none;
        std::uint32_t next_in_tile = none;
        float harm = 0;
        double time = 0;
        Hop hop;
        bool can_stay = false;
        bool has_brinks = false;
        bool was_amid_carrier = false; ///< When it was last woken.
        std::uint32_t last_woken = 0;
    };
    struct Target {
        Goal goal;
        Reach reach;
        std::array<std::uint32_t, 2> waiting{none, none}; ///< A visit in reach of it, off and on a carrier.
    };
    struct Rider {
        std::uint32_t visit = none;
        Vec3 origin;
    };
    struct Offer {
        Leg leg;
        std::uint32_t visit = none;
        std::optional<Hop> last_hop;
    };

    void begin(const Run& run, const Wishes& wishes, const Effort& effort);
    void forget_visits();
    void aim();
    void respawn();
    void arrive(const Visit& visit);
    void enter(std::uint32_t visit);
    void leave(std::uint32_t visit, double time);
    void take(std::uint32_t visit, const Edge& edge, Hop hop, double time);
    bool offer_overlaps(std::uint32_t visit, const Edge& edge, const Passage& passage, Hop hop, double time);
    void offer_catches(std::uint32_t visit, const Edge& edge, const Passage& passage, Hop hop, double time);
    void look_around(std::uint32_t visit, double time);
    void look_far();
    void meet(Target& target, std::uint32_t visit, double time, ColliderId cover);
    void offer(const Offer& offer);
    double next_tick() const;
    bool wait_until(double time);
    bool is_amid_carrier(const Visit& visit);
    void carry_riders(std::vector<std::uint32_t>& woken);
    void find_woken(const Bounds& swept, bool is_for_leaps, std::vector<std::uint32_t>& woken);
    Leg best_leg() const;
    const Run& run() const { return future_ ? *future_ : *present_; }
    bool is_done() const { return best_.leg.rank == ranks::at_once; }

    PlaceGraph& graph_;
    Scene& scene_;
    const Influence& influence_;
    bool is_cooperative_;
    bool has_catches_;
    std::size_t edges_looked_at_ = 0;
    std::vector<EntityId> used_spawn_points_;
    const Run* present_ = nullptr;
    std::optional<Run> future_;
    const Wishes* wishes_ = nullptr;
    Effort effort_;
    std::vector<Visit> visits_;
    std::vector<std::uint32_t> visit_of_; ///< For each place.
    std::vector<bool> has_been_at_;
    std::vector<std::uint32_t> first_in_tile_;
    std::vector<Rider> riders_;
    using Pending = std::pair<float, std::uint32_t>;
    std::priority_queue<Pending, std::vector<Pending>, std::greater<>> pending_;
    std::vector<Target> targets_;
    std::vector<const Goal*> goal_of_; ///< For each collider.
    std::vector<bool> is_near_a_target_;
    std::vector<Bounds> swept_by_; ///< For each collider, since the places near it were last woken.
    Offer best_;
    std::uint32_t ticks_ = 0;
    std::uint32_t placings_ = 0;
    std::size_t looked_far_ = 0; ///< The number of visits.
    std::size_t last_tick_steps_ = 0;
    std::size_t idle_steps_ = 0; ///< Those of waiting, less a share for each new place.
    bool leaps_again_ = false;
    double last_news_ = 0;
    double scene_holds_until_ = 0;
};

} // namespace maplint
