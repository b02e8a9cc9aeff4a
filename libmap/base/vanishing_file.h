#pragma once

#include <cstdio>
#include <filesystem>

// The system calls behind StagedFile. A failure leaves its cause in errno.
namespace maplint {

/// A new file that disappears when it is closed or the process ends, unless it is kept first.
std::FILE* open_vanishing_file(const std::filesystem::path& path);
/// Makes it a lasting file at `path`, with the owner and permissions of `like` where that exists.
bool keep_vanishing_file(std::FILE* file, const std::filesystem::path& path,
                         const std::filesystem::path& like);
bool write_through(std::FILE* file);
bool may_write(const std::filesystem::path& path);

} // namespace maplint
