#include "libscript/computed_text.h"

#include "libmap/base/text.h"

#include <algorithm>

namespace maplint::script {
namespace {

bool is_gap(char c) {
    return c == own_key_mark || c == other_key_mark || c == gap_mark;
}

} // namespace

bool has_gap(std::string_view text) {
    return std::ranges::any_of(text, is_gap);
}

bool has_constant_part(std::string_view text) {
    return !std::ranges::all_of(text, is_gap);
}

bool is_whole_key(std::string_view text) {
    text.remove_prefix(text.starts_with("sound/") ? std::string_view("sound/").size() : 0);
    return text.size() == 1 && (text[0] == own_key_mark || text[0] == other_key_mark);
}

std::string with_map_name(std::string_view text, std::string_view map_name) {
    return replace_all(text, {&map_name_mark, 1}, map_name);
}

std::string as_wildcard(std::string_view text) {
    std::string wildcard;
    for (const char c : text) {
        if (!is_gap(c) || !wildcard.ends_with('*')) {
            wildcard += is_gap(c) ? '*' : c;
        }
    }
    return wildcard;
}

void note_computed(std::vector<ComputedText>& all, std::string text, SourceLocation location) {
    constexpr std::size_t most_computed = 256;
    if (all.size() >= most_computed) {
        all.back() = {{gap_mark}, location};
    } else if (std::ranges::find(all, text, &ComputedText::text) == all.end()) {
        all.push_back({std::move(text), location});
    }
}

} // namespace maplint::script
