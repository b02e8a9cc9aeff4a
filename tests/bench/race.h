#pragma once

#include "tests/bench/measure.h"

#include <string>
#include <vector>

namespace maplint::test {

/// Times pieces of work in turns, so that all meet the same machine, and holds each against another.
/// A busy machine only ever adds time, so the best time of each piece counts.
class Race {
public:
    using Runner = std::size_t;

    /// The time of a runner is the sum over its pieces. Each piece runs `runs` times in a turn.
    Runner add(std::string name, std::vector<Work> pieces, int runs = 1);
    void takes_at_most(Runner runner, double times, Runner other);
    void is_faster(Runner runner, double times, Runner other);
    /// Prints the ratio, after `run`, with no bound.
    void compare(Runner runner, Runner other) const;

    /// Judges the bounds. One that is missed gets up to four times as many turns first.
    void run(int turns);
    /// In milliseconds.
    const std::vector<double>& best_of_each_piece(Runner runner) const { return entries_[runner].best; }
    double time_of(Runner runner) const;
    const std::string& name_of(Runner runner) const { return entries_[runner].name; }

private:
    struct Entry {
        std::string name;
        std::vector<Work> pieces;
        int runs = 1;
        std::vector<double> best;
    };
    struct Goal {
        Runner runner = 0;
        Runner other = 0;
        double times = 0;
        bool is_for_speed = false;
    };

    void take_turn(const std::vector<bool>& takes_part);
    std::string words_for(Runner runner, Runner other) const;
    double figure_of(const Goal& goal) const;
    bool is_met(const Goal& goal) const;

    std::vector<Entry> entries_;
    std::vector<Goal> goals_;
};

} // namespace maplint::test
