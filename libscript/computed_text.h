#pragma once

#include "libmap/base/source.h"

#include <string>
#include <vector>

// A string that a script computes is known as its constant parts, with marks for the rest.
namespace maplint::script {

constexpr char map_name_mark = '\x01';
/// The value of a key on an entity of the script's own class.
constexpr char own_key_mark = '\x02';
constexpr char other_key_mark = '\x03';
/// Any text.
constexpr char gap_mark = '\x04';

struct ComputedText {
    std::string text;
    SourceLocation location;
};

/// Whether any part of it stays unknown once the map's name is known.
bool has_gap(std::string_view text);
/// Whether it has more than gaps.
bool has_constant_part(std::string_view text);
/// Whether it is a whole path from an entity's key, which is found on the entity.
bool is_whole_key(std::string_view text);
std::string with_map_name(std::string_view text, std::string_view map_name);
/// With a * for each gap.
std::string as_wildcard(std::string_view text);

/// Every name that nothing has is tried against such a list, so past a bound one gap stands for the rest.
void note_computed(std::vector<ComputedText>& all, std::string text, SourceLocation location);

} // namespace maplint::script
