#pragma once

#include <string_view>

namespace maplint {

void set_verbose(bool verbose);
bool is_verbose();
/// A line on stderr, with -v.
void log_step(std::string_view text);

} // namespace maplint
