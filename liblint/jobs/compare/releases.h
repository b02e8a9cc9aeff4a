#pragma once

#include "liblint/jobs/session.h"

// Opening releases: the archive that is checked, and what --against names.
namespace maplint {

/// One for each custom map that the game would load from these roots, and any map of the first.
std::vector<MapTask> tasks_in(std::span<const Root* const> roots, const Surroundings& around,
                              const RunSettings& settings);

/// The files of a release that an earlier map has or misses.
std::vector<std::string> paths_met_in(const Game& game, const Root& release, const MapSummary& map);

/// Null without --against. Call it before any task is made, since under --patch they find files in it.
/// Throws FileError.
std::unique_ptr<const EarlierRelease> open_earlier_release(Session& session);

/// Adds a task for each of its maps, and for a patch those of the earlier release that it may change.
/// Throws FileError.
ArchiveTask open_archive(Session& session, const fs::path& path, const EarlierRelease* earlier,
                         std::vector<MapTask>& tasks);

/// Has each task compared with the earlier release, and says where that shows nothing.
void compare_with(Session& session, const EarlierRelease* earlier, std::vector<MapTask>& tasks);

/// Checks the other maps of the server that --against names, with and without the release's files. The errors
/// that they have only with them are added to the outcome.
void check_other_maps(Session& session, const EarlierRelease* earlier, Outcome& outcome);

} // namespace maplint
