#include "liblint/site/archive.h"

#include "libbsp/bsp_file.h"
#include "libmap/base/text.h"
#include "libmap/content/asset.h"
#include "libmap/content/asset_path.h"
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

/// Reads a stream from start to end, and keeps each range that a reader asks for.
class ForwardReader : public FileReader {
public:
    ForwardReader(std::uint64_t claimed_size, const std::function<std::string_view()>& read, HeldFile& held)
        : FileReader("recorded"), claimed_size_(claimed_size), read_(read), held_(held) {}

    std::uint64_t size() const override { return claimed_size_; }

    /// Even what is not kept is expanded, which is how a wrong checksum shows.
    void finish() {
        if (stream_failure_) {
            std::rethrow_exception(stream_failure_);
        }
        for (std::string_view part = read_(); !part.empty(); part = read_()) {
            held_.size += part.size();
        }
    }

private:
    void fill(std::uint64_t offset, std::span<char> buffer) const override {
        while (held_.size < offset + buffer.size()) {
            window_.erase(0,
                          std::min<std::uint64_t>(offset - std::min(offset, window_start()), window_.size()));
            const std::string_view part = next_part();
            window_ += part;
            held_.size += part.size();
        }
        if (offset < window_start()) {
            throw FileError(name(), "that part has passed");
        }
        window_.copy(buffer.data(), buffer.size(), offset - window_start());
        held_.hold(offset, {buffer.data(), buffer.size()});
    }

    std::uint64_t window_start() const { return held_.size - window_.size(); }

    std::string_view next_part() const {
        try {
            if (const std::string_view part = read_(); !part.empty()) {
                return part;
            }
        } catch (const FileError&) {
            // A reader would take it for damage to this one file.
            stream_failure_ = std::current_exception();
        }
        throw FileError(name(), "it ends early");
    }

    std::uint64_t claimed_size_;
    const std::function<std::string_view()>& read_;
    HeldFile& held_;
    mutable std::string window_; ///< The last bytes that came from the stream.
    mutable std::exception_ptr stream_failure_;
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

void read_checked_lumps(const FileReader& file) {
    const BspFile bsp(file);
    bsp.textures();
    for (std::size_t index = 0; index < lump_count; ++index) {
        // Of the pixels, the light and what can be seen from where, only the size matters.
        if (const auto lump = static_cast<Lump>(index);
            lump != Lump::textures && lump != Lump::visibility && lump != Lump::lighting) {
            bsp.records(lump);
        }
    }
}

/// For the kinds whose readers never go back, so that a large file is not held even for a moment.
HeldFile hold_going_forward(const std::string& path, std::uint64_t claimed_size,
                            const std::function<std::string_view()>& read) {
    HeldFile held;
    ForwardReader reader(claimed_size, read, held);
    if (iends_with(path, ".wad")) {
        rehearse([&] { read_wad_textures(reader); });
    } else {
        rehearse([&] { read_asset(reader, path); });
    }
    reader.finish();
    return held;
}

bool is_never_read(std::string_view extension) {
    return is_one_of(extension, {"bmp", "map", "rmf", "jmf", "jpg", "png"});
}

} // namespace

bool is_held_whole(const std::string& path, std::uint64_t size) {
    const std::string extension = lower(extension_of(path));
    return size <= limits::entity_text.most && !is_asset_name(path) && !is_never_read(extension) &&
           !is_one_of(extension, {"bsp", "wad"});
}

HeldFile hold_needed_ranges(const std::string& path, std::uint64_t claimed_size,
                            const std::function<std::string_view()>& read) {
    const std::string extension = lower(extension_of(path));
    if (extension == "wad" || (extension != "mdl" && is_asset_name(path))) {
        return hold_going_forward(path, claimed_size, read);
    }
    const bool is_binary = extension == "bsp" || extension == "mdl";
    std::uint64_t most = is_binary ? limits::map_file.most : limits::entity_text.most;
    if (is_never_read(extension) || claimed_size > most) {
        most = 0;
    }
    HeldFile held;
    std::string bytes;
    bytes.reserve(std::min(claimed_size, most));
    for (std::string_view part = read(); !part.empty(); part = read()) {
        held.size += part.size();
        if (held.size <= most || bytes.empty()) {
            bytes += part.substr(0, held.size <= most ? part.size() : 16);
        }
    }
    if (is_binary && held.size <= most) {
        held.hold(0, std::string_view(bytes).substr(0, 16));
        const RecordingReader reader(bytes, held);
        if (extension == "bsp") {
            rehearse([&] { read_checked_lumps(reader); });
        } else {
            rehearse([&] { read_asset(reader, path); });
        }
    } else {
        held.hold(0, bytes);
    }
    return held;
}

} // namespace maplint
