#pragma once

#include "libplay/entities/hurt.h"

#include <string>

namespace maplint {

/// "they die after 9.5 s, or 19.5 s with full armour"
std::string survival_words(const Hurt& hurt);
/// "deals 10 burn and freeze damage a second"
std::string effect_words(const Hurt& hurt);

} // namespace maplint
