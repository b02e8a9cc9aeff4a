#pragma once

#include "liblint/output/console.h"

#include <nlohmann/json_fwd.hpp>

#include <functional>

namespace maplint {

/// Its fields stay in the order in which they are given.
using Json = nlohmann::ordered_json;

/// Rounded so for JSON, which has no number for what is not finite.
double hundredths(double number);

/// On one line, in ASCII. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& value);

/// Writes a document whose last value is an empty list, with `count` items in that list, one to a line. They
/// are made one at a time, since thousands of findings as one tree take more memory than checking them.
void write_json_list(const Json& document, std::size_t count,
                     const std::function<std::string(std::size_t)>& item_text, Console& console);

} // namespace maplint
