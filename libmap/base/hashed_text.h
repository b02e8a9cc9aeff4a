#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace maplint {

/// Text with its hash, for a key that is looked up in several tables.
struct HashedText {
    template <std::size_t Size>
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a literal is one, and is hashed while compiling
    consteval HashedText(const char (&literal)[Size]) : text(literal, Size - 1), code(hash(text)) {}
    template <std::convertible_to<std::string_view> Text>
        requires(!std::is_array_v<Text>)
    HashedText(const Text& from) : text(from), code(hash(text)) {}
    HashedText(std::string_view from, std::uint32_t known_code) : text(from), code(known_code) {}

    std::string_view text;
    std::uint32_t code;

private:
    /// FNV-1a.
    static constexpr std::uint32_t hash(std::string_view key) {
        std::uint32_t code = 2'166'136'261U;
        for (const char c : key) {
            code = (code ^ static_cast<unsigned char>(c)) * 16'777'619U;
        }
        return code;
    }
};

} // namespace maplint
