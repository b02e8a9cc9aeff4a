#pragma once

#include "libplay/map/map_entities.h"
#include "libplay/run/happening.h"

#include <string>

namespace maplint {

/// What follows the entity in a sentence: "starts to open". Empty for one that only passes a firing on.
std::string happening_words(const MapEntities& entities, const Happening& happening);
std::string halt_words(const MapEntities& entities, const Halt& halt);
/// The rule of `check` that finds it. Empty for the limit.
std::string_view rule_of(const MapEntities& entities, const Halt& halt);

} // namespace maplint
