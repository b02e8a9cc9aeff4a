#pragma once

#include "libplay/entities/behaviour.h"

#include <functional>

namespace maplint {

/// The classes that behave in one way.
struct Kind {
    std::string_view classes; ///< A list of words. One that ends with * is a prefix.
    std::function<std::unique_ptr<Behaviour>(const Setup&)> make;
};

template <class Class, class... Arguments>
Kind kind(std::string_view classes, Arguments... arguments) {
    return {classes, [=](const Setup& setup) { return std::make_unique<Class>(setup, arguments...); }};
}

using Kinds = std::vector<Kind>;

// One for each file of this folder.
Kinds device_kinds();
Kinds relay_kinds();
Kinds manager_kinds();
Kinds multisource_kinds();
Kinds counter_kinds();
Kinds game_rule_kinds();
Kinds door_kinds();
Kinds button_kinds();
Kinds wall_kinds();
Kinds platform_kinds();
Kinds train_kinds();
Kinds track_train_kinds();
Kinds trigger_kinds();
Kinds hurt_kinds();
Kinds fall_catch_kinds();
Kinds monster_kinds();
Kinds change_value_kinds();
Kinds condition_kinds();
Kinds set_origin_kinds();
Kinds inventory_kinds();
Kinds random_kinds();
Kinds explosion_kinds();
std::unique_ptr<Behaviour> make_spawn_point(const Setup& setup);

/// `is_known` is false for a class that is not the game's own, or the catch.
std::unique_ptr<const Behaviour> make_behaviour(const Setup& setup, bool is_known);
/// That of an entity with no keys. None for a class that we know nothing of.
std::optional<Profile> profile_of_class(const Game& game, std::string_view classname);

} // namespace maplint
