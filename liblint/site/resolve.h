#pragma once

#include "liblint/site/layout.h"

#include <string>

namespace maplint {

/// Who wrote a path, which decides how the game reads it and how much of it is worth remarking on.
enum class Writer : std::uint8_t {
    compiled_entity, ///< The engine stores the value, and each backslash swallows a character.
    mapper,          ///< A source map, a cfg, or a key that a script reads.
    other_file,      ///< A model, list or script, where backslashes and leading slashes are usual.
};

enum class PathFault : std::uint8_t {
    none,
    absolute,
    leaves_root,
    doubled_base,
    swallowed_character,
    backslash,
    leading_slash,
    content_folder,
    space,
    comma,
    odd_character,
    never_sent,
    like_stock, ///< The engine takes its name for that of a file that all players have.
    too_long,
};

/// A path as written, followed to its file.
struct Resolved {
    std::string written;
    std::string path; ///< From the root, spelt as written. Empty when it leads to no place in a root.
    std::string key;  ///< The path in lower case.
    Located located;
    PathFault fault = PathFault::none;
    std::string suggestion; ///< What to write instead, where the fault shows it.
};

Resolved resolve(const Layout& layout, std::string_view base, std::string_view value, Writer writer);
/// The file that a map_script or m_iszScriptFile value names.
Resolved resolve_script(const Layout& layout, std::string_view value);

} // namespace maplint
