#include "libmap/content/archive_stream.h"

#include "libmap/base/text.h"

#include <fmt/core.h>

#include <array>

namespace maplint {
namespace {

constexpr std::string_view has_password = "it is protected by a password";
constexpr std::string_view is_split = "it is one part of a split archive";
constexpr std::string_view rar_4_signature{"Rar!\x1A\x07\0", 7};

[[noreturn]] void refuse_archive(std::string_view name, std::string_view cause) {
    throw FileError(name, fmt::format("{}; unpack it and check the folder", cause));
}

/// What a RAR's first header says that libarchive cannot read whole.
std::optional<std::string_view> cause_in_header(std::string_view start) {
    if (start.starts_with(rar_4_signature) && start.size() >= 12) {
        const auto flags = field<std::uint16_t>(start, 10);
        constexpr std::array<std::pair<unsigned, std::string_view>, 3> causes{
            {{0x80, has_password}, {0x01, is_split}, {0x08, "it is a solid RAR, which cannot be read here"}}};
        for (const auto& [flag, cause] : causes) {
            if ((flags & flag) != 0) {
                return cause;
            }
        }
    }
    // In RAR 5, a checksum and a size come before the type. A main header then has two sets of flags.
    if (start.starts_with("Rar!\x1A\x07\x01") && start.size() >= 17) {
        const auto archive_flags =
            field<std::uint8_t>(start, (field<std::uint8_t>(start, 14) & 1U) != 0 ? 16 : 15);
        if (start[13] == 4 || (start[13] == 1 && (archive_flags & 1U) != 0)) {
            return start[13] == 4 ? has_password : is_split;
        }
    }
    return std::nullopt;
}

std::string_view likely_cause(std::string_view start, std::string_view librarys_words) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> causes{{
        {"encrypt", has_password},
        {"passphrase", has_password},
        {"volume", is_split},
        {"deflation-64", "it is packed with Deflate64, which cannot be read here"},
        {"ppmd", "it is packed with PPMd, which cannot always be read here"},
        {"compression method", "it is packed by a method that cannot be read here"},
        {"codec", "it is packed by a method that cannot be read here"},
    }};
    for (const auto& [words, cause] : causes) {
        if (contains(lower(librarys_words), words)) {
            return cause;
        }
    }
    if (start.starts_with(rar_4_signature)) {
        return "it is damaged, or a RAR 4 with a 4 MB window, which cannot be read here";
    }
    if (start.starts_with("7z")) {
        return "it is cut short or damaged, or packed with PPMd";
    }
    return start.starts_with("PK") || start.starts_with("Rar!")
               ? "it is cut short or damaged, or one part of a split archive"
               : "it is the last part of a split archive, or no .zip, .7z or .rar at all";
}

} // namespace

ArchiveStream::ArchiveStream(const fs::path& path)
    : file_(open_file(path)), name_(to_utf8(path)), start_(file_->read_start(32)) {
    if (start_.empty()) {
        throw FileError(name_, "the file is empty");
    }
    if (const std::optional<std::string_view> cause = cause_in_header(start_)) {
        refuse_archive(name_, *cause);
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
        refuse_archive(name_, has_password);
    }
#ifdef _WIN32
    const wchar_t* wide = archive_entry_pathname_w(header);
    const std::string path = wide != nullptr ? to_utf8(fs::path(wide)) : stored_zip_name();
#else
    const char* bytes = archive_entry_pathname(header);
    const std::string path = bytes != nullptr ? bytes : stored_zip_name();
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

/// libarchive gives no name for an entry that claims to be in UTF-8 and is not. It has just read that entry's
/// header, which ends with the name and an extra field.
std::string ArchiveStream::stored_zip_name() const {
    constexpr std::size_t fixed_size = 30;
    constexpr std::int64_t most_read = 4096;
    const std::int64_t end = archive_filter_bytes(archive_.get(), 0);
    const std::int64_t count = std::min(end, most_read);
    const std::string bytes = file_->read(end - count, count, "the header of an entry");
    for (std::size_t at = bytes.find("PK\3\4"); at != std::string::npos && at + fixed_size <= bytes.size();
         at = bytes.find("PK\3\4", at + 1)) {
        const std::size_t name_size = field<std::uint16_t>(bytes, at + 26);
        if (at + fixed_size + name_size + field<std::uint16_t>(bytes, at + 28) == bytes.size()) {
            return bytes.substr(at + fixed_size, name_size);
        }
    }
    refuse_archive(name_, "the name of an entry cannot be read");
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
    refuse_archive(name_, likely_cause(start_, archive_reason(archive_.get())));
}

} // namespace maplint
