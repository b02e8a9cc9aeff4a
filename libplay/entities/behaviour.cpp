#include "libplay/entities/behaviour.h"

#include "libmap/base/numbers.h"
#include "libplay/run/instance.h"

#include <numbers>

namespace maplint {

Behaviour::Behaviour(const Setup& setup) {
    profile_.is_absent =
        setup.traits.lifetime == Lifetime::freed_on_spawning || is_left_out_in(setup.mode, setup.entity);
    profile_.delay = setup.entity.number("delay");
    profile_.killtarget = setup.entity.get("killtarget");
    profile_.origin = setup.entity.origin();
    profile_.angles = setup.entity.angles();
    profile_.movement = setup.traits.is_loose ? Movement::free : Movement::none;
}

void Behaviour::spawn(Instance /*self*/) const {}

void Behaviour::use(Instance self, const Signal& /*signal*/) const {
    if (profile_.is_unknown) {
        self.doubt(Unmodelled::unknown_class);
    } else {
        self.doubt(profile_.brings_monsters ? Unmodelled::monsters : Unmodelled::class_not_modelled);
    }
}

void Behaviour::think(Instance /*self*/, const Task& /*task*/) const {}

void Behaviour::touch(Instance /*self*/) const {}

void Behaviour::operate(Instance self) const {
    if (profile_.action == Action::touch) {
        touch(self);
    } else {
        use(self, {.activator = the_player, .caller = the_player});
    }
}

Outlook Behaviour::outlook(const Level& /*level*/, const RunState& run, EntityId id) const {
    const EntityState& state = run.entities[id];
    return {.is_spent =
                state.has_acted && profile_.most_times == 1 && profile_.effect != PlayEffect::teleports,
            .idle_use = state.has_acted ? std::nullopt : profile_.idle_use};
}

void Behaviour::ignore_delay_and_killtarget() {
    profile_.delay = 0;
    profile_.killtarget = {};
}

void Behaviour::set_brush(const Entity& entity, Solidity solidity, bool is_passable) {
    constexpr std::int32_t ladder = -16;
    const std::int32_t skin = entity.integer("skin");
    profile_.is_drawn = true;
    profile_.solidity = is_passable ? Solidity::none : solidity;
    if (is_passable && skin <= static_cast<int>(Contents::water) &&
        skin >= static_cast<int>(Contents::lava)) {
        profile_.solidity = Solidity::liquid;
    } else if (is_passable && skin == ladder) {
        profile_.effect = PlayEffect::ladder;
    }
}

void Behaviour::set_slide(const Entity& entity, double lip) {
    const Vec3 direction = direction_of(std::exchange(profile_.angles, {}));
    const Vec3 size = entity.bounds.size();
    const double distance = std::abs(direction.x * size.x) + std::abs(direction.y * size.y) +
                            std::abs(direction.z * size.z) - lip;
    profile_.movement = Movement::slide;
    profile_.far_end = profile_.origin + direction * distance;
}

void Behaviour::set_rotation(const Entity& entity, std::uint32_t x_axis_flag, std::uint32_t y_axis_flag) {
    profile_.rotation.angles = entity.has_flag(y_axis_flag) ? Vec3{1, 0, 0} : Vec3{0, 1, 0};
    if (entity.has_flag(x_axis_flag)) {
        profile_.rotation.angles = {0, 0, 1};
    }
}

UseType use_of_state(std::int32_t state) {
    if (state == 0) {
        return UseType::off;
    }
    return state == 2 ? UseType::toggle : UseType::on;
}

Vec3 direction_of(Vec3 angles) {
    if (angles == Vec3{0, -1, 0} || angles == Vec3{0, -2, 0}) {
        return up(angles.y == -1 ? 1 : -1);
    }
    const Vec3 turn = angles * (std::numbers::pi / 180);
    return {std::cos(turn.x) * std::cos(turn.y), std::cos(turn.x) * std::sin(turn.y), -std::sin(turn.x)};
}

Bounds own_box_of(const Entity& entity) {
    return bounds_of(read_vector(entity.get("minhullsize")), read_vector(entity.get("maxhullsize")));
}

double number_or(const Entity& entity, std::string_view key, double usual) {
    const double number = entity.number(key);
    return number != 0 ? number : usual;
}

} // namespace maplint
