#pragma once

#include "libscript/script_file.h"

#include <map>

namespace maplint::script {

/// One file as the compiler gets it: its live tokens, each on the line and column that it has in the file.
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
    /// `text` has no line break.
    void insert_before(std::uint32_t token, const std::string& text);

private:
    const ScriptFile* file_;
    std::string blanked_;
    std::vector<std::uint32_t> line_starts_{0};
    std::map<std::uint32_t, std::string> insertions_; ///< By offset.
};

} // namespace maplint::script
