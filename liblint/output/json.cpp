#include "liblint/output/json.h"

#include "libmap/base/text.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace maplint {

double hundredths(double number) {
    return std::isfinite(number * 100) ? (std::round(number * 100) / 100) + 0.0 : 0;
}

std::string json_text(const Json& value) {
    const std::string text = value.dump(-1, ' ', true, Json::error_handler_t::replace);
    // In a CI log, ##[ starts a command wherever it stands.
    return replace_all(text, "##[", "##\\u005b");
}

void write_json_list(const Json& document, std::size_t count,
                     const std::function<std::string(std::size_t)>& item_text, Console& console) {
    const std::string frame = json_text(document);
    const std::size_t inside_list = frame.rfind("[]") + 1;
    console.write(frame.substr(0, inside_list));
    for (std::size_t index = 0; index < count; ++index) {
        console.write(index == 0 ? "\n" : ",\n");
        console.write(item_text(index));
    }
    console.write(frame.substr(inside_list) + "\n");
}

} // namespace maplint
