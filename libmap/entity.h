#pragma once

#include "libmap/base/geometry.h"
#include "libmap/base/hashed_text.h"
#include "libmap/base/source.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace maplint {

struct Pair {
    std::string_view key; ///< As the game takes it: see game_key().
    std::string_view value;
    std::uint32_t offset = 0;
    std::uint32_t key_code = HashedText(key).code;

    HashedText hashed_key() const { return {key, key_code}; }
    bool has_key(HashedText other) const { return key_code == other.code && other.is(key); }
};

struct Entity {
    std::vector<Pair> pairs; ///< In file order, with any repeats.
    std::string_view classname;
    std::string_view targetname;
    SourceLocation location;
    std::uint32_t index = 0;     ///< Among the blocks of its file.
    bool damaged = false;        ///< Its text is malformed, so its keys may not be what the game reads.
    bool waits_for_mess = false; ///< It is `damaged` only in that MESS has yet to work out some of its keys.
    Bounds bounds;               ///< Of its brushes, relative to its origin. Empty where they are not known.
    std::optional<std::uint32_t> brush_model; ///< N of "model" "*N".

    /// Its class and brushes, and each key without an expression, are what the compiler gets.
    bool is_read_whole() const { return !damaged || waits_for_mess; }
    /// The last pair of that key, which is the one that counts.
    const Pair* find(HashedText key) const {
        for (auto pair = pairs.rbegin(); pair != pairs.rend(); ++pair) {
            if (pair->has_key(key)) {
                return &*pair;
            }
        }
        return nullptr;
    }
    std::string_view get(HashedText key) const {
        const Pair* pair = find(key);
        return pair != nullptr ? pair->value : std::string_view{};
    }
    double number(HashedText key, double when_absent = 0) const;
    std::int32_t integer(HashedText key, std::int32_t when_absent = 0) const;
    bool has_flag(std::uint32_t bits) const;
    Vec3 origin() const;
    /// Pitch, yaw and roll, from `angles` and the older `angle`.
    Vec3 angles() const;
    SourceLocation location_of(const Pair& pair) const { return {location.source, pair.offset}; }

    /// Sets classname, targetname and brush_model from the pairs.
    void name_from_pairs();
};

/// A field that the engine keeps for every entity, and takes before the class sees the key.
bool is_entvar(HashedText key);
/// The key without trailing spaces, and in lower case if it is an entvar, since those match in any case.
std::string_view game_key(std::string_view written);
/// `func_door "gate"`, or the class alone.
std::string describe(const Entity& entity);

} // namespace maplint
