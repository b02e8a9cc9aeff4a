#pragma once

#include "tools/maplint/session.h"

// Opening releases: the archive that is checked, and what --against names.
namespace maplint {

/// Null without --against. Call it before any job is made, since under --patch they find files in it.
/// Throws FileError.
std::unique_ptr<const EarlierRelease> open_earlier_release(Session& session);

/// Adds a job for each of its maps, and for a patch those of the earlier release that it may change.
/// Throws FileError.
Release open_archive(Session& session, const fs::path& path, const EarlierRelease* earlier,
                     std::vector<Job>& jobs);

/// Has each job compared with the earlier release, and says where that shows nothing.
void compare_with(const EarlierRelease* earlier, std::vector<Job>& jobs, Console& console);

} // namespace maplint
