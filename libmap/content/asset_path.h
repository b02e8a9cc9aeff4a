#pragma once

#include "libmap/base/text.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Paths as maps, scripts and lists write them. They are text: nothing here looks at a disk.
namespace maplint {

enum class AssetKind : std::uint8_t { other, model, sprite, sound };

std::string_view file_name_of(std::string_view path);
/// With its closing /, or empty.
std::string_view folder_of(std::string_view path);
/// Without the dot, or empty.
std::string_view extension_of(std::string_view path);
std::string_view without_extension(std::string_view path);
AssetKind kind_of_extension(std::string_view extension);

/// Inline, as it is asked of every value of every entity.
inline AssetKind kind_of(std::string_view path) {
    for (const std::size_t size : {2U, 3U, 4U}) {
        if (path.size() > size && path[path.size() - size - 1] == '.') {
            return path[path.size() - size] > '9' ? kind_of_extension(path.substr(path.size() - size))
                                                  : AssetKind::other;
        }
    }
    return AssetKind::other;
}

inline bool is_picture(std::string_view path) {
    return iends_with(path, ".tga") || iends_with(path, ".bmp");
}

/// `base` and `value` joined, with forward slashes and with . and .. resolved as text.
/// None when that climbs out of the root.
std::optional<std::string> join_path(std::string_view base, std::string_view value);

/// A Mac keeps a file's attributes in a second one, whose name starts with "._".
inline bool is_mac_companion(std::string_view path) {
    return file_name_of(path).starts_with("._");
}

inline bool is_compiled_map(std::string_view path) {
    return iends_with(path, ".bsp") && !is_mac_companion(path);
}

/// A drive letter or a network share.
bool is_absolute(std::string_view value);

/// What the engine makes of backslashes in an entity's value: each swallows the character after it.
std::string after_entity_escapes(std::string_view value);

} // namespace maplint
