#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace maplint {

/// Files that something may need, which could not be followed.
struct Suspicion {
    /// What the end of the wildcard may stand for, where that is a *.
    enum class Reach : std::uint8_t { any_file, download, model, text };

    Reach reach = Reach::any_file;
    std::string why;
    std::string wildcard = "*";

    bool includes(std::string_view path) const;
    friend auto operator<=>(const Suspicion&, const Suspicion&) = default;
};

} // namespace maplint
