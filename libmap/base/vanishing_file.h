#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>

// The system calls behind StagedFile. A failure leaves its cause in errno.
namespace maplint {

/// A new file that disappears when it is closed or the process ends, unless it is kept first.
std::FILE* open_vanishing_file(const std::filesystem::path& path);
/// Makes it a lasting file at `path`, with the owner and permissions of `like` where that exists.
bool keep_vanishing_file(std::FILE* file, const std::filesystem::path& path,
                         const std::filesystem::path& like);
/// Moves `path` over `target`. Gives the cause where that fails.
std::optional<std::string> replace_file(const std::filesystem::path& path,
                                        const std::filesystem::path& target);
bool write_through(std::FILE* file);
bool may_write(const std::filesystem::path& path);

} // namespace maplint
