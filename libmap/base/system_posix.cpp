#ifndef _WIN32

#include "libmap/base/disk.h"

#include <cstdlib>
#include <ctime>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace maplint {
namespace {

/// One system call for each range, where a stream makes two.
class DiskReader : public FileReader {
public:
    // Without O_NONBLOCK, opening a pipe would wait for ever.
    DiskReader(const fs::path& path, std::string name)
        : FileReader(std::move(name)), file_(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)) {
        struct stat status{};
        const bool opened = file_ >= 0 && ::fstat(file_, &status) == 0;
        if (!opened || !S_ISREG(status.st_mode)) {
            const std::string reason = opened ? "it is not a file" : last_system_error();
            if (file_ >= 0) {
                ::close(file_);
            }
            throw FileError(this->name(), "cannot be read: " + reason);
        }
        size_ = static_cast<std::uint64_t>(status.st_size);
    }
    DiskReader(const DiskReader&) = delete;
    DiskReader& operator=(const DiskReader&) = delete;
    ~DiskReader() override { ::close(file_); }

    std::uint64_t size() const override { return size_; }

private:
    void fill(std::uint64_t offset, std::span<char> buffer) const override {
        while (!buffer.empty()) {
            const ssize_t count = ::pread(file_, buffer.data(), buffer.size(), static_cast<off_t>(offset));
            if (count <= 0) {
                throw FileError(name(), count == 0 ? "it changed while it was being read"
                                                   : "cannot be read: " + last_system_error());
            }
            offset += static_cast<std::uint64_t>(count);
            buffer = buffer.subspan(static_cast<std::size_t>(count));
        }
    }

    int file_;
    std::uint64_t size_ = 0;
};

} // namespace

std::optional<FileIdentity> identity_of(const fs::path& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? std::optional(FileIdentity{status.st_dev, status.st_ino})
                                              : std::nullopt;
}

std::optional<FileTime> modified_time(const fs::path& path) {
    std::error_code failure;
    const fs::file_time_type time = fs::last_write_time(path, failure);
    return failure
               ? std::nullopt
               : std::optional(std::chrono::floor<FileTime::duration>(std::chrono::file_clock::to_sys(time)));
}

std::vector<DiskEntry> list_folder(const fs::path& folder) {
    std::vector<DiskEntry> entries;
    std::error_code failure;
    for (fs::directory_iterator it(folder, failure), end; it != end; it.increment(failure)) {
        std::error_code trouble;
        DiskEntry& entry = entries.emplace_back(
            DiskEntry{*--it->path().end(), DiskEntry::Kind::other, it->is_symlink(trouble)});
        if (it->is_directory(trouble)) {
            entry.kind = DiskEntry::Kind::folder;
        } else if (it->is_regular_file(trouble) || trouble == std::errc::permission_denied) {
            entry.kind = DiskEntry::Kind::file;
        }
    }
    if (failure && failure != std::errc::no_such_file_or_directory && failure != std::errc::not_a_directory) {
        throw FileError(to_utf8(folder), "cannot be read: " + failure.message());
    }
    return entries;
}

fs::path real_path(const fs::path& path) {
    std::error_code failure;
    fs::path real = fs::weakly_canonical(fs::absolute(path.empty() ? "." : path), failure);
    return failure ? absolute_path(path) : real;
}

bool is_same_name_here(std::string_view /*a*/, std::string_view /*b*/) {
    return false;
}

std::unique_ptr<FileReader> open_reader(const fs::path& path, std::string name) {
    return std::make_unique<DiskReader>(path, std::move(name));
}

// The lock is on the folder, since writing the file puts a new one in its place.
FileLock::FileLock(const fs::path& path)
    : folder_(::open(real_path(path).parent_path().c_str(), O_RDONLY | O_CLOEXEC)) {
    if (folder_ >= 0) {
        ::flock(folder_, LOCK_EX);
    }
}

FileLock::~FileLock() {
    if (folder_ >= 0) {
        ::close(folder_);
    }
}

fs::path program_path() {
    std::error_code failure;
    return fs::read_symlink("/proc/self/exe", failure);
}

void use_utc() {
    ::setenv("TZ", "UTC0", 1);
    ::tzset();
}

} // namespace maplint

#endif
