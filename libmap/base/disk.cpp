#include "libmap/base/disk.h"

#include "libmap/base/text.h"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>

#ifndef _WIN32
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace maplint {
namespace {

#ifndef _WIN32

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

#else

class DiskReader : public FileReader {
public:
    DiskReader(const fs::path& path, std::string name) : FileReader(std::move(name)) {
        // This fails on a folder or a pipe, where opening would not, or would wait for ever.
        std::error_code failure;
        size_ = fs::file_size(path, failure);
        if (failure) {
            throw FileError(this->name(), "cannot be read: " + failure.message());
        }
        file_.pubsetbuf(nullptr, 0);
        if (file_.open(path, std::ios::in | std::ios::binary) == nullptr) {
            throw FileError(this->name(), "cannot be read: " + last_system_error());
        }
    }

    std::uint64_t size() const override { return size_; }

private:
    void fill(std::uint64_t offset, std::span<char> buffer) const override {
        if (offset != position_) {
            file_.pubseekpos(static_cast<std::streamoff>(offset));
        }
        const auto wanted = static_cast<std::streamsize>(buffer.size());
        if (file_.sgetn(buffer.data(), wanted) != wanted) {
            throw FileError(name(), "it changed while it was being read");
        }
        position_ = offset + buffer.size();
    }

    mutable std::filebuf file_;
    mutable std::uint64_t position_ = 0;
    std::uint64_t size_ = 0;
};

#endif

} // namespace

std::string last_system_error() {
    return std::generic_category().message(errno);
}

std::unique_ptr<FileReader> open_file(const fs::path& path, std::string name) {
    return std::make_unique<DiskReader>(path, std::move(name));
}

std::shared_ptr<const Source> read_plain_text(const FileReader& file, const Limit& limit) {
    auto source = file.read_all(limit);
    if (const auto encoding = foreign_encoding(source->text())) {
        throw FileError(file.name(),
                        fmt::format("it is saved as {}; save it as plain UTF-8 text", *encoding));
    }
    return source;
}

std::optional<fs::path> find_in_folder(const fs::path& folder, std::string_view name) {
    std::error_code failure;
    if (fs::path as_spelt = folder / to_path(name); fs::exists(as_spelt, failure)) {
        return as_spelt;
    }
    std::optional<fs::path> found;
    for (fs::directory_iterator it(folder.empty() ? "." : folder, failure), end; it != end;
         it.increment(failure)) {
        fs::path entry = folder / it->path().filename();
        if (iequals(to_utf8(entry.filename()), name) && (!found || entry < *found)) {
            found = std::move(entry);
        }
    }
    return found;
}

fs::path absolute_path(const fs::path& path) {
    const fs::path whole = fs::absolute(path.empty() ? "." : path).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

} // namespace maplint
