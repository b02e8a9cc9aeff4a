#pragma once

#include <string>
#include <string_view>

// JSON is written piece by piece: thousands of findings as one tree take longer than checking them.
namespace maplint {

/// In quotes and in ASCII. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

inline std::string json_string_or_null(std::string_view text) {
    return text.empty() ? "null" : json_string(text);
}

/// Gives the comma before each item of a list but the first.
class JsonList {
public:
    std::string_view next() {
        const bool is_first = empty_;
        empty_ = false;
        return is_first ? "\n  " : ",\n  ";
    }

private:
    bool empty_ = true;
};

} // namespace maplint
