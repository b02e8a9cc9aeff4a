#include "liblint/release/held_ranges.h"

#include "libbsp/bsp_file.h"
#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"
#include "libmap/content/model.h"
#include "libmap/content/wad.h"

namespace maplint {
namespace {

/// Keeps each range that a reader asks for.
class RecordingReader : public FileReader {
public:
    RecordingReader(std::string_view bytes, HeldFile& held)
        : FileReader("recorded"), bytes_(bytes), held_(held) {}

    std::uint64_t size() const override { return bytes_.size(); }

private:
    void fill(std::uint64_t offset, std::span<char> buffer) const override {
        bytes_.copy(buffer.data(), buffer.size(), offset);
        held_.hold(offset, bytes_.substr(offset, buffer.size()));
    }

    std::string_view bytes_;
    HeldFile& held_;
};

/// A damaged file fails in the same way when the check reads it, and is reported then.
template <class Read>
void rehearse(Read read) {
    try {
        read();
    } catch (const FileError&) {
        return;
    }
}

void hold_by_rehearsal(std::string_view bytes, bool is_map, HeldFile& held) {
    const RecordingReader reader(bytes, held);
    if (!is_map) {
        rehearse([&] { read_model(reader); });
        return;
    }
    rehearse([&] {
        const BspFile bsp(reader);
        bsp.textures();
        for (std::size_t index = 0; index < lump_count; ++index) {
            // Of these, only the size matters.
            if (const auto lump = static_cast<Lump>(index);
                lump != Lump::textures && lump != Lump::visibility && lump != Lump::lighting) {
                bsp.records(lump);
            }
        }
    });
}

HeldFile hold_wad_directory(const std::function<std::string_view()>& read) {
    HeldFile held;
    std::string header;
    std::string directory;
    std::optional<WadDirectory> where;
    for (std::string_view part = read(); !part.empty(); part = read()) {
        if (header.size() < wad_header_size) {
            header += part.substr(0, wad_header_size - header.size());
            where = wad_directory(header);
        }
        const auto start = static_cast<std::int64_t>(held.size);
        const std::int64_t from = where ? std::max(where->offset, start) : 0;
        const std::int64_t to = where ? std::min(where->offset + where->size, start + std::ssize(part)) : 0;
        if (from < to) {
            directory +=
                part.substr(static_cast<std::size_t>(from - start), static_cast<std::size_t>(to - from));
        }
        held.size += part.size();
    }
    held.hold(0, header);
    if (where && where->offset >= 0) {
        held.hold(static_cast<std::uint64_t>(where->offset), directory);
    }
    return held;
}

} // namespace

HeldFile hold_needed_ranges(const std::string& path, std::uint64_t claimed_size,
                            const std::function<std::string_view()>& read) {
    const std::string extension = lower(extension_of(path));
    if (extension == "wad") {
        return hold_wad_directory(read);
    }
    const bool is_binary = extension == "bsp" || extension == "mdl";
    const bool is_never_read =
        !is_binary && (kind_of(path) != AssetKind::other ||
                       is_one_of(extension, {"tga", "bmp", "map", "rmf", "jmf", "jpg", "png"}));
    std::uint64_t most = is_binary ? limits::map_file.most : limits::entity_text.most;
    if (is_never_read || claimed_size > most) {
        most = 0;
    }
    HeldFile held;
    std::string bytes;
    bytes.reserve(std::min(claimed_size, most));
    // Even what is not kept is expanded, which is how a wrong checksum shows.
    for (std::string_view part = read(); !part.empty(); part = read()) {
        held.size += part.size();
        if (held.size <= most || bytes.empty()) {
            bytes += part.substr(0, held.size <= most ? part.size() : 16);
        }
    }
    if (is_binary && held.size <= most) {
        held.hold(0, std::string_view(bytes).substr(0, 16));
        hold_by_rehearsal(bytes, extension == "bsp", held);
    } else {
        held.hold(0, bytes);
    }
    return held;
}

} // namespace maplint
