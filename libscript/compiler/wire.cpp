#include "libscript/compiler/wire.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>

namespace maplint::script {

void serialize(auto& archive, ApiDeclaration& value) {
    archive(value.scope, value.text, value.name);
}
void serialize(auto& archive, ApiType& value) {
    archive(value.scope, value.name, value.flags, value.methods, value.properties);
}
void serialize(auto& archive, ApiEnum& value) {
    archive(value.scope, value.name, value.values);
}
void serialize(auto& archive, ApiTypedef& value) {
    archive(value.scope, value.name, value.type);
}
void serialize(auto& archive, GameApi& value) {
    archive(value.typedefs, value.enums, value.interfaces, value.classes, value.funcdefs, value.functions,
            value.properties);
}
void serialize(auto& archive, CompileJob& value) {
    archive(value.api, value.base_classes, value.sections);
}
void serialize(auto& archive, EngineMessage& value) {
    archive(value.severity, value.section, value.line, value.column, value.text);
}

template <class Value>
std::string to_bytes(const Value& value) {
    std::ostringstream bytes;
    cereal::BinaryOutputArchive{bytes}(value);
    return std::move(bytes).str();
}

template <class Value>
bool read_from(std::istream& bytes, Value& value) {
    try {
        cereal::BinaryInputArchive{bytes}(value);
    } catch (const cereal::Exception&) {
        return false;
    }
    return true;
}

template std::string to_bytes(const CompileJob&);
template std::string to_bytes(const EngineMessage&);
template bool read_from(std::istream&, CompileJob&);
template bool read_from(std::istream&, EngineMessage&);

} // namespace maplint::script
