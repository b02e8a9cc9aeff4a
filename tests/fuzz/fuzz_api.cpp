#include "libscript/compiler/wire.h"
#include "tests/fuzz/targets.h"

// Whatever the reader lets through must reach the compiler's child as it is. AngelScript itself may crash
// there.
void maplint::test::fuzz_api(std::string_view bytes) {
    const script::GameApi api = script::read_game_api(*source_of(bytes));
    ViewSet names;
    for (const std::string_view name : api.all_names()) {
        names.insert(name);
    }
    const std::string sent = script::to_bytes(script::CompileJob{api.part_for(names), "", {"void f() {}"}});
    std::istringstream rest(sent);
    script::CompileJob received;
    require(script::read_from(rest, received) && rest.peek() == EOF && script::to_bytes(received) == sent);
}
