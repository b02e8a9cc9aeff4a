#pragma once

#include "libmap/base/bytes.h"

#include <chrono>
#include <compare>
#include <filesystem>
#include <optional>

// What each system does in its own way. With mingw, std::filesystem knows no links and lists no long path.
namespace maplint {

namespace fs = std::filesystem;

#ifdef _WIN32
constexpr bool is_windows = true;
#else
constexpr bool is_windows = false;
#endif

/// The same for every path that leads to one file.
struct FileIdentity {
    std::uint64_t device = 0;
    std::uint64_t number = 0;

    friend auto operator<=>(const FileIdentity&, const FileIdentity&) = default;
};

using FileTime = std::chrono::sys_time<std::chrono::microseconds>;

/// Both follow links, and give none where there is no such file.
std::optional<FileIdentity> identity_of(const fs::path& path);
std::optional<FileTime> modified_time(const fs::path& path);

struct DiskEntry {
    enum class Kind : std::uint8_t { file, folder, other };

    std::string name;
    Kind kind = Kind::other; ///< Of what it leads to. What cannot even be looked at counts as a file.
    bool is_link = false;    ///< A symbolic link, or a junction.
};

/// Empty when there is no such folder. Throws FileError when it cannot be read.
std::vector<DiskEntry> list_folder(const fs::path& folder);
/// Absolute, with every link on the way followed. The file need not exist.
fs::path real_path(const fs::path& path);
/// Whether this system takes two names for one, though they differ in letters outside ASCII.
bool is_same_name_here(std::string_view a, std::string_view b);

/// Throws FileError.
std::unique_ptr<FileReader> open_reader(const fs::path& path, std::string name);

/// While one lives, other runs of maplint wait before they lock the same file. It leaves nothing on disk.
class FileLock {
public:
    explicit FileLock(const fs::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
#ifdef _WIN32
    void* mutex_;
#else
    int folder_;
#endif
};

/// The file of this program. Empty where the system does not say.
fs::path program_path();

/// For the rest of the run, local time is UTC.
void use_utc();

} // namespace maplint
