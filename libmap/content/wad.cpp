#include "libmap/content/wad.h"

#include "libmap/base/collect.h"
#include "libmap/base/text.h"

#include <optional>

namespace maplint {
namespace {

constexpr std::int64_t wad_header_size = 12;
constexpr std::int64_t wad_entry_size = 32;

struct WadDirectory {
    std::int64_t offset = 0;
    std::int64_t size = 0;
};

/// None when the bytes are not a WAD's header.
std::optional<WadDirectory> wad_directory(std::string_view header) {
    if (header.size() < wad_header_size || !(header.starts_with("WAD3") || header.starts_with("WAD2"))) {
        return std::nullopt;
    }
    constexpr std::int64_t most_entries = 1 << 20;
    const std::int64_t count = int_field(header, 4);
    if (count < 0 || count > most_entries) {
        return std::nullopt;
    }
    return WadDirectory{int_field(header, 8), count * wad_entry_size};
}

} // namespace

std::vector<WadEntry> read_wad_entries(const FileReader& file) {
    const std::optional<WadDirectory> where = wad_directory(file.read_start(wad_header_size));
    if (!where) {
        throw FileError(file.name(), "it does not start with a WAD's header");
    }
    const std::string directory = file.read(where->offset, where->size, "its directory");
    std::vector<WadEntry> entries;
    for (std::size_t at = 0; at < directory.size(); at += wad_entry_size) {
        entries.push_back({lower(text_field(directory, at + 16, 16)), int_field(directory, at)});
    }
    return entries;
}

std::vector<std::string> read_wad_textures(const FileReader& file) {
    return collect(read_wad_entries(file), &WadEntry::name);
}

} // namespace maplint
