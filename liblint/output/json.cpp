#include "liblint/output/json.h"

#include "libmap/base/text.h"

#include <nlohmann/json.hpp>

namespace maplint {

std::string json_string(std::string_view text) {
    const std::string quoted =
        nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
    // In a CI log, ##[ starts a command wherever it stands.
    return replace_all(quoted, "##[", "##\\u005b");
}

} // namespace maplint
