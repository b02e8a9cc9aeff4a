#include "libscript/compiler/section.h"

#include "libmap/base/text.h"

#include <algorithm>

namespace maplint::script {

Section::Section(const ScriptFile& file) : file_(&file), blanked_(file.source->text()) {
    for (std::uint32_t at = 0; at < blanked_.size(); ++at) {
        if (blanked_[at] == '\n') {
            line_starts_.push_back(at + 1);
        } else {
            blanked_[at] = ' ';
        }
    }
    const Tokens& tokens = file.tokens;
    bool starts_declaration = true;
    for (std::uint32_t at = 0; at < tokens.size();) {
        // The game's loader takes out metadata, which stands in square brackets before a declaration.
        if (starts_declaration && tokens[at].is("[")) {
            at = tokens.skip(at);
            continue;
        }
        std::ranges::copy(tokens[at].text, blanked_.begin() + file.location_of(at).offset);
        starts_declaration = is_one_of(tokens[at++].text, {";", "{", "}"});
    }
    // AngelScript refuses a text without a single byte.
    blanked_ += ' ';
}

std::string Section::text() const {
    std::string text;
    std::size_t done = 0;
    for (const auto& [offset, inserted] : insertions_) {
        text.append(blanked_, done, offset - done).append(inserted);
        done = offset;
    }
    return text.append(blanked_, done);
}

std::uint32_t Section::offset_of(std::size_t line, std::size_t column) const {
    const std::size_t start = line_starts_[std::clamp<std::size_t>(line, 1, line_starts_.size()) - 1];
    std::size_t offset = start + std::max<std::size_t>(column, 1) - 1;
    for (auto insertion = insertions_.lower_bound(static_cast<std::uint32_t>(start));
         insertion != insertions_.end() && insertion->first < offset; ++insertion) {
        offset -= std::min(insertion->second.size(), offset - insertion->first);
    }
    // The end of the file is shown at its last token.
    const std::size_t last = file_->location_of(file_->tokens.size() - 1).offset;
    return static_cast<std::uint32_t>(std::min(offset, last));
}

std::uint32_t Section::token_at(std::uint32_t offset) const {
    const std::vector<Token>& live = file_->tokens.live;
    const auto found = std::ranges::lower_bound(live, offset, {}, [this](const Token& token) {
        return file_->source->location_of(token.text).offset;
    });
    return static_cast<std::uint32_t>(found - live.begin());
}

void Section::leave_out(Range range) {
    for (std::uint32_t at = range.begin; at < std::min(range.end, file_->tokens.size()); ++at) {
        const auto start = blanked_.begin() + file_->location_of(at).offset;
        std::replace_if(
            start, start + std::ssize(file_->tokens[at].text), [](char c) { return c != '\n'; }, ' ');
    }
}

void Section::insert_before(std::uint32_t token, const std::string& text) {
    insertions_[file_->location_of(token).offset].insert(0, text);
}

} // namespace maplint::script
