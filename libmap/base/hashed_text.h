#pragma once

#include <algorithm>
#include <array>
#include <bit>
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

    /// Most keys are so short that a call of memcmp takes longer than comparing them.
    bool is(std::string_view other) const {
        const std::size_t size = text.size();
        if (size != other.size() || size < 4 || size > 16) {
            return text == other;
        }
        return size < 8 ? has_both_ends_of<std::uint32_t>(other) : has_both_ends_of<std::uint64_t>(other);
    }

    std::string_view text;
    std::uint32_t code;

private:
    template <class Word>
    static constexpr std::uint64_t word_at(std::string_view key, std::size_t at) {
        std::array<char, sizeof(Word)> bytes{};
        std::copy_n(key.data() + at, bytes.size(), bytes.begin());
        return std::bit_cast<Word>(bytes);
    }

    template <class Word>
    bool has_both_ends_of(std::string_view other) const {
        const std::size_t last = text.size() - sizeof(Word);
        return word_at<Word>(text, 0) == word_at<Word>(other, 0) &&
               word_at<Word>(text, last) == word_at<Word>(other, last);
    }

    /// Eight bytes at a time. The last word may overlap the one before it.
    static constexpr std::uint32_t hash(std::string_view key) {
        const std::size_t size = key.size();
        std::uint64_t code = size;
        const auto mix = [&code](std::uint64_t word) {
            code = (std::rotl(code, 32) ^ word) * 0x9E37'79B9'7F4A'7C15U;
        };
        if (size >= 8) {
            for (std::size_t at = 0; at + 8 < size; at += 8) {
                mix(word_at<std::uint64_t>(key, at));
            }
            mix(word_at<std::uint64_t>(key, size - 8));
        } else if (size >= 4) {
            mix(word_at<std::uint32_t>(key, 0));
            mix(word_at<std::uint32_t>(key, size - 4));
        } else {
            for (const char c : key) {
                mix(static_cast<unsigned char>(c));
            }
        }
        mix(0);
        return static_cast<std::uint32_t>(code >> 32U);
    }
};

} // namespace maplint
