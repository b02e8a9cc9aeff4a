#pragma once

#include "fgd/entity_class.h"

#include <span>

namespace maplint::fgd {

enum class Editor : std::uint8_t {
    /// ASCII with labels only: the subset that all three editors load.
    hammer,
    /// Everything that the model holds.
    jack,
    /// Help text too, except on choices.
    trenchbroom,
};

/// A double quote in any text becomes a single one, and a line break a space, since Hammer has no escapes.
std::string write_fgd(std::span<const EntityClass> classes, Editor editor);

} // namespace maplint::fgd
