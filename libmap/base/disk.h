#pragma once

#include "libmap/base/bytes.h"

#include <filesystem>
#include <optional>

namespace maplint {

namespace fs = std::filesystem;

/// Paths are UTF-8 strings everywhere in maplint; on Windows only these two conversions keep them whole.
inline fs::path to_path(std::string_view utf8) {
    return {std::u8string_view(reinterpret_cast<const char8_t*>(utf8.data()), utf8.size())};
}
inline std::string to_utf8(const fs::path& path) {
#ifdef _WIN32
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
#else
    return path.native();
#endif
}

/// The system's words for the failure of the last call.
std::string last_system_error();

/// `name` is what messages call the file. Throws FileError.
std::unique_ptr<FileReader> open_file(const fs::path& path, std::string name);
inline std::unique_ptr<FileReader> open_file(const fs::path& path) {
    return open_file(path, to_utf8(path));
}

/// Reads a file that only maplint or an editor reads. Throws FileError when it is not plain text.
std::shared_ptr<const Source> read_plain_text(const FileReader& file, const Limit& limit);

/// The entry of `folder` with that name: as spelt if there is one, else in any case.
std::optional<fs::path> find_in_folder(const fs::path& folder, std::string_view name);

/// Absolute, without dots, and without a closing separator.
fs::path absolute_path(const fs::path& path);

} // namespace maplint
