#include "libmap/base/bytes.h"

#include <fmt/core.h>

namespace maplint {
namespace {

[[noreturn]] void refuse_range(std::string_view file, std::string_view what) {
    throw FileError(file, fmt::format("damaged or cut short: it has no room for {}", what));
}

} // namespace

void FileReader::read_into(std::span<char> buffer, std::int64_t offset, std::string_view what) const {
    if (!holds(offset, std::ssize(buffer))) {
        refuse_range(name(), what);
    }
    if (!buffer.empty()) {
        fill(static_cast<std::uint64_t>(offset), buffer);
    }
}

std::string FileReader::read(std::int64_t offset, std::int64_t count, std::string_view what) const {
    if (!holds(offset, count)) {
        refuse_range(name(), what);
    }
    std::string bytes(static_cast<std::size_t>(count), '\0');
    read_into(bytes, offset, what);
    return bytes;
}

std::string FileReader::read_start(std::size_t at_most) const {
    return read(0, static_cast<std::int64_t>(std::min<std::uint64_t>(at_most, size())), "its start");
}

std::string FileReader::read_past(std::string_view start, std::int64_t offset, std::int64_t count) const {
    if (offset + count <= std::ssize(start)) {
        return std::string(start.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(count)));
    }
    return read(offset, count, "a header");
}

std::shared_ptr<const Source> FileReader::read_all(const Limit& limit, Source::Kind kind) const {
    limit.enforce(size(), name());
    return std::make_shared<const Source>(name(), read_start(size()), kind);
}

void FileReader::read_in_parts(const std::function<void(std::string_view)>& take) const {
    constexpr std::int64_t part = 256 * limits::kib;
    const auto end = static_cast<std::int64_t>(size());
    for (std::int64_t at = 0; at < end; at += part) {
        take(read(at, std::min(part, end - at), "its content"));
    }
}

std::string FileReader::read_records(std::vector<std::int64_t> offsets, std::int64_t record_size,
                                     std::string_view what) const {
    // Reading a gap this small is cheaper than a second request.
    constexpr std::int64_t small_gap = 4096;
    std::ranges::sort(offsets);
    offsets.erase(std::unique(offsets.begin(), offsets.end()), offsets.end());
    std::string records;
    for (std::size_t first = 0; first < offsets.size();) {
        std::size_t last = first;
        while (last + 1 < offsets.size() && offsets[last + 1] - offsets[last] <= small_gap) {
            ++last;
        }
        const std::int64_t start = offsets[first];
        const std::string run = read(start, offsets[last] - start + record_size, what);
        for (; first <= last; ++first) {
            records.append(run, static_cast<std::size_t>(offsets[first] - start),
                           static_cast<std::size_t>(record_size));
        }
    }
    return records;
}

} // namespace maplint
