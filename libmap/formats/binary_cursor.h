#pragma once

#include "libmap/base/bytes.h"
#include "libmap/brush.h"

namespace maplint {

/// Reads an editor's file from start to end. Throws FileError at the first field that does not fit.
class BinaryCursor {
public:
    explicit BinaryCursor(const Source& source) : source_(source) {}

    bool at_end() const { return at_ == source_.text().size(); }
    SourceLocation location() const { return source_.at(at_); }

    std::string_view take(std::size_t size) {
        if (size > remaining()) {
            fail();
        }
        at_ += size;
        return source_.text().substr(at_ - size, size);
    }

    template <class Number>
    Number number() {
        return field<Number>(take(sizeof(Number)), 0);
    }
    Vec3 vector() {
        const Vec3 value = vector_field(take(12), 0);
        return is_finite(value) ? value : Vec3{};
    }
    double real() {
        const auto value = number<float>();
        return std::isfinite(value) ? value : 0;
    }

    /// Two texture axes, each with its shift; then `gap` bytes, and the two scales.
    void read_axes(SourceFace& face, std::size_t gap) {
        const Vec3 u = vector();
        take(4);
        const Vec3 v = vector();
        take(4 + gap);
        const double u_scale = real();
        face.set_axes(u, u_scale, v, real());
    }

    std::string_view text(std::size_t size) { return text_field(take(size), 0, size); }

    /// The length of a list whose items take at least `item_size` bytes each.
    std::size_t count(std::size_t item_size = 1) {
        const auto value = number<std::uint32_t>();
        if (value > remaining() / item_size) {
            fail();
        }
        return value;
    }
    void skip_list(std::size_t item_size) { take(count(item_size) * item_size); }

    [[noreturn]] void fail() const {
        throw FileError(source_.name(), "damaged or cut short at byte " + std::to_string(at_));
    }

private:
    std::size_t remaining() const { return source_.text().size() - at_; }

    const Source& source_;
    std::size_t at_ = 0;
};

} // namespace maplint
