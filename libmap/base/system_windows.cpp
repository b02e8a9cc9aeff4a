#ifdef _WIN32

#include "libmap/base/disk.h"
#include "libmap/base/text.h"

#include <cstdlib>
#include <ctime>
#include <windows.h>

namespace maplint {
namespace {

/// A long path in the form that Windows takes whatever its settings.
std::wstring for_windows(const fs::path& path) {
    std::wstring text = absolute_path(path).make_preferred().native();
    if (text.size() < MAX_PATH - 12) {
        return text;
    }
    return text.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + text.substr(1) : LR"(\\?\)" + text;
}

std::string words_for(DWORD error) {
    const bool is_in_use = error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION;
    return is_in_use ? "it is in use by another program"
                     : std::system_category().message(static_cast<int>(error));
}

/// Other programs may still read, write and delete the file.
class OpenHandle {
public:
    OpenHandle(const fs::path& path, DWORD access)
        : handle_(CreateFileW(for_windows(path).c_str(), access,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, nullptr)) {}
    OpenHandle(const OpenHandle&) = delete;
    OpenHandle& operator=(const OpenHandle&) = delete;
    ~OpenHandle() {
        if (is_open()) {
            CloseHandle(handle_);
        }
    }

    bool is_open() const { return handle_ != INVALID_HANDLE_VALUE; }
    HANDLE get() const { return handle_; }
    std::optional<BY_HANDLE_FILE_INFORMATION> information() const {
        BY_HANDLE_FILE_INFORMATION found{};
        return is_open() && GetFileInformationByHandle(handle_, &found) != 0 ? std::optional(found)
                                                                             : std::nullopt;
    }

private:
    HANDLE handle_;
};

std::uint64_t joined_halves(DWORD high, DWORD low) {
    return (std::uint64_t{high} << 32U) | low;
}

class DiskReader : public FileReader {
public:
    DiskReader(const fs::path& path, std::string name)
        : FileReader(std::move(name)), file_(path, GENERIC_READ) {
        const auto information = file_.information();
        if (!information) {
            fail();
        }
        if ((information->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
            throw FileError(this->name(), "cannot be read: it is not a file");
        }
        size_ = joined_halves(information->nFileSizeHigh, information->nFileSizeLow);
    }

    std::uint64_t size() const override { return size_; }

private:
    [[noreturn]] void fail() const {
        const DWORD error = GetLastError();
        throw FileError(name(), "cannot be read: " + words_for(error));
    }

    void fill(std::uint64_t offset, std::span<char> buffer) const override {
        OVERLAPPED start{};
        start.Offset = static_cast<DWORD>(offset);
        start.OffsetHigh = static_cast<DWORD>(offset >> 32U);
        DWORD count = 0;
        if (ReadFile(file_.get(), buffer.data(), static_cast<DWORD>(buffer.size()), &count, &start) == 0) {
            fail();
        }
        if (count != buffer.size()) {
            throw FileError(name(), "it changed while it was being read");
        }
    }

    OpenHandle file_;
    std::uint64_t size_ = 0;
};

/// Empty when the bytes are not UTF-8, as a name from a map may not be.
std::wstring wide_name(std::string_view name) {
    std::wstring wide(name.size(), L'\0');
    const auto size = static_cast<int>(name.size());
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, name.data(), size, wide.data(), size)));
    return wide;
}

} // namespace

std::optional<FileIdentity> identity_of(const fs::path& path) {
    const auto found = OpenHandle(path, 0).information();
    const std::uint64_t number = found ? joined_halves(found->nFileIndexHigh, found->nFileIndexLow) : 0;
    // Some network drives give every file the number 0.
    return number != 0 ? std::optional(FileIdentity{found->dwVolumeSerialNumber, number}) : std::nullopt;
}

std::optional<FileTime> modified_time(const fs::path& path) {
    const auto found = OpenHandle(path, 0).information();
    if (!found) {
        return std::nullopt;
    }
    constexpr std::chrono::seconds from_1601_to_1970{11'644'473'600};
    const std::uint64_t tenths =
        joined_halves(found->ftLastWriteTime.dwHighDateTime, found->ftLastWriteTime.dwLowDateTime);
    return FileTime(std::chrono::microseconds(tenths / 10) - from_1601_to_1970);
}

std::vector<DiskEntry> list_folder(const fs::path& folder) {
    std::vector<DiskEntry> entries;
    WIN32_FIND_DATAW found{};
    const HANDLE search = FindFirstFileW(for_windows(folder / "*").c_str(), &found);
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &found) != 0) {
        const bool is_folder = (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
        if (std::string name = to_utf8(found.cFileName); !is_one_of(name, {".", ".."})) {
            entries.push_back({std::move(name), is_folder ? DiskEntry::Kind::folder : DiskEntry::Kind::file,
                               (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0});
        }
    }
    const DWORD error = GetLastError();
    if (search != INVALID_HANDLE_VALUE) {
        FindClose(search);
    }
    if (error != ERROR_NO_MORE_FILES && error != ERROR_FILE_NOT_FOUND && error != ERROR_PATH_NOT_FOUND &&
        error != ERROR_DIRECTORY) {
        throw FileError(to_utf8(folder), "cannot be read: " + words_for(error));
    }
    return entries;
}

fs::path real_path(const fs::path& path) {
    const OpenHandle file(path, 0);
    std::wstring real(32'768, L'\0');
    const DWORD size = file.is_open() ? GetFinalPathNameByHandleW(file.get(), real.data(),
                                                                  static_cast<DWORD>(real.size()), 0)
                                      : 0;
    real.resize(size < real.size() ? size : 0);
    return real.empty() ? absolute_path(path) : to_path(to_utf8(real));
}

bool is_same_name_here(std::string_view a, std::string_view b) {
    const std::wstring first = wide_name(a);
    return !first.empty() &&
           CompareStringOrdinal(first.c_str(), -1, wide_name(b).c_str(), -1, TRUE) == CSTR_EQUAL;
}

std::unique_ptr<FileReader> open_reader(const fs::path& path, std::string name) {
    return std::make_unique<DiskReader>(path, std::move(name));
}

// Runs may spell one folder in many ways, so the lock goes by the file's name alone.
FileLock::FileLock(const fs::path& path)
    : mutex_(CreateMutexW(nullptr, FALSE, wide_name("maplint " + lower(to_utf8(path.filename()))).c_str())) {
    if (mutex_ != nullptr) {
        WaitForSingleObject(mutex_, INFINITE);
    }
}

FileLock::~FileLock() {
    if (mutex_ != nullptr) {
        ReleaseMutex(mutex_);
        CloseHandle(mutex_);
    }
}

fs::path program_path() {
    constexpr DWORD longest = 32768;
    std::wstring path(longest, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest));
    return path;
}

void use_utc() {
    _putenv_s("TZ", "UTC0");
    _tzset();
}

} // namespace maplint

#endif
