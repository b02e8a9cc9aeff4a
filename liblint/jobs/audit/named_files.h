#pragma once

#include "liblint/site/surroundings.h"

#include <compare>
#include <cstdint>
#include <string>

namespace maplint {

/// Files that something may need, which could not be followed.
struct Suspicion {
    /// What the end of the wildcard may stand for, where that is a *.
    enum class Reach : std::uint8_t { any_file, download, model, text };

    Reach reach = Reach::any_file;
    std::string why;
    std::string wildcard = "*";

    bool includes(std::string_view path) const;
    friend auto operator<=>(const Suspicion&, const Suspicion&) = default;
};

struct NamedFiles {
    std::vector<std::string> paths;
    std::optional<Suspicion> suspicion; ///< For a file that could not be read.
};

/// What a model, list, script or other text may name, when only its path tells what it is. Too many is better
/// than too few.
NamedFiles files_named_by(const Surroundings& around, const File& file);

/// The paths that a word of a script's data may stand for.
void add_paths_for(std::string_view word, std::vector<std::string>& paths);

} // namespace maplint
