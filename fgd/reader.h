#pragma once

#include "fgd/entity_class.h"
#include "libmap/base/diagnostic.h"

#include <memory>

namespace maplint::fgd {

struct Include {
    std::string name;
    SourceLocation location;
    std::size_t classes_before = 0;
};

struct FgdFile {
    std::shared_ptr<const Source> source;
    std::vector<EntityClass> classes;
    std::vector<SourceLocation> locations; ///< Of each class.
    std::vector<Include> includes;
    std::vector<Diagnostic> diagnostics;
    std::vector<std::string> malformed; ///< The names of the classes that were left out, where known.
};

/// Reads the Hammer, J.A.C.K. and TrenchBroom dialects. A malformed class gives a diagnostic and is left out.
FgdFile read_fgd(std::shared_ptr<const Source> source);

} // namespace maplint::fgd
