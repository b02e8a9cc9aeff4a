#pragma once

#include "libmap/base/disk.h"

#include <cstdio>

namespace maplint {

/// New content for a file, which takes the old file's place only when it is whole. Until then it is held
/// in a file that the system removes when the process ends, so that even a kill leaves nothing behind.
/// Throws FileError.
class StagedFile {
public:
    explicit StagedFile(const fs::path& target);
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile();

    void write(std::string_view bytes);
    /// Has everything reach the disk, which is where a full one shows.
    void flush();
    /// Replaces the target. False, with the target untouched, when it has this content already.
    bool commit();

private:
    bool matches_target();
    [[noreturn]] void fail(const std::string& reason) const;

    std::string name_;
    fs::path target_;
    fs::path temporary_;
    std::FILE* file_ = nullptr;
};

/// False when the file had this content already.
bool write_file(const fs::path& target, std::string_view content);

} // namespace maplint
