#include "libscript/compiler/compile.h"

#include "libmap/base/wording.h"
#include "libscript/compiler/base_classes.h"

namespace maplint::script {

std::vector<Diagnostic> find_refused_declarations(const Module& module) {
    std::vector<Diagnostic> found;
    for (const ModuleFile& each : module.files()) {
        const ScriptFile& file = *each.script;
        const Tokens& tokens = file.tokens;
        for (const Declaration& declaration : file.declarations) {
            const std::uint32_t name = declaration.name;
            if (declaration.kind == Declaration::Kind::variable && !declaration.is_member &&
                tokens[name - 1].is("@") && is_entity_type(tokens[name - 2].text)) {
                found.push_back({Severity::warning, file.location_of(name),
                                 "the global variable " + quote(tokens[name].text) + " points to an entity",
                                 "keep the entity in an EHandle"});
            }
        }
        for (std::uint32_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at].is("shared") && (tokens[at + 1].is("class") || tokens[at + 2].is("class"))) {
                found.push_back({Severity::warning, file.location_of(at), "this class is shared",
                                 "remove the word shared"});
            } else if (tokens[at].is("import")) {
                found.push_back({Severity::warning, file.location_of(at), "this function is imported",
                                 "use #include for the file that has it"});
            }
        }
    }
    return found;
}

} // namespace maplint::script
