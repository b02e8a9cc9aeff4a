#pragma once

#include "libmap/base/geometry.h"
#include "libmap/base/source.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What the compilers of the ZHLT family leave beside a map. The readers throw LimitError.
namespace maplint {

/// "Entity 0, Brush 20"
struct BrushNumber {
    std::uint32_t entity = 0;
    std::uint32_t brush = 0;
};

/// An error or a warning.
struct CompilerMessage {
    std::string_view program; ///< As it names itself, such as "hlcsg".
    std::string_view text;    ///< Its first line.
    SourceLocation location;

    std::optional<BrushNumber> brush() const;
    /// The first "(x, y, z)" in the text.
    std::optional<Vec3> position() const;
};

/// The errors of a MAP.err, in order.
std::vector<CompilerMessage> read_compile_errors(const Source& source);

/// One run of one of the four compilers.
struct CompileStage {
    std::string_view program;
    SourceLocation location;
    std::vector<std::string_view> arguments;
    std::vector<CompilerMessage> warnings;
    bool has_ended = false;

    bool has_argument(std::string_view argument) const;
};

/// The stages of a MAP.log that made the map as it is now, in order.
std::vector<CompileStage> read_compile_log(const Source& source);

/// The line of a .pts or .lin, from the entity to the outside. Lines of another form are skipped.
std::vector<Vec3> read_pointfile(const Source& source);

} // namespace maplint
