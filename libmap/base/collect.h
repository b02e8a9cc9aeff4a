#pragma once

#include <functional>
#include <vector>

namespace maplint {

/// What `convert` gives for each item, as a vector.
template <class Range, class Convert>
auto collect(Range&& items, Convert convert) {
    std::vector<std::remove_cvref_t<std::invoke_result_t<Convert&, decltype(*std::begin(items))>>> all;
    all.reserve(std::size(items));
    for (auto&& item : items) {
        all.push_back(std::invoke(convert, item));
    }
    return all;
}

/// The values of a map, in its order.
template <class Map>
auto values_of(Map map) {
    return collect(map, [](auto& entry) { return std::move(entry.second); });
}

} // namespace maplint
