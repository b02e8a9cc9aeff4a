#include "libmap/content/disk.h"

#include "libmap/text.h"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>

namespace maplint {
namespace {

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
