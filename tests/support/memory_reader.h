#pragma once

#include "libmap/base/bytes.h"

namespace maplint::test {

/// Reads bytes that outlive it.
class MemoryReader : public FileReader {
public:
    MemoryReader(std::string name, std::string_view bytes) : FileReader(std::move(name)), bytes_(bytes) {}
    std::uint64_t size() const override { return bytes_.size(); }

private:
    void fill(std::uint64_t offset, std::span<char> buffer) const override {
        bytes_.copy(buffer.data(), buffer.size(), offset);
    }
    std::string_view bytes_;
};

} // namespace maplint::test
