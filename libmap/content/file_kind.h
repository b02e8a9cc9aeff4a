#pragma once

#include "libmap/base/bytes.h"

#include <optional>

namespace maplint {

enum class FileKind : std::uint8_t { map, script, archive, other };

struct KnownKind {
    FileKind kind;
    std::string_view words; ///< "a WAD of textures"
};

/// By its first bytes where they have a signature, and else by its name. None when neither tells.
std::optional<KnownKind> kind_of_file(const FileReader& file);

/// "a PNG image", where the first bytes of a file have a signature.
std::optional<std::string_view> content_by_signature(std::string_view start);
/// Whether the name ends like that of a map, or of a file that the game reads for one.
bool is_content_name(std::string_view name);

} // namespace maplint
