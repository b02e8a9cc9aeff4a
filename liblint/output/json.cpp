#include "liblint/output/json.h"

#include "libmap/base/text.h"

#include <nlohmann/json.hpp>

namespace maplint {

std::string json_text(const Json& document) {
    const std::string text = document.dump(2, ' ', true, Json::error_handler_t::replace);
    // In a CI log, ##[ starts a command wherever it stands.
    return replace_all(text, "##[", "##\\u005b") + "\n";
}

} // namespace maplint
