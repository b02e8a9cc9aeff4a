#pragma once

#include "libmap/base/once_cache.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace maplint {

class Source;

/// A byte of a source. Lines and columns are worked out only for what is reported.
struct SourceLocation {
    const Source* source = nullptr;
    std::uint32_t offset = 0;
};

struct Position {
    std::uint32_t line = 1;
    std::uint32_t column = 1;
    std::string_view line_text;
};

/// The bytes of one file, which everything read from it views.
class Source {
public:
    enum class Kind : std::uint8_t { text, binary };

    Source(std::string name, std::string bytes, Kind kind = Kind::text)
        : name_(std::move(name)), bytes_(std::move(bytes)), kind_(kind) {}

    const std::string& name() const { return name_; }
    std::string_view text() const { return bytes_; }
    bool has_lines() const { return kind_ == Kind::text; }

    SourceLocation at(std::size_t offset) const { return {this, static_cast<std::uint32_t>(offset)}; }
    /// `part` must be a view of text().
    SourceLocation location_of(std::string_view part) const {
        return at(static_cast<std::size_t>(part.data() - bytes_.data()));
    }
    Position position(std::uint32_t offset) const;

private:
    std::string name_;
    std::string bytes_;
    Kind kind_;
    Once<std::vector<std::uint32_t>> line_starts_;
};

/// "scripts/maps/a.as:12"
std::string file_and_line(SourceLocation location);

} // namespace maplint
