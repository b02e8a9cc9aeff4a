#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

namespace maplint {

/// A hash map from views of text that outlives it, kept in insertion order. Every pair of every entity is
/// looked up in several of these, which a map with one allocation for each entry makes too slow.
template <class Value>
class ViewMap {
public:
    using Entry = std::pair<std::string_view, Value>;

    /// The key's place in insertion order, and whether it is new.
    std::pair<std::uint32_t, bool> insert(std::string_view key) {
        if (entries_.size() * 2 >= slots_.size()) {
            grow();
        }
        const std::uint32_t code = hash(key);
        Slot& slot = slots_[probe(key, code)];
        if (slot.entry != 0) {
            return {slot.entry - 1, false};
        }
        entries_.emplace_back(key, Value{});
        slot = {code, static_cast<std::uint32_t>(entries_.size())};
        return {slot.entry - 1, true};
    }

    /// The reference holds until the next insertion.
    Value& operator[](std::string_view key) { return at(insert(key).first); }

    const Value* find(std::string_view key) const {
        const std::uint32_t entry = slots_.empty() ? 0 : slots_[probe(key, hash(key))].entry;
        return entry == 0 ? nullptr : &entries_[entry - 1].second;
    }

    bool contains(std::string_view key) const { return find(key) != nullptr; }
    Value& at(std::size_t place) { return entries_[place].second; }
    const Value& at(std::size_t place) const { return entries_[place].second; }
    std::string_view key_at(std::size_t place) const { return entries_[place].first; }
    std::size_t size() const { return entries_.size(); }
    bool empty() const { return entries_.empty(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

    std::vector<std::string_view> keys() const {
        std::vector<std::string_view> all;
        all.reserve(size());
        for (const Entry& entry : entries_) {
            all.push_back(entry.first);
        }
        return all;
    }

private:
    struct Slot {
        std::uint32_t code = 0;
        std::uint32_t entry = 0; ///< Counts from 1; 0 is a free slot.
    };

    template <class Word>
    static std::uint64_t load(const char* bytes) {
        Word word = 0;
        std::memcpy(&word, bytes, sizeof word);
        return word;
    }

    static std::uint32_t hash(std::string_view key) {
        std::uint64_t code = key.size();
        const auto mix = [&code](std::uint64_t word) {
            code = (code ^ word) * 0x9E3779B97F4A7C15U;
            code ^= code >> 32U;
        };
        const std::size_t size = key.size();
        if (size >= 8) {
            for (std::size_t at = 0; at + 8 < size; at += 8) {
                mix(load<std::uint64_t>(&key[at]));
            }
            mix(load<std::uint64_t>(&key[size - 8]));
        } else if (size >= 4) {
            mix(load<std::uint32_t>(key.data()) << 32U | load<std::uint32_t>(&key[size - 4]));
        } else if (size > 0) {
            mix(load<std::uint8_t>(key.data()) << 24U | load<std::uint8_t>(&key[size / 2]) << 16U |
                load<std::uint8_t>(&key[size - 1]) << 8U);
        }
        mix(0);
        return static_cast<std::uint32_t>(code);
    }

    std::size_t probe(std::string_view key, std::uint32_t code) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = code & mask;
        while (slots_[at].entry != 0 && (slots_[at].code != code || key_at(slots_[at].entry - 1) != key)) {
            at = (at + 1) & mask;
        }
        return at;
    }

    void grow() {
        const std::vector<Slot> old = std::move(slots_);
        slots_.assign(old.empty() ? 16 : old.size() * 2, {});
        for (const Slot& slot : old) {
            if (slot.entry != 0) {
                slots_[probe(key_at(slot.entry - 1), slot.code)] = slot;
            }
        }
    }

    std::vector<Entry> entries_;
    std::vector<Slot> slots_;
};

struct Nothing {};
using ViewSet = ViewMap<Nothing>;

/// The set of the words of a table written as text.
inline ViewSet word_set(std::string_view text) {
    ViewSet set;
    for (std::size_t start = text.find_first_not_of(" \n"); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(" \n", start);
        set.insert(text.substr(start, end - start));
        start = text.find_first_not_of(" \n", end);
    }
    return set;
}

} // namespace maplint
