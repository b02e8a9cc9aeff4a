#include "tests/bench/race.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <numeric>

namespace maplint::test {

Race::Runner Race::add(std::string name, std::vector<Work> pieces, int runs) {
    std::vector<double> best(pieces.size(), std::numeric_limits<double>::infinity());
    entries_.push_back({std::move(name), std::move(pieces), runs, std::move(best)});
    return entries_.size() - 1;
}

void Race::takes_at_most(Runner runner, double times, Runner other) {
    goals_.push_back({runner, other, times, false});
}

void Race::is_faster(Runner runner, double times, Runner other) {
    goals_.push_back({runner, other, times, true});
}

double Race::time_of(Runner runner) const {
    return std::reduce(entries_[runner].best.begin(), entries_[runner].best.end());
}

std::string Race::words_for(Runner runner, Runner other) const {
    return fmt::format("{}, {:.1f} ms, to {}, {:.1f} ms", entries_[runner].name, time_of(runner),
                       entries_[other].name, time_of(other));
}

void Race::compare(Runner runner, Runner other) const {
    show_figure(words_for(runner, other), time_of(runner) / time_of(other), "times as long");
}

double Race::figure_of(const Goal& goal) const {
    const double ratio = time_of(goal.runner) / time_of(goal.other);
    return goal.is_for_speed ? 1 / ratio : ratio;
}

bool Race::is_met(const Goal& goal) const {
    return goal.is_for_speed ? figure_of(goal) >= goal.times : figure_of(goal) <= goal.times;
}

void Race::take_turn(const std::vector<bool>& takes_part) {
    for (Runner runner = 0; runner < entries_.size(); ++runner) {
        Entry& entry = entries_[runner];
        for (int run = 0; takes_part[runner] && run < entry.runs; ++run) {
            for (std::size_t piece = 0; piece < entry.pieces.size(); ++piece) {
                entry.best[piece] = std::min(entry.best[piece], milliseconds_of(entry.pieces[piece]));
            }
        }
    }
}

void Race::run(int turns) {
    for (int turn = 0; turn < 4 * turns; ++turn) {
        std::vector<bool> takes_part(entries_.size(), turn < turns);
        for (const Goal& goal : goals_) {
            if (turn >= turns && !is_met(goal)) {
                takes_part[goal.runner] = true;
                takes_part[goal.other] = true;
            }
        }
        take_turn(takes_part);
    }
    for (const Goal& goal : goals_) {
        judge(words_for(goal.runner, goal.other), figure_of(goal),
              goal.is_for_speed ? "times as fast" : "times as long", goal.times, is_met(goal));
    }
}

} // namespace maplint::test
