#pragma once

#include "libmap/base/system.h"

#include <atomic>

namespace maplint {

/// Paths are UTF-8 strings everywhere in maplint; on Windows only these two conversions keep them whole.
fs::path to_path(std::string_view utf8);
std::string to_utf8(const fs::path& path);

/// The system's words for the failure of the last call.
std::string last_system_error();

/// `name` is what messages call the file. Throws FileError.
std::unique_ptr<FileReader> open_file(const fs::path& path, std::string name);
inline std::unique_ptr<FileReader> open_file(const fs::path& path) {
    return open_file(path, to_utf8(path));
}

/// While it lives, it notes whether open_file() opens one file, by whatever path. One at a time.
class ReadWatch {
public:
    explicit ReadWatch(const fs::path& path);
    ReadWatch(const ReadWatch&) = delete;
    ReadWatch& operator=(const ReadWatch&) = delete;
    ~ReadWatch();

    bool was_read() const { return was_read_; }

private:
    friend std::unique_ptr<FileReader> open_file(const fs::path& path, std::string name);

    std::optional<FileIdentity> identity_;
    std::atomic<bool> was_read_ = false;
};

/// Reads a file that only maplint or an editor reads. Throws FileError when it is not plain text.
std::shared_ptr<const Source> read_plain_text(const FileReader& file, const Limit& limit);

/// Without dots. Unlike lexically_normal() with mingw, it keeps a network path whole.
fs::path normal_path(const fs::path& path);
/// Absolute, without dots, and without a closing separator.
fs::path absolute_path(const fs::path& path);
/// The rest of `path`, if it is `folder` or lies under it. No link is followed.
std::optional<fs::path> path_under(const fs::path& folder, const fs::path& path);
/// The top of the file system, of a drive or of a network share.
bool is_top_of_drive(const fs::path& absolute);

} // namespace maplint
