#pragma once

#include "liblint/jobs/audit/suspicion.h"
#include "liblint/site/surroundings.h"

namespace maplint {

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
