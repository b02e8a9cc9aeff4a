#include "libmap/content/archive_stream.h"

#include "libmap/base/text.h"

namespace maplint {

ArchiveStream::ArchiveStream(const fs::path& path) : name_(to_utf8(path)) {
    if (open_file(path)->size() == 0) {
        throw FileError(name_, "the file is empty");
    }
    archive_read_support_format_zip_seekable(archive_.get());
    archive_read_support_format_7zip(archive_.get());
    archive_read_support_format_rar(archive_.get());
    archive_read_support_format_rar5(archive_.get());
    constexpr std::size_t block = 64 * limits::kib;
#ifdef _WIN32
    const int status = archive_read_open_filename_w(archive_.get(), path.c_str(), block);
#else
    const int status = archive_read_open_filename(archive_.get(), path.c_str(), block);
#endif
    if (status != ARCHIVE_OK) {
        fail();
    }
}

std::optional<ArchiveEntry> ArchiveStream::next() {
    archive_entry* header = nullptr;
    const int status = archive_read_next_header(archive_.get(), &header);
    if (status == ARCHIVE_EOF) {
        return std::nullopt;
    }
    if (status < ARCHIVE_WARN) {
        fail();
    }
    if (archive_entry_is_encrypted(header) != 0) {
        throw FileError(name_, "it is protected by a password");
    }
#ifdef _WIN32
    const wchar_t* wide = archive_entry_pathname_w(header);
    const std::string path = wide != nullptr ? to_utf8(fs::path(wide)) : "";
#else
    const char* bytes = archive_entry_pathname(header);
    const std::string path = bytes != nullptr ? bytes : "";
#endif
    const auto type = archive_entry_filetype(header);
    ArchiveEntry entry{replace_all(path, "\\", "/"),
                       static_cast<std::uint64_t>(std::max<la_int64_t>(archive_entry_size(header), 0)),
                       type == AE_IFDIR,
                       (type != AE_IFDIR && type != AE_IFREG) || archive_entry_hardlink(header) != nullptr};
    limits::archive_entries.enforce(++entries_, name_);
    limits::archive_bytes.enforce(claimed_bytes_ += entry.size, name_);
    return entry;
}

std::string_view ArchiveStream::read() {
    const la_ssize_t size = archive_read_data(archive_.get(), buffer_.data(), buffer_.size());
    if (size < 0) {
        fail();
    }
    limits::archive_bytes.enforce(real_bytes_ += static_cast<std::uint64_t>(size), name_);
    return {buffer_.data(), static_cast<std::size_t>(size)};
}

void ArchiveStream::fail() const {
    throw FileError(name_, "cannot be read as a .zip, .7z or .rar: " + archive_reason(archive_.get()));
}

} // namespace maplint
