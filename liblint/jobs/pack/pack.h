#pragma once

#include "liblint/analysis/release/wider_facts.h"
#include "liblint/jobs/session.h"
#include "libmap/base/disk.h"

#include <functional>

namespace maplint {

struct PackOptions {
    bool campaign = false;
    bool force = false;
    std::vector<std::string> added_files;
};

struct CheckedPack {
    Outcome outcome;
    PackList added_files;
};

struct PackContents {
    PackList files;
    std::set<std::string> blind_lines; ///< Each line of a script whose files cannot be looked for.
    HeldBackFiles held_back;           ///< Those that no finding has named.
};

/// Both throw FileError. `show_campaign` gets the lines of add_campaign().
CheckedPack check_for_pack(Session& session, const PackOptions& options,
                           const std::function<void(const std::vector<std::string>&)>& show_campaign);
PackContents contents_of(Session& session, const CheckedPack& checked);

/// What `pack --add` names. Throws FileError, also for a file that would be of no use, unless --force is
/// given.
PackList find_added_files(Session& session, const PackOptions& options, const std::vector<MapTask>& tasks);

/// Adds a job for each custom map that the tasks lead to, however far. Returns a line for each map that was
/// met: by which exit, and why it was left out if it was.
std::vector<std::string> add_campaign(Session& session, std::vector<MapTask>& tasks);

/// Throws FileError when two maps bring different files for one path.
void merge(PackList& all, const PackList& more);

bool is_writable_archive(std::string_view name);

/// Writes a .zip or .7z with no owners in it. Each file keeps its time, unless all get `fixed_time`.
/// Returns the archive's size. Throws FileError.
std::uint64_t write_archive(const fs::path& target, const PackList& files, std::optional<FileTime> fixed_time,
                            const std::function<void(std::size_t done)>& progress);

} // namespace maplint
