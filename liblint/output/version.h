#pragma once

#include <string_view>

namespace maplint {

constexpr std::string_view program_version() {
    return MAPLINT_VERSION;
}

} // namespace maplint
