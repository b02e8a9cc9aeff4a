#pragma once

#include "libplay/walk/scene.h"

namespace maplint::test {

/// What a client sends for one frame.
struct Command {
    double forward = 0;
    double side = 0;
    double yaw = 0;
    double pitch = 0;
    bool jumps = false;
    bool ducks = false;
};

/// A player who moves frame by frame as in the game, with speed, friction and both stances. It is held to
/// tests/recordings/moves.jsonl, and shares nothing with the walk but the traces of a scene.
class Mover {
public:
    static constexpr double frame = 0.01;

    struct Rules {
        double gravity = 800;
        double speed = 270;
        bool has_long_jump = false;
    };

    Mover(Scene& scene, Vec3 feet, bool is_ducked, const Rules& rules);

    void run(Command command);

    Vec3 origin() const { return origin_; }
    Vec3 feet() const { return origin_ - up(half_size(hull()).z); }
    Vec3 velocity() const { return velocity_; }
    bool is_on_ground() const { return is_on_ground_; }
    bool fits() const { return !trace(origin_, origin_).starts_solid; }

private:
    Hull hull() const { return is_ducked_ ? Hull::crouching : Hull::standing; }
    Trace trace(Vec3 from, Vec3 to) const { return scene_->trace(from, to, {}, hull()).trace; }
    const Collider* touched(Collider::Role role) const;
    void take_pushes();
    void find_water();
    void find_ground();
    void duck(Command& command);
    void climb(const Collider& ladder, const Command& command, bool& holds_on);
    void jump(const Command& command);
    void brake();
    void speed_up(Vec3 wish, double most);
    void slide();
    void walk();
    void swim(const Command& command);
    void look_for_a_bank(const Command& command);
    void move_freely(const Command& command);

    Scene* scene_;
    Rules rules_;
    Vec3 origin_;
    Vec3 velocity_;
    Vec3 carried_; ///< By a push or a conveyor.
    Vec3 to_bank_;
    ColliderId ground_ = no_collider;
    int water_level_ = 0;
    int ducking_frames_ = -1; ///< Since they began to, or under 0.
    int bank_frames_ = 0;
    bool is_ducked_;
    bool is_on_ground_ = false;
    bool holds_jump_ = false;
    bool holds_duck_;
    bool is_pushed_ = false;
};

} // namespace maplint::test
