#pragma once

#include "liblint/findings/settings_file.h"
#include "liblint/jobs/request.h"

namespace maplint {

/// What the request and one maplint.toml say together.
struct RunSettings {
    /// Throws FileError, and UsageError for a name that is no rule's.
    RunSettings(const Request& request, const std::optional<fs::path>& path, const Baseline* baseline);

    SettingsFile file; ///< Empty when there is none.
    ContentPaths content_paths;
    Policy policy;
    std::vector<std::string> remarks; ///< On what the file says, and is not done.

private:
    void take_roots_of_file(const fs::path& path);
};

std::optional<fs::path> settings_file_above(const fs::path& folder);

} // namespace maplint
