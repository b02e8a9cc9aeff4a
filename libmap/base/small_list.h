#pragma once

#include <array>
#include <cstddef>

namespace maplint {

/// A list that allocates nothing.
template <class Item, std::size_t Most>
class SmallList {
public:
    static constexpr std::size_t most = Most;

    /// False, and it adds nothing, when it is full.
    bool add(const Item& item) {
        if (size_ == Most) {
            return false;
        }
        items_[size_++] = item;
        return true;
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const Item& operator[](std::size_t at) const { return items_[at]; }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + size_; }

private:
    std::array<Item, Most> items_;
    std::size_t size_ = 0;
};

} // namespace maplint
