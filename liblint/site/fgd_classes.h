#pragma once

#include "fgd/class_set.h"
#include <future>

namespace maplint {

/// The classes of some FGDs. They are parsed on another thread, while a map and its scripts are read.
class FgdClasses {
public:
    /// Reads the files at once, so that one that cannot be read stops the run. Throws FileError.
    explicit FgdClasses(const std::vector<std::string>& paths);
    /// Throws LimitError.
    const fgd::ClassSet& get() const { return parsed_.get(); }

private:
    std::shared_future<fgd::ClassSet> parsed_;
};

} // namespace maplint
