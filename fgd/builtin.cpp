#include "fgd/builtin.h"

#include <algorithm>
#include <array>

namespace maplint::fgd {

const Property* BuiltinClass::property(std::string_view key) const {
    const auto found = std::ranges::find(definition.properties, key, &Property::key);
    return found != definition.properties.end() ? &*found : nullptr;
}

bool BuiltinClass::takes(std::string_view key) const {
    return property(key) != nullptr || std::ranges::any_of(further_keys, [key](std::string_view known) {
               return known.ends_with('*') ? key.starts_with(known.substr(0, known.size() - 1))
                                           : key == known;
           });
}

std::span<const BuiltinClass* const> builtin_classes() {
    static const std::array classes{&fall_catch::definition(), &hurt::definition()};
    return classes;
}

const BuiltinClass* find_builtin(std::string_view classname) {
    for (const BuiltinClass* builtin : builtin_classes()) {
        if (builtin->definition.name == classname) {
            return builtin;
        }
    }
    return nullptr;
}

} // namespace maplint::fgd
