#include "libmap/base/limits.h"

#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {

void Limit::refuse(std::string_view file) const {
    throw LimitError(file, excess());
}

std::string Limit::excess() const {
    return in_bytes ? fmt::format("over maplint's limit of {} for {}", byte_size(most), what)
                    : fmt::format("over maplint's limit of {} {}", most, what);
}

} // namespace maplint
