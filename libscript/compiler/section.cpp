#include "libscript/compiler/section.h"

#include <algorithm>

namespace maplint::script {

Section::Section(const ScriptFile& file) : file_(&file), blanked_(file.source->text()) {
    for (std::uint32_t at = 0; at < blanked_.size(); ++at) {
        if (blanked_[at] == '\n') {
            line_starts_.push_back(at + 1);
        }
    }
    std::ranges::for_each(file.tokens.removed, [this](std::string_view part) { blank(part); });
    // AngelScript refuses a text without a single byte.
    blanked_ += ' ';
}

std::string Section::text() const {
    std::string text;
    std::size_t done = 0;
    for (const auto& [place, inserted] : insertions_) {
        text.append(blanked_, done, place.first - done).append(inserted);
        done = place.first;
    }
    return text.append(blanked_, done);
}

std::uint32_t Section::offset_of(std::size_t line, std::size_t column) const {
    const std::size_t start = line_starts_[std::clamp<std::size_t>(line, 1, line_starts_.size()) - 1];
    std::size_t offset = start + std::max<std::size_t>(column, 1) - 1;
    for (auto insertion = insertions_.lower_bound({static_cast<std::uint32_t>(start), Side::closing});
         insertion != insertions_.end() && insertion->first.first < offset; ++insertion) {
        offset -= std::min(insertion->second.size(), offset - insertion->first.first);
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
    range.end = std::min(range.end, file_->tokens.size());
    if (range.empty()) {
        return;
    }
    const std::uint32_t start = file_->location_of(range.begin).offset;
    const std::uint32_t end = end_of(range.end - 1);
    blank(file_->source->text().substr(start, end - start));
    insertions_.erase(insertions_.lower_bound({start, Side::opening}),
                      insertions_.lower_bound({end, Side::opening}));
}

void Section::wrap(Range range, const std::string& before, const std::string& after) {
    insertions_[{file_->location_of(range.begin).offset, Side::opening}].insert(0, before);
    insertions_[{end_of(range.end - 1), Side::closing}].append(after);
}

std::uint32_t Section::end_of(std::uint32_t token) const {
    return file_->location_of(token).offset + static_cast<std::uint32_t>(file_->tokens[token].text.size());
}

void Section::blank(std::string_view part) {
    const auto start = blanked_.begin() + file_->source->location_of(part).offset;
    std::replace_if(start, start + std::ssize(part), [](char c) { return c != '\n'; }, ' ');
}

} // namespace maplint::script
