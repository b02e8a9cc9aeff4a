#include "fgd/placed.h"

#include "libmap/base/numbers.h"
#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

namespace maplint::fgd {
namespace {

script::KeyType type_of_value(std::string_view value) {
    using script::KeyType;
    if (read_int(value).whole) {
        return KeyType::integer;
    }
    constexpr std::array by_asset_kind{KeyType::text, KeyType::model, KeyType::sprite, KeyType::sound};
    return by_asset_kind[static_cast<std::size_t>(kind_of(value))];
}

} // namespace

void Placed::add(const Entity& entity) {
    ++(entity.brush_model ? with_brushes : points);
    flags |= static_cast<std::uint32_t>(entity.integer("spawnflags"));
    for (const Pair& pair : entity.pairs) {
        // The editor and the compiler write these by themselves.
        const bool is_automatic = is_one_of(pair.key, {"classname", "origin", "spawnflags", "angle"}) ||
                                  (pair.key == "model" && entity.brush_model);
        if (!is_automatic && !pair.value.empty()) {
            add_key(std::string(pair.key), type_of_value(pair.value));
        }
    }
}

void Placed::add(const Placed& other) {
    with_brushes += other.with_brushes;
    points += other.points;
    flags |= other.flags;
    for (const auto& [name, type] : other.keys) {
        add_key(name, type);
    }
}

void Placed::add_key(const std::string& name, script::KeyType type) {
    script::KeyType& known = keys.try_emplace(name, type).first->second;
    known = known == type ? type : script::KeyType::text;
}

} // namespace maplint::fgd
