#include "libscript/compiler/newer_language.h"

#include <array>
#include <cstdint>

namespace maplint::script {
namespace {

enum class NumberKind : std::uint8_t { with_sign, without_sign, real };

struct NumberType {
    std::string_view name;
    NumberKind kind;
    int bits;
};

constexpr auto number_types = std::to_array<NumberType>({
    {"int8", NumberKind::with_sign, 8},
    {"int16", NumberKind::with_sign, 16},
    {"int", NumberKind::with_sign, 32},
    {"int64", NumberKind::with_sign, 64},
    {"uint8", NumberKind::without_sign, 8},
    {"uint16", NumberKind::without_sign, 16},
    {"uint", NumberKind::without_sign, 32},
    {"uint64", NumberKind::without_sign, 64},
    {"float", NumberKind::real, 32},
    {"double", NumberKind::real, 64},
});

namespace cost {
constexpr int wider = 4;
constexpr int narrower = 5;
constexpr int sign_lost = 5;
constexpr int sign_added = 6;
constexpr int to_real = 7;
constexpr int from_real = 8;
} // namespace cost

const NumberType* number_type(std::string_view name) {
    for (const NumberType& type : number_types) {
        if (type.name == name) {
            return &type;
        }
    }
    return nullptr;
}

} // namespace

std::string_view bare_type(std::string_view words) {
    words.remove_prefix(words.starts_with("const ") ? 6 : 0);
    return words.substr(0, words.find_first_of("& "));
}

bool is_number_type(std::string_view type) {
    return number_type(type) != nullptr;
}

std::optional<int> conversion_cost(std::string_view from, std::string_view to) {
    const NumberType* source = number_type(from);
    const NumberType* target = number_type(to);
    if (source == nullptr || target == nullptr) {
        return std::nullopt;
    }
    if (source == target) {
        return 0;
    }
    if (source->kind == target->kind) {
        return target->bits > source->bits ? cost::wider : cost::narrower;
    }
    if (source->kind == NumberKind::real || target->kind == NumberKind::real) {
        return source->kind == NumberKind::real ? cost::from_real : cost::to_real;
    }
    return source->kind == NumberKind::with_sign ? cost::sign_lost : cost::sign_added;
}

} // namespace maplint::script
