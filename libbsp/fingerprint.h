#pragma once

#include "libbsp/bsp_file.h"

namespace maplint {

/// Enough of a file to tell whether another has the same bytes, and whether the game takes two maps for one.
struct Fingerprint {
    std::uint64_t size = 0;
    std::uint32_t crc = 0;
    /// What the server and a joining player compare: the CRC-32 of every lump but the entities, with no final
    /// inversion. None unless the file is a whole compiled map.
    std::optional<std::uint32_t> map_checksum;

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
};

/// Takes a file in parts, from start to end, as an archive gives it.
class Fingerprinter {
public:
    void add(std::string_view part);
    Fingerprint finish() const;

private:
    struct LumpSum {
        std::int64_t offset = 0;
        std::int64_t size = 0;
        std::uint32_t crc = 0;
    };

    void read_header();
    void add_to_lumps(std::int64_t offset, std::string_view part);

    std::int64_t size_ = 0;
    std::uint32_t crc_ = 0;
    std::string header_;
    std::vector<LumpSum> lumps_; ///< Empty for a file that is no map.
};

/// Throws FileError.
Fingerprint take_fingerprint(const FileReader& file);

} // namespace maplint
