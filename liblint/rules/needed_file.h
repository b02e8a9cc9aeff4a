#pragma once

#include "liblint/analysis/needs/needs.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/nearest.h"

// What the rules on files and scripts share.
namespace maplint {

/// The line that asks for a file; for what a model asks, the line that asks for the model.
FaultSite where_asked(const Needs& needs, const Reference& reference, std::string subject);

bool is_catch_sound(const Reference& reference);

/// The path leads where it should, and only the file's name is a risk.
constexpr bool is_only_a_name(PathFault fault) {
    return fault == PathFault::too_long || fault == PathFault::never_sent || fault == PathFault::like_stock ||
           fault == PathFault::odd_character || fault == PathFault::space || fault == PathFault::comma;
}

/// Whether path-malformed speaks for this reference, in place of a rule on absent files.
bool cannot_load_as_written(const Reference& reference);

/// Why a file that is nowhere may be there for the game after all, and what to do about it.
std::string why_unknown(const SearchOrder& search, std::string_view subject = "it");

/// For a file that is in no content folder, and lies beside the map: where it is, and where it belongs.
std::optional<std::string> advice_on_stray_copy(const MapFacts& facts, std::string_view path);

/// Finds the file that a wrong path was meant to be, in the same folder. It answers a bounded number of
/// times.
class FileSuggester {
public:
    explicit FileSuggester(const SearchOrder& search) : search_(search) {}

    std::optional<std::string_view> nearest(std::string_view path);
    std::optional<std::string_view> nearest_sky(std::string_view name);

private:
    const SearchOrder& search_;
    int answers_left_ = 24;
};

} // namespace maplint
