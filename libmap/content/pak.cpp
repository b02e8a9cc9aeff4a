#include "libmap/content/pak.h"

namespace maplint {

StringSet read_pak_paths(const FileReader& file) {
    constexpr std::size_t header_size = 12;
    constexpr std::size_t entry_size = 64;
    constexpr std::size_t path_size = 56;
    const std::string header = file.read_start(header_size);
    if (header.size() < header_size || !header.starts_with("PACK") ||
        static_cast<std::uint64_t>(int_field(header, 8)) / entry_size > limits::archive_entries.most) {
        throw FileError(file.name(), "it does not start with a .pak's header");
    }
    const std::string directory = file.read(int_field(header, 4), int_field(header, 8), "its directory");
    StringSet paths;
    for (std::size_t at = 0; at + entry_size <= directory.size(); at += entry_size) {
        paths.insert(lower(replace_all(text_field(directory, at, path_size), "\\", "/")));
    }
    return paths;
}

} // namespace maplint
