#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace maplint {

/// Splits a Windows command line. No path can hold a quote, so unlike in C a backslash escapes none, and
/// "C:\Sven Co-op\" is a folder.
inline std::vector<std::string> split_windows_arguments(std::string_view line) {
    std::vector<std::string> arguments;
    bool is_quoted = false;
    bool is_in_argument = false;
    for (const char c : line) {
        if (!is_quoted && (c == ' ' || c == '\t')) {
            is_in_argument = false;
            continue;
        }
        if (!is_in_argument) {
            arguments.emplace_back();
            is_in_argument = true;
        }
        if (c == '"') {
            is_quoted = !is_quoted;
        } else {
            arguments.back() += c;
        }
    }
    return arguments;
}

/// On Windows: whether the console was opened for this program by a double click or a drop, and so closes
/// with it. Never so when a script or an editor has started it.
bool has_its_own_window();

} // namespace maplint
