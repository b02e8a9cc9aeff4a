#include "libscript/compiler/wire.h"

#include <algorithm>
#include <concepts>
#include <tuple>

namespace maplint::script {
namespace {

template <class Value, class Plain>
concept MaybeConst = std::same_as<std::remove_const_t<Value>, Plain>;

auto wire_fields(MaybeConst<ApiDeclaration> auto& value) {
    return std::tie(value.scope, value.text, value.name);
}
auto wire_fields(MaybeConst<ApiType> auto& value) {
    return std::tie(value.scope, value.name, value.flags, value.methods, value.properties);
}
auto wire_fields(MaybeConst<std::pair<std::string, std::int32_t>> auto& value) {
    return std::tie(value.first, value.second);
}
auto wire_fields(MaybeConst<ApiEnum> auto& value) {
    return std::tie(value.scope, value.name, value.values);
}
auto wire_fields(MaybeConst<ApiTypedef> auto& value) {
    return std::tie(value.scope, value.name, value.type);
}
auto wire_fields(MaybeConst<GameApi> auto& value) {
    return std::tie(value.typedefs, value.enums, value.interfaces, value.classes, value.funcdefs,
                    value.functions, value.properties);
}
auto wire_fields(MaybeConst<CompileJob> auto& value) {
    return std::tie(value.api, value.base_classes, value.sections);
}
auto wire_fields(MaybeConst<EngineMessage> auto& value) {
    return std::tie(value.severity, value.section, value.line, value.column, value.text);
}

template <class Value>
void write_value(std::string& bytes, const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::same_as<Value, std::string>) {
        write_value(bytes, static_cast<std::uint32_t>(value.size()));
        bytes += value;
    } else if constexpr (requires { value.size(); }) {
        write_value(bytes, static_cast<std::uint32_t>(value.size()));
        for (const auto& item : value) {
            write_value(bytes, item);
        }
    } else {
        std::apply([&](const auto&... fields) { (write_value(bytes, fields), ...); }, wire_fields(value));
    }
}

template <class Value>
bool read_value(std::string_view& bytes, Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        const std::size_t count = bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
        bytes.remove_prefix(count);
        return count == sizeof value;
    } else if constexpr (requires { value.size(); }) {
        std::uint32_t size = 0;
        if (!read_value(bytes, size) || size > bytes.size()) {
            return false;
        }
        if constexpr (std::same_as<Value, std::string>) {
            value = bytes.substr(0, size);
            bytes.remove_prefix(size);
            return true;
        } else {
            value.resize(size);
            return std::ranges::all_of(value, [&](auto& item) { return read_value(bytes, item); });
        }
    } else {
        return std::apply([&](auto&... fields) { return (read_value(bytes, fields) && ...); },
                          wire_fields(value));
    }
}

template <class Value>
std::string written(const Value& value) {
    std::string bytes;
    write_value(bytes, value);
    return bytes;
}

} // namespace

std::string to_bytes(const CompileJob& task) {
    return written(task);
}

std::string to_bytes(const EngineMessage& message) {
    return written(message);
}

bool read_from(std::string_view& bytes, CompileJob& task) {
    return read_value(bytes, task);
}

bool read_from(std::string_view& bytes, EngineMessage& message) {
    return read_value(bytes, message);
}

} // namespace maplint::script
