#pragma once

#include <concepts>
#include <cstdint>
#include <cstring>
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

    /// Most keys are a few bytes long, and a call to memcmp costs more than comparing them.
    bool equals(std::string_view other) const {
        const std::size_t size = text.size();
        if (size != other.size() || size < 4 || size > 16) {
            return text == other;
        }
        if (size >= 8) {
            return load<std::uint64_t>(text, 0) == load<std::uint64_t>(other, 0) &&
                   load<std::uint64_t>(text, size - 8) == load<std::uint64_t>(other, size - 8);
        }
        return load<std::uint32_t>(text, 0) == load<std::uint32_t>(other, 0) &&
               load<std::uint32_t>(text, size - 4) == load<std::uint32_t>(other, size - 4);
    }

    std::string_view text;
    std::uint32_t code;

private:
    template <class Word>
    static constexpr std::uint64_t load(std::string_view bytes, std::size_t at) {
        if (std::is_constant_evaluated()) {
            std::uint64_t word = 0;
            for (std::size_t byte = sizeof(Word); byte-- > 0;) {
                word = word << 8U | static_cast<unsigned char>(bytes[at + byte]);
            }
            return word;
        }
        Word word = 0;
        std::memcpy(&word, bytes.data() + at, sizeof word);
        return word;
    }

    static constexpr std::uint32_t hash(std::string_view key) {
        std::uint64_t code = key.size();
        const auto mix = [&code](std::uint64_t word) {
            code = (code ^ word) * 0x9E3779B97F4A7C15U;
            code ^= code >> 32U;
        };
        const std::size_t size = key.size();
        if (size >= 8) {
            for (std::size_t at = 0; at + 8 < size; at += 8) {
                mix(load<std::uint64_t>(key, at));
            }
            mix(load<std::uint64_t>(key, size - 8));
        } else if (size >= 4) {
            mix(load<std::uint32_t>(key, 0) << 32U | load<std::uint32_t>(key, size - 4));
        } else if (size > 0) {
            mix(load<std::uint8_t>(key, 0) << 24U | load<std::uint8_t>(key, size / 2) << 16U |
                load<std::uint8_t>(key, size - 1) << 8U);
        }
        mix(0);
        return static_cast<std::uint32_t>(code);
    }
};

} // namespace maplint
