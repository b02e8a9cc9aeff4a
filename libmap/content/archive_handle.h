#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <memory>
#include <string>

// On Windows libarchive brings in windows.h, whose macro of this name would reach the next files of a unit.
#undef near

namespace maplint {

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive*)>;

inline std::string archive_reason(archive* handle) {
    const char* reason = archive_error_string(handle);
    return reason != nullptr ? reason : "it is damaged";
}

/// Outside Windows, libarchive converts names by the thread's locale. While this lives, that is UTF-8.
class Utf8Names {
public:
    Utf8Names() = default;
    Utf8Names(const Utf8Names&) = delete;
    Utf8Names& operator=(const Utf8Names&) = delete;
#ifndef _WIN32
    ~Utf8Names() {
        uselocale(previous_);
        if (utf8_ != nullptr) {
            freelocale(utf8_);
        }
    }

private:
    locale_t utf8_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t previous_ = uselocale(utf8_);
#endif
};

} // namespace maplint
