#ifndef _WIN32

#include "libmap/base/disk.h"

#include <cerrno>
#include <cstdlib>
#include <ctime>
#include <dirent.h>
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

struct CloseListing {
    void operator()(DIR* listing) const { ::closedir(listing); }
};

/// `type` is what the listing says. Some file systems say nothing.
DiskEntry entry_of(const fs::path& folder, std::string_view name, unsigned char type) {
    if (type == DT_REG || type == DT_DIR) {
        return {std::string(name), type == DT_REG ? DiskEntry::Kind::file : DiskEntry::Kind::folder};
    }
    const fs::path path = folder / name;
    std::error_code trouble;
    DiskEntry entry{std::string(name), DiskEntry::Kind::other,
                    type == DT_LNK || fs::is_symlink(path, trouble)};
    const fs::file_status status = fs::status(path, trouble);
    if (fs::is_directory(status)) {
        entry.kind = DiskEntry::Kind::folder;
    } else if (fs::is_regular_file(status) || trouble == std::errc::permission_denied) {
        entry.kind = DiskEntry::Kind::file;
    }
    return entry;
}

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

// Not fs::directory_iterator, which builds a whole path for each entry and so takes five times as long.
std::vector<DiskEntry> list_folder(const fs::path& folder) {
    std::vector<DiskEntry> entries;
    const std::unique_ptr<DIR, CloseListing> listing(::opendir(folder.c_str()));
    while (listing) {
        errno = 0;
        const dirent* found = ::readdir(listing.get());
        if (found == nullptr) {
            break;
        }
        if (const std::string_view name = found->d_name; name != "." && name != "..") {
            entries.push_back(entry_of(folder, name, found->d_type));
        }
    }
    if (errno != 0 && errno != ENOENT && errno != ENOTDIR) {
        throw FileError(to_utf8(folder), "cannot be read: " + last_system_error());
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
