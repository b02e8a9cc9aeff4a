#pragma once

#include "fgd/entity_class.h"

#include <limits>
#include <span>

namespace maplint::fgd {

/// How the game reads a key as a number, and what it does with one out of range.
struct NumberSpec {
    std::string_view key;
    bool is_integer = false;
    double lowest = -std::numeric_limits<double>::infinity();
    double instead_of_lower = 0;
    double highest = std::numeric_limits<double>::infinity();
};

/// The one definition of a class that the rules, the FGD and the docs all read.
struct BuiltinClass {
    EntityClass definition;
    std::vector<NumberSpec> numbers;
    /// Keys that the game reads and the FGD does not offer. One that ends with * is a prefix.
    std::vector<std::string_view> further_keys;
    /// Keys of an earlier version, each with what to do now.
    std::vector<std::pair<std::string_view, std::string_view>> retired_keys;

    const Property* property(std::string_view key) const;

    bool takes(std::string_view key) const;
};

namespace fall_catch {
constexpr std::string_view classname = "trigger_fall_catch";
constexpr std::uint32_t respawns = 1;
constexpr std::uint32_t logs = 2;
const BuiltinClass& definition();
/// The text of our script for the class.
std::string_view script();
} // namespace fall_catch

namespace hurt {
constexpr std::string_view classname = "trigger_hurt";
constexpr std::uint32_t fires_once = 1;
constexpr std::uint32_t starts_off = 2;
constexpr std::uint32_t ignores_players = 8;
constexpr std::uint32_t fires_only_for_players = 16;
constexpr std::uint32_t touches_only_players = 32;
constexpr std::uint32_t hurts_idle_monsters = 64;
constexpr std::uint32_t fall_damage = 32;
constexpr std::uint32_t blast_damage = 64;
constexpr std::uint32_t drown_damage = 16384;
constexpr std::uint32_t poison_damage = 131072;
const BuiltinClass& definition();
} // namespace hurt

std::span<const BuiltinClass* const> builtin_classes();
const BuiltinClass* find_builtin(std::string_view classname);

} // namespace maplint::fgd
