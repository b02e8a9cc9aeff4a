#include "fgd/from_script.h"
#include "libscript/compiler/choices.h"
#include "libscript/compiler/compile.h"
#include "libscript/compiler/crash_site.h"
#include "libscript/compiler/newer_language.h"
#include "tests/fuzz/targets.h"

void maplint::test::fuzz_script(std::string_view bytes) {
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
    // All that maplint does to a script outside the compiler's child.
    if (module.files().size() == 1 && !script::find_passed_limit(module)) {
        std::vector<script::Section> sections{script::Section(file)};
        script::rewrite_newer_syntax(sections, {});
        for (const script::Choice& choice : script::all_choices(file.tokens)) {
            script::convert_sides(sections[0], choice, {"int"}, {"float"});
        }
        script::always_returns(file.tokens, 0);
        script::find_crash_site(sections, [&](const std::vector<script::Section>& part) {
            const std::string text = part[0].text();
            require(std::ranges::count(text, '\n') == std::ranges::count(bytes, '\n'));
            return contains(text, "null");
        });
    }
}
