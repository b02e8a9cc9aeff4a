#pragma once

#include <string>
#include <vector>

namespace maplint {

/// What an archive holds, and how it is laid out.
struct ArchiveListing {
    std::string name;
    /// As they would lie in a root, with `wrapper` taken off.
    std::vector<std::string> files;
    std::string wrapper; ///< The extra folders around the content, with a closing /.
    /// Maps and their side files that lie outside maps/. `files` has them inside it.
    std::vector<std::string> loose;
    /// Files that lie outside `wrapper`.
    std::vector<std::string> outside;
    /// Links, and paths that are absolute or climb out.
    std::vector<std::string> unsafe;
};

} // namespace maplint
