#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace maplint {

/// Its fields stay in the order in which they are given.
using Json = nlohmann::ordered_json;

/// Indented, in ASCII, and with a closing line break. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& document);

} // namespace maplint
