#pragma once

#include "libscript/symbols.h"

namespace maplint::script {

/// The value of a constant expression: literals, named constants, signs, + - * / << and |.
std::optional<double> number_value(const Symbols& symbols, Expression expression);

} // namespace maplint::script
