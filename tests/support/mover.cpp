#include "tests/support/mover.h"

#include "libplay/entities/behaviour.h"

namespace maplint::test {
namespace {

constexpr double step = 18;
constexpr double footing = 0.7;
constexpr double friction = 4;
constexpr double acceleration = 10;
constexpr double ducked_share = 0.333;

Vec3 unit(Vec3 way) {
    return length(way) > 0 ? way * (1 / length(way)) : Vec3{};
}

Vec3 level(Vec3 way) {
    return {way.x, way.y, 0};
}

Vec3 wish_of(const Command& command, double pitch) {
    return (direction_of({pitch, command.yaw + 360, 0}) * command.forward) +
           (turned({0, -1, 0}, command.yaw) * command.side);
}

Vec3 clipped(Vec3 velocity, Vec3 normal) {
    const Vec3 rest = velocity - (normal * dot(velocity, normal));
    const auto kept = [](double part) { return std::abs(part) < 0.1 ? 0 : part; };
    return {kept(rest.x), kept(rest.y), kept(rest.z)};
}

} // namespace

Mover::Mover(Scene& scene, Vec3 feet, bool is_ducked, const Rules& rules)
    : scene_(&scene), rules_(rules), is_ducked_(is_ducked), holds_duck_(is_ducked) {
    origin_ = feet + up(half_size(hull()).z);
}

const Collider* Mover::touched(Collider::Role role) const {
    for (const ColliderId id : scene_->colliders_near(bounds_of(origin_, origin_).grown(up(step)))) {
        const Collider& collider = scene_->colliders()[id];
        if (collider.role == role && scene_->trace(collider, origin_, origin_, hull()).starts_solid) {
            return &collider;
        }
    }
    return nullptr;
}

void Mover::take_pushes() {
    if (is_on_ground_ && ground_ != no_collider) {
        if (const Vec3 belt = scene_->level()[scene_->colliders()[ground_].entity].push; !(belt == Vec3{})) {
            carried_ = is_pushed_ ? carried_ + belt : belt;
            is_pushed_ = true;
        }
    }
    if (!std::exchange(is_pushed_, false)) {
        velocity_ = velocity_ + (std::exchange(carried_, {}) * (1 + (frame / 2)));
    }
}

void Mover::find_water() {
    water_level_ = 0;
    for (const double height : {1 - half_size(hull()).z, 0.0, is_ducked_ ? 12.0 : 28.0}) {
        if (scene_->liquid_at(origin_ + up(height)) == Contents::empty) {
            break;
        }
        ++water_level_;
    }
}

void Mover::find_ground() {
    find_water();
    const Hit down = scene_->trace(origin_, origin_ - up(2), {}, hull());
    is_on_ground_ = velocity_.z <= 180 && down.trace.normal.z >= footing;
    ground_ = down.collider;
    if (is_on_ground_) {
        bank_frames_ = 0;
        origin_.z -= water_level_ < 2 ? 2 * down.trace.fraction : 0;
    }
}

void Mover::duck(Command& command) {
    constexpr int frames_to_duck = 41;
    const bool is_new = command.ducks && !std::exchange(holds_duck_, command.ducks);
    holds_duck_ = command.ducks;
    if (is_ducked_) {
        command.forward *= ducked_share;
        command.side *= ducked_share;
    }
    if (command.ducks) {
        ducking_frames_ = is_new && !is_ducked_ ? 0 : ducking_frames_ + (ducking_frames_ >= 0 ? 1 : 0);
        if (ducking_frames_ >= frames_to_duck || (ducking_frames_ >= 0 && !is_on_ground_)) {
            ducking_frames_ = -1;
            is_ducked_ = true;
            if (is_on_ground_) {
                origin_.z -= step;
                find_ground();
            }
        }
    } else if (is_ducked_ || ducking_frames_ >= 0) {
        const Vec3 risen = origin_ + up(is_on_ground_ ? step : 0);
        if (!trace(risen, risen).starts_solid &&
            !scene_->trace(risen, risen, {}, Hull::standing).trace.starts_solid) {
            origin_ = risen;
            is_ducked_ = false;
            ducking_frames_ = -1;
            find_ground();
        }
    }
}

void Mover::climb(const Collider& ladder, const Command& command, bool& holds_on) {
    constexpr double pace = 200;
    const Trace face = scene_->trace(ladder, origin_, ladder.to_world(ladder.own_box.centre()), Hull::point);
    holds_on = true;
    if (!face.hit()) {
        return;
    }
    if (command.jumps) {
        holds_on = false;
        velocity_ = face.normal * 270;
        return;
    }
    const auto key = [&](double value) {
        return value == 0 ? 0 : std::copysign(pace * (is_ducked_ ? ducked_share : 1), value);
    };
    const Vec3 wish = wish_of({key(command.forward), key(command.side), command.yaw}, command.pitch);
    const double away = dot(wish, face.normal);
    velocity_ = wish - (face.normal * away) - (cross(face.normal, unit(cross(up(1), face.normal))) * away);
    const Vec3 under = feet() - up(1);
    if (away > 0 && scene_->trace(under, under, {}, Hull::point).trace.starts_solid) {
        velocity_ = velocity_ + (face.normal * pace);
    }
}

void Mover::jump(const Command& command) {
    if (water_level_ >= 2) {
        is_on_ground_ = false;
        velocity_.z = 100;
        return;
    }
    if (std::exchange(holds_jump_, true) || !is_on_ground_) {
        return;
    }
    is_on_ground_ = false;
    // The game adds a conveyor's speed once, and the engine once more.
    if (ground_ != no_collider && !(scene_->level()[scene_->colliders()[ground_].entity].push == Vec3{})) {
        velocity_ = velocity_ + carried_;
    }
    if (const double most = 1.7 * rules_.speed; length(velocity_) > most) {
        velocity_ = unit(velocity_) * (0.65 * most);
    }
    const bool is_long =
        rules_.has_long_jump && command.ducks && ducking_frames_ >= 0 && length(velocity_) > 50;
    velocity_ = is_long ? turned({560, 0, 0}, command.yaw) : velocity_;
    velocity_.z = std::sqrt(2 * 800.0 * (is_long ? 56 : 45)) - (rules_.gravity * frame / 2);
}

void Mover::brake() {
    const double speed = length(velocity_);
    if (speed < 0.1) {
        return;
    }
    const Vec3 ahead = feet() + (level(velocity_) * (16 / speed));
    const double at_an_edge = trace(ahead, ahead - up(34)).hit() ? 1 : 2;
    velocity_ =
        velocity_ * (std::max(speed - (std::max(speed, 100.0) * friction * at_an_edge * frame), 0.0) / speed);
}

void Mover::speed_up(Vec3 wish, double most) {
    const double missing = std::min(length(wish), most) - dot(velocity_, unit(wish));
    velocity_ = velocity_ + (unit(wish) * std::clamp(missing, 0.0, acceleration * frame * length(wish)));
}

void Mover::slide() {
    const Vec3 first = velocity_;
    Vec3 before = velocity_;
    std::vector<Vec3> walls;
    double left = frame;
    bool has_moved = false;
    for (int bump = 0; bump < 4 && !(velocity_ == Vec3{}); ++bump) {
        const Trace hit = trace(origin_, origin_ + (velocity_ * left));
        if (hit.fraction > 0) {
            origin_ = origin_ + (velocity_ * (left * hit.fraction));
            before = velocity_;
            walls.clear();
            has_moved = true;
        }
        if (hit.fraction == 1 || hit.starts_solid) {
            break;
        }
        left *= 1 - hit.fraction;
        walls.push_back(hit.normal);
        if (!is_on_ground_) {
            for (const Vec3 wall : walls) {
                velocity_ = clipped(before, wall);
                before = wall.z > footing ? velocity_ : before;
            }
            before = velocity_;
            continue;
        }
        const auto follows = std::ranges::find_if(walls, [&](const Vec3& wall) {
            return std::ranges::all_of(walls, [&](const Vec3& other) {
                return &other == &wall || dot(clipped(before, wall), other) >= 0;
            });
        });
        const Vec3 crease = walls.size() == 2 ? cross(walls[0], walls[1]) : Vec3{};
        velocity_ = follows != walls.end() ? clipped(before, *follows)
                                           : crease * dot(crease, clipped(before, walls.back()));
        velocity_ = dot(velocity_, first) > 0 ? velocity_ : Vec3{};
    }
    velocity_ = has_moved ? velocity_ : Vec3{};
}

/// On the level, or over a step if that gets further.
void Mover::walk() {
    if (length(velocity_) < 1) {
        velocity_ = {};
        return;
    }
    if (const Vec3 ahead = origin_ + (level(velocity_) * frame); !trace(origin_, ahead).hit()) {
        origin_ = ahead;
        return;
    }
    Mover over = *this;
    const Vec3 start = origin_;
    slide();
    over.origin_.z += step * trace(start, start + up(step)).fraction;
    over.slide();
    const Trace down = trace(over.origin_, over.origin_ - up(step));
    if (down.normal.z >= footing &&
        horizontal_distance(start, over.origin_) >= horizontal_distance(start, origin_)) {
        origin_ = over.origin_ - up(step * down.fraction);
        velocity_ = level(over.velocity_) + up(velocity_.z);
    }
}

void Mover::swim(const Command& command) {
    Vec3 wish = command.forward == 0 && command.side == 0 ? up(-60) : wish_of(command, command.pitch);
    wish = unit(wish) * (0.8 * std::min(length(wish), rules_.speed));
    velocity_ = (velocity_ + carried_) * (1 - (frame * friction));
    velocity_ = velocity_ + (unit(wish) * std::clamp(length(wish) - length(velocity_), 0.0,
                                                     acceleration * frame * length(wish)));
    const Vec3 ahead = origin_ + (velocity_ * frame);
    if (const Trace down = trace(ahead + up(step + 1), ahead); !down.starts_solid) {
        origin_ = ahead + up((step + 1) * (1 - down.fraction));
    } else {
        slide();
    }
    velocity_ = velocity_ - carried_;
}

void Mover::look_for_a_bank(const Command& command) {
    const Vec3 ahead = turned({24, 0, 0}, command.yaw);
    const auto line = [&](double height) {
        return scene_->trace(origin_ + up(height), origin_ + up(height) + ahead, {}, Hull::point).trace;
    };
    const Trace wall = line(8);
    if (velocity_.z >= -180 && dot(velocity_, ahead) >= 0 && wall.hit() && std::abs(wall.normal.z) < 0.1 &&
        !line(half_size(hull()).z).hit()) {
        to_bank_ = wall.normal * -50;
        bank_frames_ = 200;
        velocity_.z = 225;
        holds_jump_ = true;
    }
}

void Mover::move_freely(const Command& command) {
    if (water_level_ < 2 && bank_frames_ == 0) {
        velocity_.z += (std::exchange(carried_.z, 0) - (rules_.gravity / 2)) * frame;
    }
    if (bank_frames_ > 0) {
        bank_frames_ = water_level_ > 0 ? bank_frames_ - 1 : 0;
        velocity_ = level(to_bank_) + up(velocity_.z);
        slide();
        return;
    }
    if (water_level_ == 2) {
        look_for_a_bank(command);
    }
    if (command.jumps && bank_frames_ == 0) {
        jump(command);
    }
    holds_jump_ = holds_jump_ && command.jumps;
    if (water_level_ >= 2) {
        swim(command);
        find_ground();
        return;
    }
    if (is_on_ground_) {
        velocity_.z = 0;
        brake();
    }
    speed_up(wish_of(command, 0), is_on_ground_ ? rules_.speed : 30);
    velocity_ = velocity_ + carried_;
    is_on_ground_ ? walk() : slide();
    find_ground();
    velocity_ = velocity_ - carried_;
    velocity_.z -= water_level_ < 2 ? rules_.gravity * frame / 2 : 0;
    velocity_.z = is_on_ground_ ? 0 : velocity_.z;
}

void Mover::run(Command command) {
    take_pushes();
    if (const double asked = std::hypot(command.forward, command.side); asked > rules_.speed) {
        command.forward *= rules_.speed / asked;
        command.side *= rules_.speed / asked;
    }
    find_ground();
    const Collider* ladder = touched(Collider::Role::ladder);
    duck(command);
    bool holds_on = false;
    if (ladder != nullptr && bank_frames_ == 0) {
        climb(*ladder, command, holds_on);
    }
    if (holds_on) {
        holds_jump_ = holds_jump_ && command.jumps;
        slide();
    } else {
        command.jumps = command.jumps && ladder == nullptr;
        move_freely(command);
    }
    if (const Collider* push = touched(Collider::Role::push)) {
        carried_ = scene_->level()[push->entity].push;
        is_pushed_ = true;
    }
}

} // namespace maplint::test
