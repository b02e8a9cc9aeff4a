#pragma once

#include <string_view>

namespace maplint {

/// A line on stderr.
void log_step(std::string_view text);

} // namespace maplint
