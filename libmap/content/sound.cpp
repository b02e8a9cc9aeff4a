#include "libmap/content/asset.h"

#include "libmap/base/text.h"
#include "libmap/content/file_kind.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace maplint {
namespace {

constexpr auto audio_signatures =
    std::to_array<std::string_view>({"OggS", "fLaC", "ID3", "FORM", "MThd", "IMPM", "Extended Module", "FSB",
                                     ".snd", "VAGp", "RF64", "RIFX", "ADIF", "\x30\x26\xB2\x75"});

/// An MP3 or AAC without a tag has no signature, only eleven set bits. Some have zeros before them.
bool starts_with_audio_frame(std::string_view start) {
    const std::size_t at = start.find_first_not_of('\0');
    return at != std::string_view::npos && at + 1 < start.size() && start[at] == '\xFF' &&
           (static_cast<unsigned char>(start[at + 1]) & 0xE0U) == 0xE0;
}

} // namespace

Asset read_wave(const FileReader& file, std::string_view start) {
    constexpr int most_chunks = 256;
    constexpr std::int64_t chunk_header_size = 8;
    constexpr std::int64_t format_size = 16;
    constexpr std::uint16_t pcm = 1;
    // Sound banks and MIDI come in RIFF files too, with other chunks.
    if (start.size() >= 12 && is_one_of(start.substr(8, 4), {"DLS ", "RMID"})) {
        return {};
    }
    Asset wave;
    bool has_format = false;
    bool has_data = false;
    std::int64_t at = 12;
    for (int chunks = 0; chunks < most_chunks && file.holds(at, chunk_header_size); ++chunks) {
        // With a whole format, or at least the count that a "cue " starts with.
        const std::int64_t count_size = file.holds(at, chunk_header_size + 4) ? 4 : 0;
        const std::int64_t wanted =
            chunk_header_size + (file.holds(at, chunk_header_size + format_size) ? format_size : count_size);
        const std::string chunk = file.read_past(start, at, wanted);
        has_format |= chunk.starts_with("fmt ");
        if (chunk.starts_with("fmt ") && wanted == chunk_header_size + format_size) {
            const auto bits = field<std::uint16_t>(chunk, 22);
            wave.is_plain_wave = field<std::uint16_t>(chunk, 8) == pcm &&
                                 field<std::uint16_t>(chunk, 10) == 1 && (bits == 8 || bits == 16);
        }
        has_data |= chunk.starts_with("data");
        wave.has_cue_point |=
            chunk.starts_with("cue ") && wanted > chunk_header_size && int_field(chunk, 8) != 0;
        const std::int64_t size = field<std::uint32_t>(chunk, 4);
        // Many tools leave the size a little too large, or at its highest when they record.
        constexpr std::int64_t not_given = 0x7FFF'0000;
        const std::int64_t held = static_cast<std::int64_t>(file.size()) - at - chunk_header_size;
        if (chunk.starts_with("data") && size < not_given && held < size - (size / 10) - 64) {
            wave.damage = {fmt::format("it is cut short: it has {} of its {} bytes of sound", held, size)};
        }
        at += chunk_header_size + size + (size % 2);
    }
    if (!has_format || !has_data) {
        wave.damage = {has_format ? "it is a WAV file without sound data"
                                  : "it is a WAV file that does not give its format"};
    }
    return wave;
}

bool may_be_other_audio(std::string_view start, std::string_view extension) {
    if (starts_with_audio_frame(start) ||
        std::ranges::any_of(audio_signatures,
                            [start](std::string_view signature) { return start.starts_with(signature); })) {
        return true;
    }
    // Tracker music and play lists may start with anything, and an MP3 with any amount of padding.
    const bool is_padded = start.size() > 4 && start.find_first_not_of('\0') == std::string_view::npos &&
                           iequals(extension, "mp3");
    const bool has_free_start = is_one_of(lower(extension), {"mod", "s3m", "m3u", "pls", "asx", "wax"});
    return is_padded || (has_free_start && !start.empty() && !content_by_signature(start));
}

} // namespace maplint
