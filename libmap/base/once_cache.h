#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <unordered_map>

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

} // namespace maplint
