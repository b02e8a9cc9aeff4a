#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

namespace maplint {

/// A value made on first use, by one thread, and then shared. A maker that throws is tried again.
template <class Value>
class Once {
public:
    template <class Make>
    const Value& get(Make&& make) const {
        if (!ready_.load(std::memory_order_acquire)) {
            const std::scoped_lock lock(making_);
            if (!value_) {
                value_.reset(new Value(make())); // NOLINT(modernize-make-unique): Value need not be movable
                ready_.store(true, std::memory_order_release);
            }
        }
        return *value_;
    }

private:
    mutable std::atomic<bool> ready_ = false;
    mutable std::mutex making_;
    mutable std::unique_ptr<const Value> value_;
};

/// One such value for each key. References hold as long as the cache.
template <class Key, class Value>
class OnceCache {
public:
    template <class Make>
    const Value& get(const Key& key, Make&& make) const {
        return slot(key).get(make);
    }

private:
    const Once<Value>& slot(const Key& key) const {
        const std::scoped_lock lock(mutex_);
        return slots_[key];
    }

    mutable std::mutex mutex_;
    mutable std::unordered_map<Key, Once<Value>> slots_;
};

/// Like OnceCache, but it keeps only the values that were last asked for.
template <class Key, class Value>
class RecentCache {
public:
    explicit RecentCache(std::size_t most) : most_(most) {}

    template <class Make>
    std::shared_ptr<const Value> get(const Key& key, Make&& make) const {
        const std::shared_ptr<Once<Value>> once = slot(key);
        return {once, &once->get(make)};
    }

private:
    using Slot = std::pair<Key, std::shared_ptr<Once<Value>>>;

    std::shared_ptr<Once<Value>> slot(const Key& key) const {
        const std::scoped_lock lock(mutex_);
        if (const auto known = std::ranges::find(slots_, key, &Slot::first); known != slots_.end()) {
            std::rotate(known, known + 1, slots_.end());
        } else {
            slots_.erase(slots_.begin(), slots_.begin() + (slots_.size() >= most_ ? 1 : 0));
            slots_.emplace_back(key, std::make_shared<Once<Value>>());
        }
        return slots_.back().second;
    }

    std::size_t most_;
    mutable std::mutex mutex_;
    mutable std::vector<Slot> slots_; ///< The one last asked for is at the end.
};

} // namespace maplint
