#include "libplay/entities/key_values.h"

#include "libmap/base/numbers.h"
#include "libmap/base/view_map.h"

#include <fmt/core.h>

namespace maplint {

KeyType type_of_key(std::string_view key) {
    static const ViewSet integers =
        word_set("body effects flags impulse movetype renderfx rendermode sequence skin solid spawnflags");
    static const ViewSet vectors = word_set("angles avelocity basevelocity origin rendercolor velocity");
    static const ViewSet texts =
        word_set("classname globalname message model netname noise noise1 noise2 noise3 target targetname");
    if (integers.contains(key) || key.starts_with("$i_") || key.starts_with("iuser")) {
        return KeyType::integer;
    }
    if (vectors.contains(key) || key.starts_with("$v_") || key.starts_with("vuser")) {
        return KeyType::vector;
    }
    return texts.contains(key) || key.starts_with("$s_") ? KeyType::text : KeyType::number;
}

bool stays_as_set(std::string_view key) {
    static const ViewSet steady =
        word_set("armorvalue classname dmg globalname health max_health message netname noise noise1 "
                 "noise2 noise3 scale skin spawnflags");
    return steady.contains(key) || key.starts_with('$') ||
           key.substr(std::min<std::size_t>(key.size(), 1)).starts_with("user");
}

std::string text_of(double number) {
    constexpr double largest = 1e38;
    return std::abs(number) < largest ? fmt::format("{}", static_cast<float>(number)) : "0";
}

std::string text_of(Vec3 vector) {
    return fmt::format("{} {} {}", text_of(vector.x), text_of(vector.y), text_of(vector.z));
}

Vec3 vector_of(std::string_view text) {
    const Vec3 vector = read_vector(text);
    return words(text).size() == 1 ? Vec3{vector.x, vector.x, vector.x} : vector;
}

double number_of(std::string_view text) {
    const Vec3 vector = read_vector(text);
    return vector.y != 0 || vector.z != 0 ? length(vector) : vector.x;
}

} // namespace maplint
