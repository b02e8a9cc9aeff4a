#pragma once

#include "libmap/base/hashed_text.h"
#include "libmap/base/text.h"

#include <algorithm>
#include <bit>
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

    /// The key's index in insertion order, and whether it is new.
    std::pair<std::uint32_t, bool> insert(HashedText key) {
        if (entries_.size() * 2 >= slots_.size()) {
            reserve(std::max<std::size_t>(8, slots_.size()));
        }
        Slot& slot = slots_[probe(key)];
        if (slot.entry != 0) {
            return {slot.entry - 1, false};
        }
        entries_.emplace_back(key.text, Value{});
        slot = {key.code, static_cast<std::uint32_t>(entries_.size())};
        return {slot.entry - 1, true};
    }

    void reserve(std::size_t count) {
        if (count * 2 <= slots_.size()) {
            return;
        }
        entries_.reserve(std::bit_ceil(count));
        const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(std::bit_ceil(count * 2)));
        for (const Slot& slot : old) {
            std::size_t at = slot.code & (slots_.size() - 1);
            while (slot.entry != 0 && slots_[at].entry != 0) {
                at = (at + 1) & (slots_.size() - 1);
            }
            slots_[at] = slot.entry != 0 ? slot : slots_[at];
        }
    }

    /// The reference holds until the next insertion.
    Value& operator[](HashedText key) { return at(insert(key).first); }

    const Value* find(HashedText key) const {
        const std::uint32_t entry = slots_.empty() ? 0 : slots_[probe(key)].entry;
        return entry == 0 ? nullptr : &entries_[entry - 1].second;
    }

    std::optional<std::uint32_t> index_of(HashedText key) const {
        const std::uint32_t entry = slots_.empty() ? 0 : slots_[probe(key)].entry;
        return entry == 0 ? std::nullopt : std::optional(entry - 1);
    }

    bool contains(HashedText key) const { return find(key) != nullptr; }
    Value& at(std::size_t index) { return entries_[index].second; }
    const Value& at(std::size_t index) const { return entries_[index].second; }
    std::string_view key_at(std::size_t index) const { return entries_[index].first; }
    std::size_t size() const { return entries_.size(); }
    bool empty() const { return entries_.empty(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

    std::vector<std::string_view> keys() const {
        return collect(entries_, [](const Entry& entry) { return std::string_view(entry.first); });
    }

private:
    struct Slot {
        std::uint32_t code = 0;
        std::uint32_t entry = 0; ///< Counts from 1; 0 is a free slot.
    };

    std::size_t probe(HashedText key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = key.code & mask;
        while (slots_[at].entry != 0 &&
               (slots_[at].code != key.code || !key.is(key_at(slots_[at].entry - 1)))) {
            at = (at + 1) & mask;
        }
        return at;
    }

    std::vector<Entry> entries_;
    std::vector<Slot> slots_;
};

struct Nothing {};
using ViewSet = ViewMap<Nothing>;

/// The set of the words of a table written as text.
inline ViewSet word_set(std::string_view text) {
    ViewSet set;
    for (const std::string_view word : words(text)) {
        set.insert(word);
    }
    return set;
}

} // namespace maplint
