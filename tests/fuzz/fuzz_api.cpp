#include "libscript/compiler/engine.h"
#include "tests/fuzz/target.h"

// Whatever the reader lets through, AngelScript must take or refuse, and never stop the program.
void maplint::test::fuzz(std::string_view bytes) {
    const script::GameApi api = script::read_game_api(*source_of(bytes));
    ViewSet names;
    for (const std::string_view name : api.all_names()) {
        names.insert(name);
    }
    const std::vector<std::string> sections{"void MapInit() { g_Game.Say(); }"};
    for (const script::EngineMessage& message : script::Engine(api, names).compile(sections)) {
        require(!message.text.empty());
    }
}
