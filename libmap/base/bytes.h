#pragma once

#include "libmap/base/geometry.h"
#include "libmap/base/limits.h"
#include "libmap/base/source.h"

#include <bit>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace maplint {

static_assert(std::endian::native == std::endian::little, "the game's files are read as they lie in memory");

/// Random access to one file, so that a reader touches only the parts that it needs.
class FileReader {
public:
    explicit FileReader(std::string name) : name_(std::move(name)) {}
    FileReader(const FileReader&) = delete;
    FileReader& operator=(const FileReader&) = delete;
    virtual ~FileReader() = default;

    const std::string& name() const { return name_; }
    virtual std::uint64_t size() const = 0;

    bool holds(std::int64_t offset, std::int64_t count) const {
        return offset >= 0 && count >= 0 && static_cast<std::uint64_t>(offset + count) <= size();
    }
    /// Throws FileError, saying that `what` is cut off, when the range is not all in the file.
    std::string read(std::int64_t offset, std::int64_t count, std::string_view what) const;
    /// The same into `buffer`, which says how much.
    void read_into(std::span<char> buffer, std::int64_t offset, std::string_view what) const;
    std::string read_start(std::size_t at_most) const;
    /// Like read(), but what lies in `start`, the first bytes of the file, is taken from there.
    std::string read_past(std::string_view start, std::int64_t offset, std::int64_t count) const;
    std::shared_ptr<const Source> read_all(const Limit& limit, Source::Kind kind = Source::Kind::text) const;
    /// From start to end, so that a large file is never held whole.
    void read_in_parts(const std::function<void(std::string_view)>& take) const;
    /// A record at each offset, in order of offset, joined. Neighbours are fetched together.
    std::string read_records(std::vector<std::int64_t> offsets, std::int64_t record_size,
                             std::string_view what) const;

private:
    virtual void fill(std::uint64_t offset, std::span<char> buffer) const = 0;
    std::string name_;
};

/// The caller has checked that the field lies inside `bytes`.
template <class Number>
Number field(std::string_view bytes, std::size_t offset) {
    Number value{};
    std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

inline std::int64_t int_field(std::string_view bytes, std::size_t offset) {
    return field<std::int32_t>(bytes, offset);
}

inline Vec3 vector_field(std::string_view bytes, std::size_t offset) {
    return {field<float>(bytes, offset), field<float>(bytes, offset + 4), field<float>(bytes, offset + 8)};
}

/// Text in a field of fixed size: it ends at the first NUL, if there is one.
inline std::string_view text_field(std::string_view bytes, std::size_t offset, std::size_t size) {
    const std::string_view text = bytes.substr(offset, size);
    return text.substr(0, text.find('\0'));
}

} // namespace maplint
