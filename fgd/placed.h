#pragma once

#include "libmap/entity.h"
#include "libscript/class_keys.h"

#include <map>

namespace maplint::fgd {

/// What the entities of one class in real maps show of it.
struct Placed {
    std::size_t with_brushes = 0;
    std::size_t points = 0;
    std::uint32_t flags = 0;
    std::map<std::string, script::KeyType> keys; ///< Each with the type that all its values fit.

    void add(const Entity& entity);
    void add(const Placed& other);

private:
    void add_key(const std::string& name, script::KeyType type);
};

} // namespace maplint::fgd
