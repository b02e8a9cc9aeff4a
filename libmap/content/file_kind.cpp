#include "libmap/content/file_kind.h"

#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

#include <algorithm>
#include <array>

namespace maplint {
namespace {

struct KindRow {
    std::string_view extensions;
    std::string_view signature;
    KnownKind known;
    bool is_content = true;
};

constexpr auto kind_rows = std::to_array<KindRow>({
    {"bsp", "", {FileKind::map, "a compiled map"}},
    {"map rmf jmf ent", "", {FileKind::map, "a map"}},
    {"as", "", {FileKind::script, "a script"}},
    {"001 002 003 z01 z02 r00 r01", "", {FileKind::archive, "one part of a split archive"}, false},
    {"zip", "PK\x03\x04", {FileKind::archive, "a .zip archive"}, false},
    {"7z", "7z\xBC\xAF", {FileKind::archive, "a .7z archive"}, false},
    {"rar", "Rar!", {FileKind::archive, "a .rar archive"}, false},
    {"gz tgz", "\x1F\x8B", {FileKind::archive, "a gzip archive"}, false},
    {"tar xz txz bz2 zst", "", {FileKind::archive, "a tar, xz or bzip2 archive"}, false},
    {"wad", "WAD3", {FileKind::other, "a WAD of textures"}},
    {"mdl", "IDST", {FileKind::other, "a model"}},
    {"spr", "IDSP", {FileKind::other, "a sprite"}},
    {"wav ogg mp3 flac", "RIFF", {FileKind::other, "a sound"}},
    {"tga bmp", "", {FileKind::other, "an image"}},
    {"", "\x89PNG", {FileKind::other, "a PNG image"}, false},
    {"", "\xFF\xD8\xFF", {FileKind::other, "a JPEG image"}, false},
    {"", "GIF8", {FileKind::other, "a GIF image"}, false},
    {"", "BZh", {FileKind::archive, "a bzip2 archive"}, false},
    {"", "IDPO", {FileKind::other, "a Quake model"}, false},
    {"", "<!doctype", {FileKind::other, "a web page"}, false},
    {"", "<html", {FileKind::other, "a web page"}, false},
    {"", "version https://git-lfs", {FileKind::other, "a Git LFS pointer"}, false},
    {"cfg", "", {FileKind::other, "a .cfg of settings"}},
    {"res", "", {FileKind::other, "a .res list of downloads"}},
    {"gmr gsr", "", {FileKind::other, "a replacement list"}},
    {"toml", "", {FileKind::other, "a file of settings"}},
    {"fgd", "", {FileKind::other, "an FGD"}, false},
    {"", "\"plugins\"", {FileKind::other, "a server's list of plugins"}, false},
});

bool has_signature(std::string_view start, const KindRow& row) {
    const std::string_view text = start.substr(bom_size(start));
    // Tags may be in either case, and text may have blanks before it.
    return !row.signature.empty() &&
           (text.starts_with(row.signature) || trim(text).starts_with(row.signature) ||
            (row.signature.starts_with('<') && istarts_with(trim(text), row.signature)));
}

const KindRow* row_for_name(std::string_view name) {
    const std::string extension = lower(extension_of(name));
    const auto* row = std::ranges::find_if(kind_rows, [&](const KindRow& each) {
        return std::ranges::count(words(each.extensions), extension) > 0;
    });
    return row != kind_rows.end() ? row : nullptr;
}

} // namespace

std::optional<KnownKind> kind_of_file(const FileReader& file) {
    const std::string start = file.read_start(64);

    const KindRow* by_name = row_for_name(file.name());
    for (const KindRow& row : kind_rows) {
        const bool name_says_more = by_name != nullptr && by_name->known.kind == row.known.kind &&
                                    row.known.kind == FileKind::archive;
        if (has_signature(start, row) && !name_says_more) {
            return row.known;
        }
    }
    return by_name != nullptr ? std::optional(by_name->known) : std::nullopt;
}

std::optional<std::string_view> content_by_signature(std::string_view start) {
    const auto* row =
        std::ranges::find_if(kind_rows, [start](const KindRow& each) { return has_signature(start, each); });
    return row != kind_rows.end() ? std::optional(row->known.words) : std::nullopt;
}

bool is_content_name(std::string_view name) {
    const KindRow* row = row_for_name(name);
    return (row != nullptr && row->is_content) || iends_with(name, "_motd.txt");
}

} // namespace maplint
