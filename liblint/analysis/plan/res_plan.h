#pragma once

#include "liblint/analysis/needs/needs.h"

namespace maplint {

enum class EntryFault : std::uint8_t {
    none,
    never_sent,
    split, ///< It shares its line and is no file, so it is likely a part of a name with spaces.
    held_back,
    absent,
    absent_and_needed,
    unneeded,
    repeated,
};

/// What `sync --prune` does with an entry.
enum class Pruning : std::uint8_t {
    keeps,
    keeps_in_doubt, ///< ResPlan::why_in_doubt says why.
    removes,
};

struct PlannedEntry {
    const ResEntry* entry = nullptr;
    EntryFault fault = EntryFault::none;
    Pruning pruning = Pruning::keeps;
    std::string
        right_case; ///< The path that a release gives the file, where its case differs from the entry's.
    std::optional<std::string> respelt; ///< What takes the entry's place then.
    const AccessFault* access_fault = nullptr;
    const HoldReason* held_back = nullptr;
};

/// A file that belongs in the .res and is not there.
struct UnlistedFile {
    std::string_view path;
    bool is_wanted = false;           ///< It exists, or absent files were asked for.
    std::optional<std::string> entry; ///< None when a .res cannot hold the name.
};

/// What the .res should hold.
struct ResPlan {
    std::vector<PlannedEntry> entries;
    ViewMap<UnlistedFile> unlisted; ///< By path in lower case.
    /// The start of the line at which the game stops reading. New entries go here, and what follows stays.
    std::size_t editable_end = 0;
    std::string why_in_doubt;
};

ResPlan plan_res(const MapFacts& facts, const Paths& paths, bool include_missing);

} // namespace maplint
