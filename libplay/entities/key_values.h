#pragma once

#include "libmap/base/geometry.h"

#include <cstdint>
#include <string>
#include <string_view>

// How the game holds the keys that trigger_changevalue, trigger_copyvalue and trigger_condition work on.
namespace maplint {

enum class KeyType : std::uint8_t { number, integer, vector, text };

KeyType type_of_key(std::string_view key);
/// Whether the game shows the key to other entities, and never changes it by itself.
bool stays_as_set(std::string_view key);
/// With all the digits that the game keeps.
std::string text_of(double number);
std::string text_of(Vec3 vector);
/// A single number stands for all three.
Vec3 vector_of(std::string_view text);
/// A vector stands for its length.
double number_of(std::string_view text);

} // namespace maplint
