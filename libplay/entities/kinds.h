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

/// `is_known` is false for a class that is not the game's own, or the catch.
std::unique_ptr<const Behaviour> make_behaviour(const Setup& setup, bool is_known);
/// That of an entity with no keys. None for a class that we know nothing of.
std::optional<Profile> profile_of_class(const Game& game, std::string_view classname);

} // namespace maplint
