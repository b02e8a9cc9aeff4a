#pragma once

#include "libmap/base/diagnostic.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace maplint {

/// A bound past which input is refused. Each lies above the engine's own, so that a rule can still speak.
struct Limit {
    std::uint64_t most;
    std::string_view what;
    bool in_bytes = false;

    /// Throws LimitError, naming `file` and this limit.
    void enforce(std::uint64_t amount, std::string_view file) const {
        if (amount > most) {
            refuse(file);
        }
    }
    [[noreturn]] void refuse(std::string_view file) const;
    /// "over maplint's limit of 64 levels of nested includes"
    std::string excess() const;
};

namespace limits {
constexpr std::uint64_t kib = 1024;
constexpr std::uint64_t mib = kib * kib;

constexpr Limit map_file{512 * mib, "a map file", true};
constexpr Limit entity_text{32 * mib, "entity text", true};
constexpr Limit entities{65'536, "entities"};
constexpr Limit pairs{16'384, "keys on one entity"};
constexpr Limit token{64 * kib, "a key or value", true};
constexpr Limit brushes{262'144, "brushes"};
constexpr Limit faces{1'024, "faces on one brush"};
constexpr Limit listed_wads{512, "WADs that a source lists"};
constexpr Limit group_depth{256, "levels of nested groups"};
constexpr Limit hull_depth{2'048, "levels in a hull's tree"};
constexpr Limit script_file{8 * mib, "a script file", true};
constexpr Limit module_files{4'096, "script files in one map"};
constexpr Limit include_depth{64, "levels of nested includes"};
constexpr Limit api_file{16 * mib, "an API file", true};
// Scripts past one of these are not compiled, and the rest of their map is still checked.
constexpr Limit compiler_time{10, "seconds of compiling"};
constexpr Limit compiler_memory{512 * mib, "the compiler's memory", true};
constexpr Limit compiler_messages{mib, "the compiler's messages", true};
constexpr Limit compiled_text{4 * mib, "a map's scripts", true};
constexpr Limit switch_cases{2'048, "cases in one switch"};
constexpr Limit global_chain{256, "globals in a row that each need a later one"};
// A map past one of these is not played, and the rest of it is still checked.
constexpr Limit play_nodes{150'000, "cuts in the space of a map"};
constexpr Limit play_places{250'000, "places to stand on"};
constexpr Limit play_contacts{2'000'000, "places to touch"};
constexpr Limit play_steps{200'000'000, "steps of a search"};
// A walk past this is not shown. A step is a trace, or as much other work.
constexpr Limit walk_steps{8'000'000, "steps of a walk"};
// A run past one of these ends early.
constexpr Limit run_steps{4'000'000, "steps of a run"};
constexpr Limit run_events{200'000, "events in a run"};

constexpr Limit list_file{4 * mib, "a cfg, .res or list", true};
constexpr Limit compiler_file{64 * mib, "a compiler's .err, .log, .lin or .pts", true};
constexpr Limit compiler_lines{1'000'000, "lines in a compiler's file"};
constexpr Limit fgd_file{16 * mib, "an FGD", true};
constexpr Limit baseline_file{64 * mib, "a baseline", true};
constexpr Limit archive_bytes{8 * kib * mib, "an archive's expanded content", true};
constexpr Limit archive_entries{200'000, "entries in an archive"};
constexpr Limit archive_held{kib * mib, "an archive's maps, scripts and lists", true};
} // namespace limits

} // namespace maplint
