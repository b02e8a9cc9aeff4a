#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace maplint {

/// Calls `work` once for each index, on up to `most` threads; 0 is one for each core. `work` must not throw.
inline void for_each_index(std::size_t count, unsigned most, const std::function<void(std::size_t)>& work) {
    const std::size_t wanted = most != 0 || count < 2 ? most : std::thread::hardware_concurrency();
    const std::size_t threads = std::max<std::size_t>(std::min(wanted, count), 1);
    // Neighbours are maps of one campaign, and would wait for each other to parse the scripts that they
    // share.
    const std::size_t stretch = (count + threads - 1) / threads;
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        for (std::size_t turn = next++; turn < stretch * threads; turn = next++) {
            if (const std::size_t index = (turn % threads * stretch) + (turn / threads); index < count) {
                work(index);
            }
        }
    };
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < threads) {
        helpers.emplace_back(take_turns);
    }
    take_turns();
}

} // namespace maplint
