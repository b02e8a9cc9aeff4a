#include "libmap/base/numbers.h"

#include "libmap/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace maplint {
namespace {

template <class Number>
Reading<Number> read_number(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, failure] = std::from_chars(end - text.size(), end, value);
    return {value, failure == std::errc{} && stop == end};
}

} // namespace

Reading<double> read_float(std::string_view text) {
    // Most are whole numbers, and those are read several times faster.
    std::int32_t whole = 0;
    const char* const end = text.data() + text.size();
    if (const auto [stop, failure] = std::from_chars(end - text.size(), end, whole);
        failure == std::errc{} && stop == end) {
        return {static_cast<double>(whole), true};
    }
    const auto reading = read_number<double>(text);
    const bool fits = std::abs(reading.value) <= std::numeric_limits<float>::max();
    return fits ? reading : Reading<double>{};
}

Reading<std::int32_t> read_int(std::string_view text) {
    const auto reading = read_number<std::int64_t>(text);
    return {static_cast<std::int32_t>(reading.value), reading.whole};
}

Vec3 read_vector(std::string_view text) {
    const auto next = [&text] {
        while (!text.empty() && is_blank(text.front())) {
            text.remove_prefix(1);
        }
        const std::string_view word =
            text.substr(0, static_cast<std::size_t>(std::ranges::find(text, ' ') - text.begin()));
        text.remove_prefix(word.size());
        return read_float(word).value;
    };
    return {next(), next(), next()};
}

std::string show(double number) {
    return fmt::format("{:g}", number + 0.0);
}

std::string show(Vec3 vector) {
    return fmt::format("{} {} {}", show(vector.x), show(vector.y), show(vector.z));
}

} // namespace maplint
