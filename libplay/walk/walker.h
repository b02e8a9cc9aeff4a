#pragma once

#include "libplay/walk/leg.h"
#include "libplay/walk/walk.h"

namespace maplint {

/// As the cfg has it.
Physique physique_at_start(const Level& level);

/// What all tries at one map share.
struct Course {
    Course(const Level& level, const Bounds& world, const std::function<bool(EntityId)>& is_left_out = {});
    void find_restless_doors();

    Influence influence;
    Scene scene;
    PlaceGraph graph;
    LegFinder legs;
    Run start; ///< As a player can first join.
};

/// One player in one run, who follows legs.
class Walker {
public:
    /// They appear at the spawn point.
    Walker(Course& course, EntityId spawn_point);

    const Run& run() const { return run_; }
    const Walk& walk() const { return walk_; }
    PlaceId place() const { return place_; }
    /// The map has ended, or the run has halted.
    bool is_over() const { return walk_.exit != no_entity || run_.halt(); }

    /// Until what players have set going has come to rest.
    void linger(const Wishes& wishes);
    /// They stay where they are, or ride on.
    void rest(double seconds);
    /// Whether they have done that to the entity.
    bool has_operated(EntityId id) const;
    /// They do the same again, from where they are.
    void repeat(EntityId id) { operate(id, origin_); }
    std::optional<Leg> find_leg(const Wishes& wishes, Effort effort);
    /// False when what the player has set off on the way makes the rest of it void.
    bool follow(const Leg& leg, Wishes& wishes);

private:
    bool make_hop(const Hop& hop, Wishes& wishes, double& lateness);
    std::optional<std::pair<Edge, Passage>> edge_for(const Hop& hop, const Wishes& wishes);
    void take(const Edge& edge, const Passage& passage);
    void wait_until(double time, const Wishes& wishes);
    void spawn_at(EntityId spawn_point);
    void operate(EntityId id, Vec3 origin);
    void call_on_helper(EntityId button);
    void note_deed(EntityId id, Action action);
    void add_point(Vec3 origin, Gait by);
    void catch_up();
    void update_physique();
    void show();

    Course* course_;
    Run run_;
    Walk walk_;
    PlaceId place_ = no_place;
    Vec3 origin_;
    Physique physique_;
    double gravity_share_ = 1;
    std::uint32_t placings_ = 0;
    std::vector<ColliderId> inside_; ///< The triggers that have fired, and that the player has not left.
    EntityId catcher_ = no_entity;   ///< The same for a catch.
    std::vector<std::uint8_t> yieldings_;
    EntityId goal_ = no_entity; ///< Of the leg, until it is operated.
    bool is_shown_ = false;
};

} // namespace maplint
