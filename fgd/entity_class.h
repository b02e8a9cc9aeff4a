#pragma once

#include "libmap/base/numbers.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace maplint::fgd {

/// One line of a choices or flags list.
struct Choice {
    std::string value;
    std::string label;
    bool on_by_default = false;
    std::string help;

    friend bool operator==(const Choice&, const Choice&) = default;
};

struct Property {
    std::string key;
    std::string type; ///< In lower case.
    std::string label;
    std::optional<std::string> default_value;
    std::string help;
    std::vector<Choice> choices;

    /// The bits that its flags or choices give a meaning.
    std::uint32_t bits() const {
        std::uint32_t all = 0;
        for (const Choice& choice : choices) {
            all |= static_cast<std::uint32_t>(read_int(choice.value).value);
        }
        return all;
    }

    friend bool operator==(const Property&, const Property&) = default;
};

/// size(...), color(...) and the like.
struct Helper {
    std::string name;
    std::string arguments;

    friend bool operator==(const Helper&, const Helper&) = default;
};

enum class ClassKind : std::uint8_t { base, point, solid };

struct EntityClass {
    ClassKind kind = ClassKind::point;
    std::string name;
    std::string description;
    std::vector<std::string> bases;
    std::vector<Helper> helpers;
    std::vector<Property> properties;

    friend bool operator==(const EntityClass&, const EntityClass&) = default;
};

} // namespace maplint::fgd
