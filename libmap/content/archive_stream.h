#pragma once

#include "libmap/base/disk.h"
#include "libmap/content/archive_handle.h"

#include <optional>

namespace maplint {

struct ArchiveEntry {
    std::string path;
    std::uint64_t size = 0; ///< As the header claims it.
    bool is_folder = false;
    bool is_link = false;
};

/// One pass over a .zip, .7z or .rar. Throws FileError, and LimitError past the limits on archives.
class ArchiveStream {
public:
    explicit ArchiveStream(const fs::path& path);

    std::optional<ArchiveEntry> next();
    /// The next part of the entry's content; empty at its end. It holds until the next call.
    std::string_view read();

private:
    [[noreturn]] void fail() const;
    std::string stored_zip_name() const;

    std::unique_ptr<FileReader> file_;
    std::string name_;
    std::string start_; ///< The first bytes, which tell the kind of archive.
    Utf8Names utf8_names_;
    ArchiveHandle archive_{archive_read_new(), archive_read_free};
    std::string buffer_ = std::string(256 * limits::kib, '\0');
    std::uint64_t entries_ = 0;
    std::uint64_t claimed_bytes_ = 0;
    std::uint64_t real_bytes_ = 0;
};

} // namespace maplint
