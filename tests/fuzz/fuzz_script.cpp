#include "fgd/from_script.h"
#include "libscript/module.h"
#include "tests/fuzz/target.h"

void maplint::test::fuzz(std::string_view bytes) {
    const script::ScriptFile file(source_of(bytes));
    require_located(file.tokens.diagnostics);
    const std::vector<std::string> entries{"scripts/maps/a.as"};
    const script::Module module(
        entries, [&](const std::string& path) { return path == entries[0] ? &file : nullptr; });
    for (const script::Registration& registration : module.effects().registrations) {
        if (registration.script_class != nullptr) {
            const auto& keys = module.keys_of(*registration.script_class);
            require(!fgd::class_from_script(registration.classname, keys).properties.empty());
        }
    }
}
