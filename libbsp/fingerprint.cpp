#include "libbsp/fingerprint.h"

#include <zlib.h>

namespace maplint {
namespace {

std::uint32_t crc_after(std::uint32_t crc, std::string_view more) {
    return static_cast<std::uint32_t>(crc32_z(crc, reinterpret_cast<const Bytef*>(more.data()), more.size()));
}

} // namespace

void Fingerprinter::add(std::string_view part) {
    if (part.empty()) {
        return;
    }
    crc_ = crc_after(crc_, part);
    const std::string_view for_header = part.substr(0, bsp_header_size - header_.size());
    header_ += for_header;
    if (!for_header.empty() && header_.size() == bsp_header_size) {
        read_header();
    }
    add_to_lumps(size_ + std::ssize(for_header), part.substr(for_header.size()));
    size_ += std::ssize(part);
}

void Fingerprinter::read_header() {
    if (int_field(header_, 0) != goldsrc_version && !has_old_bsp_version(header_)) {
        return;
    }
    for (std::size_t lump = 1; lump < lump_count; ++lump) {
        lumps_.push_back({int_field(header_, 4 + (lump * 8)), int_field(header_, 8 + (lump * 8))});
    }
    add_to_lumps(0, header_);
}

void Fingerprinter::add_to_lumps(std::int64_t offset, std::string_view part) {
    for (LumpSum& lump : lumps_) {
        const std::int64_t start = std::max(offset, lump.offset);
        const std::int64_t end = std::min(offset + std::ssize(part), lump.offset + lump.size);
        if (start < end) {
            lump.crc = crc_after(lump.crc, part.substr(static_cast<std::size_t>(start - offset),
                                                       static_cast<std::size_t>(end - start)));
        }
    }
}

Fingerprint Fingerprinter::finish() const {
    Fingerprint fingerprint{static_cast<std::uint64_t>(size_), crc_};
    const bool is_whole = std::ranges::all_of(lumps_, [this](const LumpSum& lump) {
        return lump.size == 0 || (lump.offset >= 0 && lump.size > 0 && lump.offset + lump.size <= size_);
    });
    if (is_whole && !lumps_.empty()) {
        // The game goes by the lumps' numbers, and compilers write them in another order.
        uLong joined = 0;
        for (const LumpSum& lump : lumps_) {
            joined = crc32_combine(joined, lump.crc, static_cast<z_off_t>(lump.size));
        }
        fingerprint.map_checksum = ~static_cast<std::uint32_t>(joined);
    }
    return fingerprint;
}

Fingerprint take_fingerprint(const FileReader& file) {
    Fingerprinter fingerprinter;
    file.read_in_parts([&](std::string_view part) { fingerprinter.add(part); });
    return fingerprinter.finish();
}

} // namespace maplint
