#pragma once

#include "libmap/base/diagnostic.h"
#include "libmap/base/view_map.h"
#include "libscript/compiler/game_api.h"

#include <memory>
#include <span>

namespace maplint::script {

/// What AngelScript says while it compiles.
struct EngineMessage {
    Severity severity = Severity::error; ///< A note belongs to the message before it.
    std::optional<std::size_t> section;  ///< None where it is about none of the texts.
    std::size_t line = 0;
    std::size_t column = 0;
    std::string text;
};

/// AngelScript, set up as the game sets it up. Its functions have no bodies, and it never runs a script.
class Engine {
public:
    /// Of the API's members, globals and enum values it takes only those in `names`, which is several times
    /// faster than all. Throws FileError when AngelScript refuses the API.
    Engine(const GameApi& api, const ViewSet& names);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    /// Compiles the texts as one module, and throws it away.
    std::vector<EngineMessage> compile(std::span<const std::string> sections);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace maplint::script
