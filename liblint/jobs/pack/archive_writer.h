#pragma once

#include "liblint/analysis/release/wider_facts.h"
#include "libmap/base/disk.h"

#include <functional>

namespace maplint {

/// Throws FileError when two maps bring different files for one path.
void merge(PackList& all, const PackList& more);

bool is_writable_archive(std::string_view name);

/// Writes a .zip or .7z with no owners in it. Each file keeps its time, unless all get `fixed_time`.
/// Returns the archive's size. Throws FileError.
std::uint64_t write_archive(const fs::path& target, const PackList& files, std::optional<FileTime> fixed_time,
                            const std::function<void(std::size_t done)>& progress);

} // namespace maplint
