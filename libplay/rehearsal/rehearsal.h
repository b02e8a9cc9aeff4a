#pragma once

#include "libplay/rehearsal/plot.h"
#include "libplay/walk/walk.h"

// A walk takes a hundred times as long as a check may. So a map is first rehearsed: the cues of the hopeful
// search are done in a run, with no player moving between them. That shows cheaply where something may go
// wrong, and only there is a player walked.
namespace maplint {

/// A time in which no spawn point is on.
struct SpawnGap {
    double seconds = 0;         ///< Unbounded while it lasts.
    EntityId spawn = no_entity; ///< The last that went off.
};

class Rehearsal {
public:
    Rehearsal(const Level& level, const Influence& influence);

    /// Its happenings are those since the last cue.
    const Run& run() const { return run_; }
    const std::vector<Deed>& deeds() const { return deeds_; }
    /// The map has ended, or the run has halted.
    bool is_over() const;
    /// These three tell of the last cue. This is how long the map took to come to rest.
    double seconds() const { return run_.now() - began_; }
    bool has_switched_spawn_points() const { return has_switched_; }
    const SpawnGap& longest_gap() const { return longest_gap_; }

    /// Does it, and unless it has a twin, waits until the map has come to rest. False when nothing was done.
    bool perform(const Cue& cue);

private:
    void operate(const Cue& cue);
    void settle();
    void watch_spawn_points();

    const Influence* influence_;
    Run run_;
    std::vector<Deed> deeds_;
    std::vector<std::uint32_t> thinks_; ///< For each entity.
    std::size_t watched_ = 0;           ///< How many of the happenings.
    double began_ = 0;
    bool has_switched_ = false;
    bool awaits_a_twin_ = false;
    std::optional<double> all_off_since_;
    EntityId last_off_ = no_entity;
    SpawnGap longest_gap_;
};

/// Now, whatever its time.
void redo(const Deed& deed, Run& run);

/// The first of a plot: a player joins. None in a map without a spawn point.
std::optional<Cue> joining_cue(const Level& level);

/// Does the deeds again at their times, and waits a while. `look` is called after each, and four times a
/// second, until it returns false.
void play_back(const Level& level, std::span<const Deed> deeds, const std::function<bool(const Run&)>& look);

} // namespace maplint
