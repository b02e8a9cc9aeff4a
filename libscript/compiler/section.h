#pragma once

#include "libscript/script_file.h"

#include <map>

namespace maplint::script {

/// One file as the compiler gets it: without what the game's loader takes out, and with our own changes.
/// Each line keeps its number.
class Section {
public:
    explicit Section(const ScriptFile& file);

    const ScriptFile& file() const { return *file_; }
    std::string text() const;
    /// The byte of the file that the compiler means by a line and column of text().
    std::uint32_t offset_of(std::size_t line, std::size_t column) const;
    /// The first token that does not start before that byte.
    std::uint32_t token_at(std::uint32_t offset) const;

    void leave_out(Range range);
    /// Puts text without line breaks around the tokens, and around what was put there before.
    void wrap(Range range, const std::string& before, const std::string& after);

private:
    enum class Side : std::uint8_t { closing, opening };

    std::uint32_t end_of(std::uint32_t token) const;
    void blank(std::string_view part);

    const ScriptFile* file_;
    std::string blanked_;
    std::vector<std::uint32_t> line_starts_{0};
    /// By offset. What closes the token before it comes first, and then what opens the next one.
    std::map<std::pair<std::uint32_t, Side>, std::string> insertions_;
};

} // namespace maplint::script
