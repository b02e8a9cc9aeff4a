#include "libmap/base/vanishing_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include <vector>

namespace maplint {

#ifdef _WIN32

namespace {

int errno_for(DWORD error) {
    if (error == ERROR_PATH_NOT_FOUND) {
        return ENOENT;
    }
    return error == ERROR_DISK_FULL ? ENOSPC : EACCES;
}

void copy_access_list(const std::filesystem::path& from, const std::filesystem::path& to) {
    DWORD size = 0;
    GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> descriptor(size);
    if (size > 0 &&
        GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, descriptor.data(), size, &size) != 0) {
        SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, descriptor.data());
    }
}

bool set_delete_on_close(std::FILE* file, bool on) {
    FILE_DISPOSITION_INFO disposition{on};
    return SetFileInformationByHandle(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))),
                                      FileDispositionInfo, &disposition, sizeof disposition) != 0;
}

} // namespace

std::FILE* open_vanishing_file(const std::filesystem::path& path) {
    const HANDLE handle = CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE | DELETE, 0, nullptr,
                                      CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        errno = errno_for(GetLastError());
        return nullptr;
    }
    std::FILE* file = _fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_BINARY), "w+b");
    if (file != nullptr) {
        set_delete_on_close(file, true);
    }
    return file;
}

bool keep_vanishing_file(std::FILE* file, const std::filesystem::path&, const std::filesystem::path&) {
    // Where the mark could not be set it cannot be cleared either; the rename tells whether the file lasted.
    set_delete_on_close(file, false);
    return true;
}

namespace {

/// A rename says "access denied" for a file that is open too. Opening it alone tells the two apart.
std::string why_not_replaced(const std::filesystem::path& target) {
    HANDLE alone = CreateFileW(target.c_str(), GENERIC_WRITE | DELETE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (alone != INVALID_HANDLE_VALUE) {
        CloseHandle(alone);
    } else if (const DWORD error = GetLastError();
               error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION) {
        return "it is in use by another program";
    }
    return "you have no permission to change it";
}

} // namespace

std::optional<std::string> replace_file(const std::filesystem::path& path,
                                        const std::filesystem::path& target) {
    copy_access_list(target, path);
    // A virus scanner or an indexer holds a file only for a moment.
    constexpr int tries = 20;
    for (int tried = 1; MoveFileExW(path.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) == 0; ++tried) {
        const DWORD error = GetLastError();
        if (error != ERROR_SHARING_VIOLATION && error != ERROR_LOCK_VIOLATION &&
            error != ERROR_ACCESS_DENIED) {
            return std::system_category().message(static_cast<int>(error));
        }
        if (tried == tries) {
            return why_not_replaced(target);
        }
        Sleep(100);
    }
    return std::nullopt;
}

bool write_through(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool may_write(const std::filesystem::path& path) {
    return _waccess(path.c_str(), 2) == 0;
}

#else

std::FILE* open_vanishing_file(const std::filesystem::path& path) {
#ifdef O_TMPFILE
    if (const int nameless = open(path.parent_path().c_str(), O_TMPFILE | O_RDWR, 0666); nameless >= 0) {
        return fdopen(nameless, "w+b");
    }
#endif
    // FAT and network drives have no nameless files.
    return std::fopen(path.c_str(), "w+bx");
}

bool keep_vanishing_file(std::FILE* file, const std::filesystem::path& path,
                         const std::filesystem::path& like) {
    const int descriptor = fileno(file);
    struct stat old{};
    if (stat(like.c_str(), &old) == 0) {
        // Only root may give a file away, and only root's edit would take it from its owner.
        [[maybe_unused]] const int given = fchown(descriptor, old.st_uid, old.st_gid);
        fchmod(descriptor, old.st_mode & 0777U);
    }
    const std::string handle = "/proc/self/fd/" + std::to_string(descriptor);
    return access(path.c_str(), F_OK) == 0 ||
           linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

std::optional<std::string> replace_file(const std::filesystem::path& path,
                                        const std::filesystem::path& target) {
    std::error_code failure;
    std::filesystem::rename(path, target, failure);
    return failure ? std::optional(failure.message()) : std::nullopt;
}

bool write_through(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

bool may_write(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

#endif

} // namespace maplint
