#pragma once

#include "libmap/base/geometry.h"

#include <cstdint>
#include <string>
#include <string_view>

// Numbers as the game reads them: atof and atoi take what they can from the start, and never fail.
namespace maplint {

template <class Number>
struct Reading {
    Number value = 0;
    bool whole = false; ///< The text was this number and nothing else.
};

Reading<double> read_float(std::string_view text);
Reading<std::int32_t> read_int(std::string_view text);
/// Missing parts are 0.
Vec3 read_vector(std::string_view text);

/// At most six digits, as a 32-bit float holds.
std::string show(double number);
/// "0 0 -128", as the editors write a position.
std::string show(Vec3 vector);

} // namespace maplint
